find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(setpiece-cli ${sources})
target_include_directories(setpiece-cli PRIVATE ${PROJECT_SOURCE_DIR}/game)
target_link_libraries(setpiece-cli PRIVATE
  setpiece::ai setpiece::formats setpiece::generate setpiece::paint setpiece::report setpiece::rules setpiece::study
  setpiece::geography setpiece::print setpiece::spreadsheet setpiece::tiled
  CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SETPIECE_VERSION="${PROJECT_VERSION}")
# These two run once and are mostly library templates, which take far longer to optimise than to run.
set_source_files_properties(main.cpp json.cpp PROPERTIES COMPILE_OPTIONS -O0)
setpiece_warnings(setpiece-cli)
