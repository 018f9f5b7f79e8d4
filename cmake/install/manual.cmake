# cmake -DPROGRAM=path -DVERSION=number -DOUT=file -P manual.cmake
# Writes a program's manual page from its own --help, so that the two cannot differ.

function(help_of result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The first line is a sentence, and the rest is laid out already.
function(append_help heading text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
  string(REGEX MATCH "^([^\n]*)\n+(.*)" text "${text}")
  set(page "${page}${heading}\n${CMAKE_MATCH_1}\n.PP\n.nf\n${CMAKE_MATCH_2}\n.fi\n" PARENT_SCOPE)
endfunction()

get_filename_component(name ${PROGRAM} NAME)
string(TOUPPER ${name} title)
help_of(help)
string(REGEX MATCH "^[^:\n]*: ([^\n]*)\\.\n" _ "${help}")
set(page ".TH ${title} 6 \"\" \"Setpiece ${VERSION}\" Games\n.SH NAME\n${name} \\- ${CMAKE_MATCH_1}\n")
string(REGEX MATCH "${name} (\\[OPTIONS[^\n]*)" _ "${help}")
string(APPEND page ".SH SYNOPSIS\n.B ${name}\n${CMAKE_MATCH_1}\n")
append_help(".SH DESCRIPTION" "${help}")

if(help MATCHES "\n(Subcommands|SUBCOMMANDS):(\n.*)")
  string(REGEX MATCHALL "\n  [a-z]+" commands "${CMAKE_MATCH_2}")
  string(APPEND page ".SH COMMANDS\n")
  foreach(command ${commands})
    string(STRIP ${command} command)
    help_of(text ${command})
    append_help(".SS ${command}" "${text}")
  endforeach()
endif()

file(READ ${CMAKE_CURRENT_LIST_DIR}/manual-end.6 ending)
set(others setpiece setpiece-editor setpiece-cli)
list(REMOVE_ITEM others ${name})
list(JOIN others " (6),\n.BR " others)
string(CONFIGURE "${ending}" ending @ONLY)
file(WRITE ${OUT} "${page}${ending}")
