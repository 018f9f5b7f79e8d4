setpiece_library(spreadsheet PUBLIC setpiece::engine PRIVATE setpiece::formats)
