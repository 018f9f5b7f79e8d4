cmake_minimum_required(VERSION 3.22)
project(Setpiece VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(SETPIECE_WERROR "Treat compiler warnings as errors" ON)
option(SETPIECE_TESTS "Build the tests and benchmarks" ON)

include(cmake/Setpiece.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

setpiece_precompile(setpiece-headers)

add_subdirectory(shared)
add_subdirectory(game)
add_subdirectory(editor)
add_subdirectory(maps/survey)
add_subdirectory(cmake/install)
if(SETPIECE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
