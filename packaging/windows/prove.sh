#!/usr/bin/env bash
# Tries the installer and the zip of build/packages under Wine, beside this system's own build of brevet-cli.
# A picture of the window is left in build/packages.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"
# shellcheck source=packaging/windows/wine.sh
source "$root/packaging/windows/wine.sh"
# shellcheck source=packaging/prove-serving.sh
source "$root/packaging/prove-serving.sh"
need "${wine_packages[@]}" imagemagick bsdutils curl jq
packages=$root/build/packages
linux_cli=${BREVET_CLI:-$root/build/bin/brevet-cli}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

setup=$(compgen -G "$packages/brevet-*-windows-setup.exe") || fail "there is no installer; run ./run windows first"
[[ -x $linux_cli ]] || "$root/run" build
enter_wine "$@"
user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Brevet
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Brevet.lnk"
charts=$user/AppData/Local/brevet/charts/deadly-field.toml
mkdir "$user/Documents/Łódź club"
cd "$user/Documents/Łódź club"

cli() {
    wine "$installed/brevet-cli.exe" "$@"
}

is_registered() {
    wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1
}

# play PROGRAM GAME
play() {
    "$1" new "$2" new-market-heights --seed 1
    "$1" next "$2" --turn --roll
    "$1" "do" "$2" fire firer=4th-texas target=5th-usct range=2 --overrule
    "$1" next "$2" --turn --roll
} >/dev/null

prove_installing() {
    wine "$setup" /S
    [[ -f $shortcut ]] || fail "there is no Start menu entry"
    is_registered 'Classes\Brevet.Game\shell\open\command' || fail "the file type is not registered"
    grep -q qt6-base "$installed/licences/README.txt" || fail "the source of Qt is not named"
}

prove_playing() {
    play cli Łódź.brevet
    play "$linux_cli" linux.brevet
    [[ $(cli show Łódź.brevet --json) == *'"turn":2'* ]] || fail "the turn did not end"
    [[ $(cli log linux.brevet --full) == *"4th Texas"* ]] || fail "a game from Linux does not open"
    [[ $(cli log linux.brevet --full) == "$("$linux_cli" log Łódź.brevet --full)" ]] || fail "the same seed gave other dice"
}

prove_ending() {
    local run
    for run in {1..40}; do
        cp linux.brevet "copy-$run.brevet"
        timeout 20 wine "$installed/brevet-cli.exe" next "copy-$run.brevet" --turn --skip >/dev/null ||
            fail "the program did not end after a backup"
    done
}

prove_names() {
    cli note Łódź.brevet "Łódź by argument" >/dev/null
    printf 'note "Kraków by pipe"\r\n' | cli play Łódź.brevet >/dev/null
    # script gives the program a terminal, which Wine shows to it as a console.
    { sleep 4 && printf 'note "Gdańsk by console"\r' && sleep 2 && wine taskkill /f /im brevet-cli.exe >/dev/null; } |
        script -qc "wine '$installed/brevet-cli.exe' play Łódź.brevet" /dev/null >/dev/null
    local log
    log=$(cli log Łódź.brevet)
    [[ $log == *"Łódź by argument"*"Kraków by pipe"*"Gdańsk by console"* ]] || fail "a name was spoilt: $(tail -n 4 <<<"$log")"
    [[ $(script -qec "wine '$installed/brevet-cli.exe' log Łódź.brevet" /dev/null </dev/null) == *Łódź* ]] ||
        fail "the console spoils names"
}

prove_printing() {
    cli log Łódź.brevet -o Łódź.pdf >/dev/null
    [[ $(pdftotext Łódź.pdf -) == *"4th Texas"*Łódź* ]] || fail "the printed log lacks its text"
    pdftoppm -r 60 -png -singlefile Łódź.pdf "$packages/windows-page"
}

prove_serving() {
    cli serve Łódź.brevet --port 0 --json >seats.json &
    check_serving seats.json
    wine taskkill /f /im brevet-cli.exe >/dev/null
    wait $! || true
}

prove_window() {
    local key
    # Windows lays the user's file types over the system's by itself. Wine does not.
    for key in .brevet Brevet.Game; do
        wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
    done
    # As a double click does.
    wine start Łódź.brevet
    timeout 60 xdotool search --sync --onlyvisible --name 'brevet.*Brevet' >/dev/null || fail "the window did not open"
    sleep 3
    import -window root "$packages/windows-window.png"
    ! wine "$setup" /S || fail "the installer did not wait for Brevet to be closed"
    wine taskkill /im brevet.exe >/dev/null
    timeout 30 bash -c 'while xdotool search --onlyvisible --name Brevet; do sleep 1; done' >/dev/null || fail "the window did not close"
    sleep 2
}

prove_upgrading_and_removing() {
    install -D "$root/tests/fixtures/format-1/deadly-field-charts.toml" "$charts"
    [[ $(cli charts deadly-field --json) == *mine* ]] || fail "the umpire's charts are not where the manual says"
    cp Łódź.brevet "$installed/stray.brevet"
    echo spoilt >"$installed/brevet.exe"
    wine "$setup" /S
    [[ $(head -c 2 "$installed/brevet.exe") == MZ ]] || fail "the upgrade left the old program"
    wine "$installed/uninstall.exe" /S
    # shellcheck disable=SC2016 # The inner shell expands it.
    timeout 30 bash -c 'while [[ -e $0 ]]; do sleep 1; done' "$shortcut" || fail "the Start menu entry is left"
    sleep 2
    [[ $(ls "$installed") == stray.brevet ]] || fail "the program's folder should hold just the stray game: $(ls "$installed")"
    [[ -f Łódź.brevet && -f $charts ]] || fail "a game or a chart was removed"
    ! is_registered 'Classes\.brevet' || fail "the file type is left"
    ! is_registered 'Microsoft\Windows\CurrentVersion\Uninstall\Brevet' || fail "it is still listed as installed"
}

prove_zip() {
    unzip -q "$packages"/brevet-*-windows.zip -d "$user/Desktop/Łódź"
    installed=$(echo "$user"/Desktop/Łódź/*)
    play cli zip.brevet
    cli log zip.brevet -o zip.pdf >/dev/null
    [[ $(pdftotext zip.pdf -) == *"4th Texas"* ]] || fail "the zip's program cannot print"
}

for step in installing playing ending names printing serving window upgrading_and_removing zip; do
    "prove_$step"
    echo "Proved: ${step//_/ }"
done
