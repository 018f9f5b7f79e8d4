setpiece_library(generate PUBLIC setpiece::engine PRIVATE setpiece::formats)
