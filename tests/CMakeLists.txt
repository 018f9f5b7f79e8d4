find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(setpiece-test-main STATIC support/main.cpp)
target_include_directories(setpiece-test-main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(setpiece-test-main PUBLIC Catch2::Catch2 rapidcheck fmt::fmt)
target_compile_options(setpiece-test-main PRIVATE -O0)

if(Catch2_VERSION VERSION_LESS 3)
  set(catch <catch2/catch.hpp>)
else()
  set(catch <catch2/catch_all.hpp>)
endif()
setpiece_precompile(setpiece-test-headers HEADERS ${catch} OPTIONS -O0)
target_link_libraries(setpiece-test-headers PRIVATE Catch2::Catch2)

add_library(setpiece-test-skirmish STATIC support/skirmish.cpp)
target_include_directories(setpiece-test-skirmish PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(setpiece-test-skirmish PUBLIC setpiece::engine PRIVATE fmt::fmt)
setpiece_warnings(setpiece-test-skirmish)

setpiece_add_folders()
