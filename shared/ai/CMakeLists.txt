setpiece_library(ai PUBLIC setpiece::engine Threads::Threads)
