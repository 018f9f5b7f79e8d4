setpiece_library(study PUBLIC setpiece::engine PRIVATE setpiece::ai setpiece::formats Threads::Threads)
