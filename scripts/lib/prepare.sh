# shellcheck shell=bash
# What the tests and the benchmarks need, beyond what the demo does.
# shellcheck source=scripts/lib/packages.sh
. scripts/lib/packages.sh

TARGETS=(aarch64 x86_64)

need_test_tools() {
    local target needs=()
    if [[ $(uname -sm) != "Linux x86_64" ]]; then
        echo "The tests and benchmarks need an x86_64 Linux machine." >&2
        exit 1
    fi
    for target in "${TARGETS[@]}"; do
        read -rd '' -a more < <(target_needs "$target") || true
        needs+=("${more[@]}")
    done
    need "${needs[@]}" g++=g++ aarch64-linux-gnu-g++=g++-aarch64-linux-gnu \
        clang-19=clang-19 ld.lld-19=lld-19 qemu-aarch64=qemu-user \
        '/usr/lib/llvm-19/lib/clang/19/lib/*/libclang_rt.fuzzer*=libclang-rt-19-dev' \
        /usr/include/cmocka.h=libcmocka-dev /usr/include/dwarf.h=libdw-dev
    unpack arm64 arm64 libcmocka0 libcmocka-dev
    need_python
}

# build PRESET TARGET...
build() {
    local preset=$1
    shift
    cmake --preset "$preset" --log-level=WARNING >/dev/null
    cmake --build --preset "$preset" --target "$@" | { grep -vE '^(\[|ninja: no work)' || true; } >&2
}
