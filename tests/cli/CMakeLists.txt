find_package(nlohmann_json REQUIRED)

setpiece_test(cli setpiece::xml nlohmann_json::nlohmann_json)
target_compile_definitions(test-cli PRIVATE SETPIECE_CLI="$<TARGET_FILE:setpiece-cli>")
add_dependencies(test-cli setpiece-cli)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME trust COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/trust_test.py)
add_test(NAME limits COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/tests/bench/limits.py --quick)
set_tests_properties(trust limits PROPERTIES ENVIRONMENT SETPIECE_BIN_DIR=$<TARGET_FILE_DIR:setpiece-cli>)
