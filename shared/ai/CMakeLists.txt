find_package(Boost REQUIRED CONFIG)
setpiece_library(ai PUBLIC setpiece::engine PRIVATE Boost::headers Threads::Threads)
