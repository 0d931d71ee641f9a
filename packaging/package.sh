#!/usr/bin/env bash
# Builds the Debian package and the self-contained archive into BUILD_DIR/packages, and validates them.
# Without BUILD_DIR it first makes the optimised build in build/.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"
umask 022

need "${build_packages[@]}" "${packaging_packages[@]}"
[[ -n ${BUILD_DIR:-} ]] || "$root/run" build
build=$(realpath "${BUILD_DIR:-$root/build}")
packages=$build/packages

maintainer() {
    local name email
    if name=$(git -C "$root" config user.name) && email=$(git -C "$root" config user.email); then
        echo "$name <$email>"
    else
        git -C "$root" log -1 --format='%an <%ae>'
    fi
}

contact=${MAINTAINER:-$(maintainer)} || {
    echo 'A Debian package needs a maintainer. Set MAINTAINER="Name <address>".' >&2
    exit 1
}
rm -f "$packages"/brevet_*.deb "$packages"/brevet-*.tar.gz
cpack --config "$build/CPackConfig.cmake" -D CPACK_PACKAGE_CONTACT="$contact"
rm -r "$packages/_CPack_Packages"
"$root/packaging/linux/archive.sh" "$build" "$packages"

desktop-file-validate "$root/packaging/linux/brevet.desktop"
# Brevet has no home page, which newer validators ask for and older ones cannot be told to forgive.
metainfo=$root/packaging/linux/local.brevet.Brevet.metainfo.xml
appstreamcli validate --no-net "$metainfo" ||
    appstreamcli validate --no-net --override=url-homepage-missing=pedantic "$metainfo"
lintian --allow-root --fail-on error,warning "$packages"/brevet_*.deb
du -h "$packages"/*
