# The Debian packages: heel, libheel-dev and, where a JDK was found, libheel-java.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_COMPONENT_PROGRAM_GROUP heel)
set(CPACK_COMPONENT_SYSTEM_GROUP heel)
set(CPACK_DEBIAN_HEEL_PACKAGE_NAME heel)
set(CPACK_DEBIAN_HEEL_PACKAGE_SECTION net)
set(CPACK_DEBIAN_HEEL_DESCRIPTION "heel works out the pets of an Old School RuneScape cache, holds sourced drop
rates, and runs the pets' world tick on PostgreSQL. It ships no game cache.")
set(CPACK_DEBIAN_HEEL_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see that heel uses a filter from liblzma 5.4, or that postinst calls useradd.
set(CPACK_DEBIAN_HEEL_PACKAGE_DEPENDS "liblzma5 (>= 5.4), passwd")
# Only a world with no --db needs the server.
set(CPACK_DEBIAN_HEEL_PACKAGE_RECOMMENDS "postgresql (>= 12), ca-certificates")
set(CPACK_DEBIAN_HEEL_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_HEEL_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/packaging/)

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libheel-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The cache, decoder, rates and world libraries, for find_package(heel).")
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "libboost-json${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev, libarchive-dev, \
libbz2-dev, libfmt-dev, libicu-dev, liblzma-dev (>= 5.4), libssl-dev, libyaml-cpp-dev, pkgconf | pkg-config, zlib1g-dev")

set(CPACK_DEBIAN_JAVA_PACKAGE_NAME libheel-java)
set(CPACK_DEBIAN_JAVA_PACKAGE_SECTION java)
set(CPACK_DEBIAN_JAVA_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_JAVA_DESCRIPTION "The client for a game server on the JVM, with its sources and Javadoc.")
set(CPACK_DEBIAN_JAVA_PACKAGE_DEPENDS libgoogle-gson-java)

set(CPACK_COMPONENTS_ALL dev)
if(HEEL_JAVA)
    list(APPEND CPACK_COMPONENTS_ALL java)
endif()
if(HEEL_PROGRAM)
    list(APPEND CPACK_COMPONENTS_ALL program system)
endif()
include(CPack)
