#!/usr/bin/env bash
# Builds the Debian packages, and looks inside them. Usage: packaged.sh BUILD_FOLDER
set -euxo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$1/CPackConfig.cmake" -B .
for needed in libpq5 libarchive13 libcurl4 libicu libboost-url; do
    [[ $(dpkg-deb --field heel_*.deb Depends) == *$needed* ]]
done
[[ $(dpkg-deb --field heel_*.deb Recommends) == postgresql* ]]
[[ $(dpkg-deb --field libheel-dev_*.deb Depends) != *libpq* ]]
for needed in libarchive-dev libicu-dev; do
    [[ $(dpkg-deb --field libheel-dev_*.deb Depends) == *$needed* ]]
done

dpkg-deb --raw-extract heel_*.deb heel
[[ $(heel/usr/bin/heel --version) == "heel $(dpkg-deb --field heel_*.deb Version)" ]]
[[ -x heel/DEBIAN/postinst && -f heel/usr/lib/systemd/system/heel.service && ! -e heel/usr/include ]]
[[ $(stat -c %a heel/etc/heel/environment) == 600 ]]
grep 'Duktape authors' heel/usr/share/doc/heel/copyright
heel/usr/bin/heel replay - --world heel/etc/heel/world.yaml <<<'{"tick": 1}'

dpkg-deb --extract libheel-dev_*.deb dev
[[ -f dev/usr/include/heel/service/embedded_world.hpp && ! -e dev/usr/include/heel/db ]]

dpkg-deb --extract libheel-java_*.deb java
[[ -f java/usr/share/java/heel-client.jar && -d java/usr/share/maven-repo/heel/heel-client ]]

lintian --allow-root --fail-on error ./*.deb
