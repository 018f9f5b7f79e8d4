pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c)
setpiece_library(markdown PRIVATE PkgConfig::MD4C)
