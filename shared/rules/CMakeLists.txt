setpiece_add_folders()
setpiece_library(rules PUBLIC setpiece::engine PRIVATE setpiece::siege setpiece::action-points setpiece::corps setpiece::platoon)
