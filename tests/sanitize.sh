#!/usr/bin/env bash
# Called by ./run sanitize: some of the tests under the address and undefined-behaviour sanitizers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tests/sanitizers.bash
source tests/sanitizers.bash

build_sanitized build/sanitize '' brevet_engine_tests brevet_tests
# Each kill starts a program, which is slow here. The optimised run makes the full number.
export BREVET_KILLS=${BREVET_KILLS:-20}
ctest --test-dir build/sanitize --output-on-failure --no-tests=error --exclude-regex ^translations/ --parallel "$(nproc)" "$@"
