add_subdirectory(system)

find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp exchange/*.cpp)
add_executable(setpiece-editor ${sources})
target_link_libraries(setpiece-editor PRIVATE
  setpiece::editor-system setpiece::balance setpiece::ai setpiece::map-page setpiece::forms setpiece::formats
  setpiece::ui setpiece::map-view setpiece::paint setpiece::rules
  setpiece::geography setpiece::print setpiece::spreadsheet setpiece::tiled CLI11::CLI11 fmt::fmt)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SETPIECE_VERSION="${PROJECT_VERSION}")
setpiece_embed(setpiece-editor setpiece::editor tutorial ${PROJECT_SOURCE_DIR}/docs/designing.md)
setpiece_warnings(setpiece-editor)
setpiece_reuse(setpiece-editor setpiece-headers)
