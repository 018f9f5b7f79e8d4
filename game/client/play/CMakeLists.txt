setpiece_library(play PUBLIC setpiece::engine setpiece::ai setpiece::formats Threads::Threads PRIVATE setpiece::generate setpiece::study)
target_include_directories(setpiece-play PUBLIC ${PROJECT_SOURCE_DIR}/game)
