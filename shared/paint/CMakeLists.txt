pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)
pkg_check_modules(PngZlib REQUIRED IMPORTED_TARGET GLOBAL zlib)
find_package(Threads REQUIRED)
setpiece_library(paint PUBLIC setpiece::engine PkgConfig::Cairo PRIVATE PkgConfig::PngZlib Threads::Threads)
