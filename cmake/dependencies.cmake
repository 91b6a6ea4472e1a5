# What the libraries link with. The installed heel-config.cmake reads this too.
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(BZip2 REQUIRED)
find_package(fmt REQUIRED)
find_package(LibLZMA 5.4 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
# Its own CMake package names its target differently in 0.7 and 0.8.
pkg_check_modules(heel_yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)
