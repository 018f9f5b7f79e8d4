pkg_check_modules(TiledCodecs REQUIRED IMPORTED_TARGET GLOBAL zlib libzstd)
setpiece_library(tiled
  PUBLIC setpiece::engine
  PRIVATE setpiece::formats setpiece::generate setpiece::paint PkgConfig::TiledCodecs Threads::Threads)
