# shellcheck shell=bash
# What the proofs of the packages ask of the table's server. The caller has fail().

# check_serving FILE: `serve --json` writes its first line there, for a game of New Market Heights in its first turns.
check_serving() {
    # shellcheck disable=SC2016 # The inner shell expands it.
    timeout 60 bash -c 'until grep -q seats "$0"; do sleep 0.2; done' "$1" || fail "the server did not start"
    local ask=(curl --silent --noproxy '*' --max-time 20 --header 'Content-Type: application/json') union umpire
    union=$(jq -r .seats.union "$1")
    umpire=$(jq -r .seats.umpire "$1")
    [[ $("${ask[@]}" "${union}main.js") == *"class Page"* ]] || fail "the page is not served"
    "${ask[@]}" --data '{"order": "Hold Łódź"}' "${union}declare" >/dev/null
    "${ask[@]}" --data '{"accept": "union#1"}' "${umpire}act" >/dev/null
    [[ $("${ask[@]}" "${union}screen") == *"Sealed order from Union"*Łódź* ]] || fail "the order did not get through"
    [[ $("${ask[@]}" --data '{"seat": "table"}' "${umpire}invitation") == *'"code":["0000'* ]] || fail "there is no QR code"
}
