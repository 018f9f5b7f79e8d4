setpiece_test(tiled setpiece::tiled setpiece::rules setpiece::formats setpiece::generate setpiece::paint setpiece::ai
  PkgConfig::TiledCodecs)
