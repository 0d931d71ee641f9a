#!/usr/bin/env bash
# Called by ./run fuzz [SECONDS [TARGET...]]: fuzzes each parser for that long. The corpus grows in
# build/fuzz/corpus, and a finding is saved in build/fuzz/findings.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tests/sanitizers.bash
source tests/sanitizers.bash

seconds=${1:-30}
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: ./run fuzz [SECONDS [TARGET...]]" >&2
    exit 2
fi
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(basename -s .txt tests/fuzz/seeds/*.txt)

build_sanitized build/fuzz -fsanitize=fuzzer-no-link brevet_fuzz

mkdir -p build/fuzz/findings
status=0
for target in "${targets[@]}"; do
    corpus=build/fuzz/corpus/$target
    log=build/fuzz/$target.log
    mkdir -p "$corpus"
    # A blank line ends a seed.
    awk -v RS= -v folder="$corpus" '{ file = folder "/seed-" NR; printf "%s", $0 >file; close(file) }' \
        "tests/fuzz/seeds/$target.txt"
    # This build is about fifty times slower than a release, hence the long timeout.
    if BREVET_FUZZ_TARGET=$target build/fuzz/bin/brevet_fuzz "$corpus" -max_total_time="$seconds" -timeout=60 \
        -print_funcs=0 -max_len=4096 -malloc_limit_mb=200 -artifact_prefix="build/fuzz/findings/$target-" >"$log" 2>&1; then
        echo "$target: $(tail -n 1 "$log")"
    else
        echo "$target: FAILED, see $log"
        grep -E 'runtime error|SUMMARY|Assertion|what\(\)|Test unit written' "$log" || true
        status=1
    fi
done
exit $status
