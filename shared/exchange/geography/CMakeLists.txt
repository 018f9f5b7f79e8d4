find_package(nlohmann_json REQUIRED)

setpiece_library(geography PUBLIC setpiece::engine
  PRIVATE setpiece::generate setpiece::formats setpiece::paint nlohmann_json::nlohmann_json)
