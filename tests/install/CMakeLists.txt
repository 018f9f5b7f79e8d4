find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME install COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py --verbose)
set_tests_properties(install PROPERTIES ENVIRONMENT "SETPIECE_BUILD_DIR=${PROJECT_BINARY_DIR};SETPIECE_CMAKE=${CMAKE_COMMAND}")
