#!/usr/bin/env bash
# Called by ./run windows: with no word it builds the packages, with `test` it runs the tests under Wine, and with
# `prove` it tries the packages there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/packaging/windows
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"
# shellcheck source=packaging/licences.sh
source "$root/packaging/licences.sh"
# shellcheck source=packaging/windows/wine.sh
source "$here/wine.sh"
libraries=${XDG_CACHE_HOME:-$HOME/.cache}/brevet/windows-libraries
build=$root/build/windows

build() {
    need "${build_packages[@]}" "${windows_packages[@]}"
    "$here/libraries.sh" "$libraries"
    (cd "$root" && cmake --preset windows -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH="$libraries" \
        -DBREVET_WARNINGS_AS_ERRORS="${CI:-OFF}" --log-level=WARNING >/dev/null)
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}

gather() {
    local folder=$1 notices=$1/licences
    cmake --install "$build" --prefix "$folder" >/dev/null
    x86_64-w64-mingw32-strip "$folder"/*.{exe,dll}
    cp -r "$libraries"/licences/* "$notices"
    cp "$libraries/sources" "$notices/debian-sources.txt"
    credit "$notices" "${compiled_in_packages[@]}" qt6-translations-l10n libz-mingw-w64 mingw-w64-x86-64-dev \
        gcc-mingw-w64-x86-64-posix-runtime nsis libqrcodegencpp-dev
    # Debian builds MinGW's compiler, whose run-time libraries these are, from the source of its own.
    credit "$notices" "gcc-$(gcc -dumpversion)-base"
    close_credits "$notices"
}

pack() {
    local version name stage=$build/stage packages=$root/build/packages
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
    name=brevet-$version-windows
    rm -rf "$stage" "$packages"/brevet-*-windows*
    mkdir -p "$stage" "$packages"
    gather "$stage/$name"
    (cd "$stage" && zip -qrX "$packages/$name.zip" "$name")
    # shellcheck disable=SC2016 # $INSTDIR is the installer's.
    find "$stage/$name" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
        tr / '\134' >"$stage/removals.nsh"
    makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFOLDER="$stage/$name" -DREMOVALS="$stage/removals.nsh" \
        -DICON="$build/packaging/brevet.ico" -DOUTPUT="$packages/$name-setup.exe" "$here/installer.nsi"
    du -h "$packages/$name"*
}

case ${1:-} in
'')
    build brevet brevet-cli
    pack
    ;;
test)
    need "${wine_packages[@]}"
    [[ -n ${ON_OWN_DISPLAY:-} ]] || build brevet_tests brevet_engine_tests
    enter_wine "$@"
    # Otherwise the first test starts Wine's desktop, which holds its output open, and CTest waits for that.
    wine notepad >/dev/null 2>&1 &
    sleep 3
    WINEPATH="Z:$libraries/bin;Z:$build/bin" \
        ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}"
    ;;
prove) exec "$here/prove.sh" ;;
*)
    echo "Choose test, prove or nothing, not $1." >&2
    exit 2
    ;;
esac
