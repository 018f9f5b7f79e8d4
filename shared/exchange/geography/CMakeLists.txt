find_package(nlohmann_json REQUIRED)
pkg_check_modules(Stb REQUIRED stb)

setpiece_library(geography PUBLIC setpiece::engine
  PRIVATE setpiece::generate setpiece::formats nlohmann_json::nlohmann_json)
target_include_directories(setpiece-geography SYSTEM PRIVATE ${Stb_INCLUDE_DIRS})
