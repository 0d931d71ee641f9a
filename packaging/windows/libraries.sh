#!/usr/bin/env bash
# Usage: libraries.sh PREFIX. Builds for Windows, from Debian's sources, the libraries that Debian has only for Linux.
# A stopped run goes on where it was.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$1
work=$prefix.work
sources=(qt6-base sqlite3 minizip utf8proc)
# Qt must be of the same version as Debian's moc, rcc and uic.
recipe="$(qmake6 -query QT_VERSION) $(cksum <"${BASH_SOURCE[0]}")"
if [[ -e $prefix/complete ]]; then
    [[ $(<"$prefix/complete") != "$recipe" ]] || exit 0
    rm -r "$prefix"
fi
mkdir -p "$work" "$prefix"/{include/minizip,include/qrcodegen,lib,licences,translations}
cd "$work"

# The system's own package lists stay as they are.
fetch_sources() {
    local list
    mkdir -p apt/{lists/partial,sources}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if grep -qs '/debian' "$list"; then
            sed -E 's/^(Types: )?deb( deb-src)?( |$)/\1deb-src\3/' "$list" >"apt/sources/${list##*/}"
        fi
    done
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/apt/sources"
        -o "Dir::State::Lists=$work/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    "${apt[@]}" update
    "${apt[@]}" source "${sources[@]}" >/dev/null
    # Of this one the author's archive is enough, and some mirrors lack the rest.
    local uri file checksum
    read -r uri file _ checksum < <("${apt[@]}" source --print-uris qr-code-generator | tr -d "'" | grep '\.orig\.tar')
    /usr/lib/apt/apt-helper download-file "$uri" "$file" "$checksum" >/dev/null
    mkdir -p qrcodegen
    tar -xf "$file" -C qrcodegen --strip-components=1
}

keep_licences() {
    local source debian
    for source in "${sources[@]}"; do
        debian=$(echo "$source"-*/debian)
        cp "$debian/copyright" "$prefix/licences/$source.txt"
        echo "$source $(dpkg-parsechangelog -l "$debian/changelog" -S Version)"
    done >"$prefix/sources"
    cp -r qt6-base-*/LICENSES "$prefix/licences/qt6-base"
}

build_small_libraries() {
    x86_64-w64-mingw32-gcc-posix -O2 -w -DUTF8PROC_STATIC -c minizip-*/{ioapi,unzip,zip}.c utf8proc-*/utf8proc.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libminizip.a" {ioapi,unzip,zip}.o
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libutf8proc.a" utf8proc.o
    cp minizip-*/{ioapi,unzip,zip}.h "$prefix/include/minizip"
    cp utf8proc-*/utf8proc.h "$prefix/include"
    x86_64-w64-mingw32-g++-posix -O2 -c qrcodegen/cpp/qrcodegen.cpp
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libqrcodegencpp.a" qrcodegen.o
    cp qrcodegen/cpp/qrcodegen.hpp "$prefix/include/qrcodegen"
    # These are all headers. The rest of /usr/include must stay out of a Windows build.
    ln -sf /usr/include/{boost,fmt,toml++} "$prefix/include"
}

# Debian takes SQLite out of Qt's source.
restore_sqlite() {
    local target
    target=$(echo "$work"/qt6-base-*/)src/3rdparty/sqlite
    [[ ! -e $target/sqlite3.h ]] || return 0
    mkdir -p sqlite-build "$target"
    (cd sqlite-build && "$(echo ../sqlite3-*/configure)" && make sqlite3.c) >sqlite.log 2>&1
    cp sqlite-build/sqlite3.{c,h} "$target"
}

build_qt() {
    local unused=(
        dbus vulkan sql_odbc pkg_config xml system_zlib direct2d1_1 ssl schannel http dnslookup networkdiskcache
        networklistmanager udpsocket socks5 sspi topleveldomain graphicsview mdiarea columnview lcdnumber dial wizard
        undoview datawidgetmapper splashscreen systemtrayicon gif
        # Debian takes out the wintab headers.
        tabletevent
    )
    local switches=("${unused[@]/#/-DFEATURE_}")
    [[ -e qt-build/build.ninja ]] ||
        cmake -S qt6-base-*/ -B qt-build -G Ninja --toolchain "$here/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DINPUT_opengl=no "${switches[@]/%/=OFF}" >qt.log
    cmake --build qt-build --parallel "$(nproc)"
    cmake --install qt-build --strip >>qt.log
    cp "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_{de,fr}.qm "$prefix/translations"
}

echo "Building Qt for Windows, once, into $prefix. This takes about half an hour on two cores."
fetch_sources
keep_licences
build_small_libraries
restore_sqlite
build_qt
echo "$recipe" >"$prefix/complete"
rm -r "$work"
