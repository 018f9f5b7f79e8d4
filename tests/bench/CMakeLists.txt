# Benchmarks are built by the target `benchmarks`, outside `all`, and run by `./run bench`. So is any
# executable script here, with SETPIECE_SOURCE_DIR and SETPIECE_BIN_DIR set.
add_custom_target(benchmarks)

# setpiece_bench(NAME SOURCES file... LIBRARIES lib...): the program bench-NAME.
function(setpiece_bench name)
  cmake_parse_arguments(PARSE_ARGV 1 BENCH "" "" "SOURCES;LIBRARIES")
  add_executable(bench-${name} EXCLUDE_FROM_ALL ${BENCH_SOURCES})
  target_include_directories(bench-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(bench-${name} PRIVATE ${BENCH_LIBRARIES} fmt::fmt)
  set_target_properties(bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  setpiece_warnings(bench-${name})
  add_dependencies(benchmarks bench-${name})
endfunction()

# Each NAME.cpp here is a benchmark, linked with the layers whose headers it includes. One that needs more
# takes a folder, and calls setpiece_bench there.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} layers REGEX "^#include \"[a-z_]+/")
  list(TRANSFORM layers REPLACE "^#include \"([a-z_]+)/.*" "setpiece::\\1")
  list(REMOVE_ITEM layers setpiece::bench setpiece::support)
  setpiece_bench(${name} SOURCES ${source} LIBRARIES ${layers})
endforeach()
target_link_libraries(bench-tiled PRIVATE PkgConfig::TiledCodecs)

setpiece_add_folders()
