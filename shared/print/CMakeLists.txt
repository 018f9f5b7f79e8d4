setpiece_library(print PUBLIC setpiece::paint setpiece::markdown PRIVATE setpiece::formats)
