find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)

fixie_hosted_library(fixie_kernels fixie_engine PkgConfig::highway Threads::Threads)
