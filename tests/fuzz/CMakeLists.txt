# Any build can replay files and try blind mutations. The `sanitize` preset adds libFuzzer; see ./run fuzz.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzz ${sources})
target_include_directories(fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz PRIVATE
  setpiece::play setpiece::document setpiece::rules setpiece::generate setpiece::paint setpiece::report
  setpiece::geography setpiece::spreadsheet setpiece::tiled fmt::fmt)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
setpiece_warnings(fuzz)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
    OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_link_libraries(fuzz PRIVATE ${libfuzzer})
  target_compile_definitions(fuzz PRIVATE SETPIECE_LIBFUZZER)
  # Coverage of the fuzzer itself is of no use.
  target_compile_options(fuzz PRIVATE -fno-sanitize=fuzzer-no-link)
else()
  target_compile_options(fuzz PRIVATE -O0)
endif()

add_test(NAME fuzz-found COMMAND fuzz found)
add_test(NAME fuzz-shake COMMAND fuzz shake 40)
set_tests_properties(fuzz-found fuzz-shake PROPERTIES ENVIRONMENT SETPIECE_SOURCE_DIR=${PROJECT_SOURCE_DIR} TIMEOUT 900)
