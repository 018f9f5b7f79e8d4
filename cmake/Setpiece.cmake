# How every target of the project is declared.

find_program(SETPIECE_CCACHE ccache)
if(SETPIECE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The base directory lets two checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${SETPIECE_CCACHE})
endif()

function(setpiece_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
    -Wimplicit-fallthrough -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${SETPIECE_WERROR}>:-Werror>)
  # GCC 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# setpiece_precompile(NAME [HEADERS header...] [OPTIONS flag...]): the standard library, fmt and these headers,
# compiled once. Reading them is a third of a cold build. The lint does without, so it finds a missing include.
function(setpiece_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 WITH "" "" "HEADERS;OPTIONS")
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_compile_options(${name} PRIVATE ${WITH_OPTIONS})
  setpiece_warnings(${name})
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <set> <span>
    <string> <variant> <vector> <fmt/format.h> ${WITH_HEADERS})
endfunction()

# A target whose flags do not suit the precompiled header reads the headers as usual.
function(setpiece_reuse target precompiled)
  target_precompile_headers(${target} REUSE_FROM ${precompiled})
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
  set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
endfunction()

# setpiece_library(NAME [PUBLIC lib...] [PRIVATE lib...]): the folder's sources as setpiece::NAME.
function(setpiece_library name)
  cmake_parse_arguments(PARSE_ARGV 1 LINK "" "" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(setpiece-${name} STATIC ${sources})
  add_library(setpiece::${name} ALIAS setpiece-${name})
  target_include_directories(setpiece-${name} PUBLIC ${PROJECT_SOURCE_DIR}/shared)
  target_link_libraries(setpiece-${name} PUBLIC ${LINK_PUBLIC} PRIVATE ${LINK_PRIVATE} fmt::fmt)
  setpiece_warnings(setpiece-${name})
  setpiece_reuse(setpiece-${name} setpiece-headers)
endfunction()

# setpiece_embed(TARGET NAMESPACE FUNCTION FILE): defines `std::string_view FUNCTION()` as the file's text.
function(setpiece_embed target namespace function file)
  file(READ ${file} text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
    "#include <string_view>\nnamespace @namespace@ {\nstd::string_view @function@() { return R\"embedded(@text@)embedded\"; }\n}\n")
  target_sources(${target} PRIVATE ${source})
endfunction()

# setpiece_test(NAME lib...): the folder's sources as the Catch2 program test-NAME.
function(setpiece_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test-${name} ${sources})
  target_link_libraries(test-${name} PRIVATE setpiece-test-main ${ARGN})
  # Optimising Catch2's macros triples the build and saves nothing at run time.
  target_compile_options(test-${name} PRIVATE -O0)
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  setpiece_warnings(test-${name})
  setpiece_reuse(test-${name} setpiece-test-headers)
  add_test(NAME ${name} COMMAND test-${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SETPIECE_SOURCE_DIR=${PROJECT_SOURCE_DIR} TIMEOUT 900)
endfunction()

# Adds every folder below this one that has a CMakeLists.txt.
function(setpiece_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list ${lists})
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()
