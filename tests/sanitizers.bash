# shellcheck shell=bash
# What ./run sanitize and ./run fuzz share. Sourced from the project's root.
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

export UBSAN_OPTIONS=print_stacktrace=1
# Binutils come with the compiler, which spares installing all of LLVM for its symbolizer.
export ASAN_OPTIONS=allow_addr2line=1:external_symbolizer_path=/usr/bin/addr2line

# build_sanitized FOLDER FLAGS TARGET...
build_sanitized() {
    need "${build_packages[@]}" "${sanitizer_packages[@]}"
    # Unoptimised and in large unity files, since building takes far longer than running.
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DBREVET_SANITIZED=ON -DBREVET_PRECOMPILE=OFF \
        -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Debug -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 \
        -DCMAKE_CXX_FLAGS_DEBUG="-gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all -Wno-deprecated-declarations" \
        -DCMAKE_CXX_FLAGS="${CXXFLAGS:-} $2" >/dev/null
    cmake --build "$1" --parallel "$(nproc)" --target "${@:3}" -- -k 0
}
