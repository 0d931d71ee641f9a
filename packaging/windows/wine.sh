# shellcheck shell=bash
# A Windows of its own for a script, in a temporary folder and on a display of its own.

# Starts the calling script again on that display. Takes its arguments.
enter_wine() {
    [[ -n ${ON_OWN_DISPLAY:-} ]] || ON_OWN_DISPLAY=yes exec xvfb-run --auto-servernum --server-args='-noreset -screen 0 1366x768x24' "$0" "$@"
    scratch=$(mktemp -d)
    trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
    # Wine links Documents to the home folder, would offer to download Mono and Gecko, and would wait in its debugger.
    export HOME=$scratch WINEPREFIX=$scratch/wine WINEDEBUG=-all,err+seh,err+virtual LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    # Wine would lend it this system's Inter, which Windows lacks.
    export FONTCONFIG_FILE=$scratch/fonts.conf
    echo '<fontconfig><dir>/usr/share/fonts/truetype/liberation</dir></fontconfig>' >"$FONTCONFIG_FILE"
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init >/dev/null 2>&1
    wine winecfg -v win10
}
