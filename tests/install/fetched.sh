#!/usr/bin/env bash
# Builds examples/embed with FetchContent from this repository's HEAD, as if PostgreSQL's client and curl were not there.
# It compiles the libraries again, so .ci/run has it and scripts/test does not.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake -S "$root/examples/embed" -B "$work/build" -G Ninja --no-warn-unused-cli \
    -DHEEL_REPOSITORY="file://$root" -DHEEL_TAG="$(git -C "$root" rev-parse HEAD)" \
    -DCMAKE_DISABLE_FIND_PACKAGE_CURL=ON -DCMAKE_DISABLE_FIND_PACKAGE_spdlog=ON >/dev/null
if grep -i libpq "$work/build/CMakeCache.txt"; then exit 1; fi
cmake --build "$work/build" --parallel "$(nproc)" | tail -n 1
"$root/build/heel" cache sample "$work/cache"
"$work/build/game" "$work/cache" | grep 'After a reboot, Ada has .*beaver'
