#!/usr/bin/env bash
# Called by ./run sanitize: the engine's tests under the address and undefined-behaviour sanitizers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tests/sanitizers.bash
source tests/sanitizers.bash

build_sanitized build/sanitize brevet_engine_tests
ctest --test-dir build/sanitize --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
