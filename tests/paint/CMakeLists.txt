setpiece_test(paint setpiece::paint PkgConfig::Packers)
