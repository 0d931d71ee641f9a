#!/usr/bin/env bash
# Usage: prove-install.sh [deb] [archive] [clone] [build]; by default the first three.
# Installs Brevet into a temporary folder in each way, and there plays a turn, prints it, serves it and opens the window.
# The packages come from BUILD_DIR/packages. `clone` builds the last commit afresh; `build` installs BUILD_DIR itself.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"
# shellcheck source=packaging/prove-serving.sh
source "$root/packaging/prove-serving.sh"
need "${build_packages[@]}" "${proof_packages[@]}"
[[ -n ${ON_OWN_DISPLAY:-} ]] || ON_OWN_DISPLAY=yes exec xvfb-run --auto-servernum "$0" "$@"
build=$(realpath "${BUILD_DIR:-$root/build}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

install_from() {
    local way=$1 prefix=$2 package
    case $way in
    deb)
        package=$(compgen -G "$build/packages/brevet_*.deb") || fail "there is no package; run ./run package first"
        apt-get install --simulate "$package" >/dev/null || fail "the package's dependencies cannot be met"
        [[ $(dpkg-deb --field "$package" Depends) == *libqt6sql6-sqlite* ]] || fail "no SQLite driver in Depends"
        dpkg-deb --fsys-tarfile "$package" | tar -x -C "$prefix" --strip-components=2
        ;;
    archive)
        package=$(compgen -G "$build/packages/brevet-*.tar.gz") || fail "there is no archive; run ./run package first"
        tar -xf "$package" -C "$prefix" --strip-components=1
        ;;
    clone)
        git clone --quiet "$root" "$scratch/source"
        (cd "$scratch/source" && cmake --preset release -DBUILD_TESTING=OFF >/dev/null)
        cmake --build "$scratch/source/build" --parallel "$(nproc)"
        cmake --install "$scratch/source/build" --prefix "$prefix" >/dev/null
        rm -rf "$scratch/source"
        ;;
    build) cmake --install "$build" --prefix "$prefix" >/dev/null ;;
    *) fail "choose from deb, archive, clone and build, not $way" ;;
    esac
}

# Becomes an installed program, run as a new user, and has the loader note each library that it takes.
become() {
    exec env -i HOME="$PWD" LANG=C.UTF-8 DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" XDG_RUNTIME_DIR="$scratch" \
        LD_DEBUG=libs LD_DEBUG_OUTPUT="$PWD/loaded" "$@"
}

as_new_user() {
    (become "$@")
}

play_and_print() {
    local cli=$1/bin/brevet-cli
    as_new_user "$cli" new game.brevet new-market-heights --seed 1
    as_new_user "$cli" next game.brevet --turn --roll
    as_new_user "$cli" "do" game.brevet fire firer=4th-texas target=5th-usct range=2 --overrule
    as_new_user "$cli" next game.brevet --turn --roll
    [[ $(as_new_user "$cli" show game.brevet --json) == *'"turn":2'* ]] || fail "the turn did not end"
    as_new_user "$cli" log game.brevet -o turn.pdf
    [[ $(pdftotext turn.pdf -) == *"4th Texas"* ]] || fail "the printed log lacks the volley"
}

serve_phones() {
    become "$1/bin/brevet-cli" serve game.brevet --port 0 --json >seats.json &
    local server=$!
    (check_serving seats.json) || { kill "$server" && exit 1; }
    kill "$server"
}

open_window() {
    become "$1/bin/brevet" game.brevet &
    local window=$! shown=yes
    timeout 30 xdotool search --sync --onlyvisible --pid "$window" >/dev/null || shown=no
    kill "$window" 2>/dev/null || shown=no
    [[ $shown == yes ]] || fail "the window did not open"
}

check_desktop_files() {
    local share=$1/share type
    update-mime-database "$share/mime" 2>/dev/null
    cp game.brevet unnamed
    for file in game.brevet unnamed; do
        type=$(XDG_DATA_HOME=$share gio info --attributes=standard::content-type "$file")
        [[ $type == *application/x-brevet-game* ]] || fail "$file is not known as a game"
    done
    [[ $(zcat -f "$share"/man/man1/brevet-cli.1*) == *'\fBundo\fR GAME'* ]] || fail "the man page lacks the verbs"
    # shellcheck source=packaging/linux/brevet-cli.bash
    source "$share/bash-completion/completions/brevet-cli"
    COMP_WORDS=(brevet-cli new game.brevet new-m) COMP_CWORD=3
    _brevet_cli "$1/bin/brevet-cli" new-m
    [[ ${COMPREPLY[*]} == new-market-heights ]] || fail "completion does not find the scenario"
}

check_self_contained() {
    local foreign
    grep -qF "calling init: $1/" loaded.* || fail "the loader left no trace"
    foreign=$(grep -h 'calling init:' loaded.* | grep -vF "$1/" |
        grep -vE '/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|nss_[a-z]+))\.so|/gconv/' || true)
    [[ -z $foreign ]] || fail "the archive took libraries from the system: $foreign"
}

(($# > 0)) || set -- deb archive clone
for way in "$@"; do
    prefix="$scratch/$way/installed here"
    mkdir -p "$prefix"
    install_from "$way" "$prefix"
    cd "$scratch/$way"
    play_and_print "$prefix" >/dev/null
    serve_phones "$prefix"
    check_desktop_files "$prefix"
    open_window "$prefix"
    [[ $way != archive ]] || check_self_contained "$prefix"
    echo "$way: played a turn, printed it, served it and opened the window."
done
