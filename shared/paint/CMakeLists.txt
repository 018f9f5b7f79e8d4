pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)
pkg_check_modules(Packers REQUIRED IMPORTED_TARGET GLOBAL zlib libisal)
find_package(Threads REQUIRED)
setpiece_library(paint PUBLIC setpiece::engine PkgConfig::Cairo PRIVATE PkgConfig::Packers Threads::Threads)
