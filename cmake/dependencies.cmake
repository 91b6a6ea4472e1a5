# What the libraries link with. The installed heel-config.cmake reads this too. `required` is REQUIRED or empty.
find_package(Boost 1.81 ${required} CONFIG COMPONENTS json)
find_package(BZip2 ${required})
find_package(fmt ${required})
find_package(ICU ${required} COMPONENTS uc)
find_package(LibArchive ${required})
find_package(LibLZMA 5.4 ${required})
find_package(OpenSSL 3 ${required} COMPONENTS Crypto)
find_package(PkgConfig ${required})
find_package(Threads ${required})
find_package(ZLIB ${required})
# Its own CMake package names its target differently in 0.7 and 0.8.
pkg_check_modules(heel_yaml_cpp ${required} IMPORTED_TARGET yaml-cpp)
