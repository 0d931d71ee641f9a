# shellcheck shell=bash
# Completion for brevet-cli. The verbs, flags and ids come from the program itself.

_brevet_cli_words() {
    local program=$1 typed=$2 verb=${COMP_WORDS[1]} usage
    if ((COMP_CWORD == 1)); then
        "$program" --help | sed -n 's/^  \([a-z][a-z-]*\).*/\1/p'
        echo --help --version
        return
    fi
    read -ra usage < <("$program" help "$verb")
    if [[ $typed == -* ]]; then
        grep -oE -- '(^|[ [])--?[a-z][a-z-]*' <<<"${usage[*]}" | tr -d '[ '
        echo --json --cm
    elif [[ ${usage[COMP_CWORD - 1]:-} =~ ^\[?(BOOK|SCENARIO) || ${COMP_WORDS[COMP_CWORD - 1]} == --rules ]]; then
        "$program" list --json | grep -oE '"id":"[a-z0-9_-]+"' | cut -d'"' -f4
    fi
}

_brevet_cli() {
    mapfile -t COMPREPLY < <(compgen -W "$(_brevet_cli_words "$1" "$2" 2>/dev/null)" -- "$2")
}

complete -o default -F _brevet_cli brevet-cli
