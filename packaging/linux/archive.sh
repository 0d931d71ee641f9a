#!/usr/bin/env bash
# Usage: archive.sh BUILD_DIR OUTPUT_DIR. Packs the programs with Qt and every library but the C library.
set -euo pipefail
# shellcheck source=packaging/licences.sh
source "$(dirname "${BASH_SOURCE[0]}")/../licences.sh"
build=$1
output=$2
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
name=brevet-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")-linux-$(uname -m)
top=$stage/$name
notices=$top/share/doc/brevet/libraries

# Copies a file of the system's, with the licence and version of the package that it came from.
bundle() {
    local file=$1 folder=$2 real package
    install -D -m 644 "$file" "$top/$folder/${file##*/}"
    real=$(realpath "$file")
    # Some packages still list their files under /lib.
    package=$({ dpkg-query -S "$real" || dpkg-query -S "${real#/usr}"; } 2>/dev/null | sed -n '1s/: .*//p')
    credit "$notices" "$package"
}

cmake --install "$build" --prefix "$top" --strip >/dev/null

plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
for plugin in platforms/libqxcb platforms/libqoffscreen sqldrivers/libqsqlite printsupport/libcupsprintersupport \
    platforminputcontexts/libcomposeplatforminputcontextplugin imageformats/libqjpeg; do
    bundle "$plugins/$plugin.so" "plugins/${plugin%/*}"
done
for catalogue in "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_{de,fr}.qm; do
    bundle "$catalogue" translations
done

# Qt opens this one by name, so ldd does not list it.
bundle "$(qmake6 -query QT_INSTALL_LIBS)/libXcursor.so.1" lib
# The C library must be the one that belongs to the system's loader.
mapfile -t libraries < <(ldd "$top"/bin/* "$top"/lib/* "$top"/plugins/*/*.so | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -vE '/lib(c|m|dl|rt|pthread|resolv)\.so')
for library in "${libraries[@]}"; do
    bundle "$library" lib
done
credit "$notices" "${compiled_in_packages[@]}"
close_credits "$notices"

patchelf --set-rpath "\$ORIGIN/../lib" "$top"/bin/* "$top"/lib/*
patchelf --set-rpath "\$ORIGIN/../../lib" "$top"/plugins/*/*.so
printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n' >"$top/bin/qt.conf"

tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$output/$name.tar.gz" "$name"
