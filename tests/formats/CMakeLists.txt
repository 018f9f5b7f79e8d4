setpiece_test(formats setpiece::formats setpiece::ai setpiece::rules setpiece-test-skirmish)

# These try whole files on setpiece-cli.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name frozen typed xsd)
  add_test(NAME formats-${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(formats-${name} PROPERTIES
    ENVIRONMENT SETPIECE_BIN_DIR=$<TARGET_FILE_DIR:setpiece-cli> TIMEOUT 300)
endforeach()
