# shellcheck shell=bash
# What the tests and the benchmarks need, beyond what the demo does.
# shellcheck source=scripts/lib/packages.sh
. scripts/lib/packages.sh

TARGETS=(aarch64 x86_64 cortex-m0 cortex-m4 cortex-m33 riscv32 riscv64)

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
        arm-linux-gnueabihf-gcc=gcc-arm-linux-gnueabihf \
        /usr/arm-linux-gnueabihf/include/stdio.h=libc6-dev-armhf-cross \
        /usr/lib/arm-none-eabi/newlib=libnewlib-arm-none-eabi \
        /usr/lib/picolibc/riscv64-unknown-elf=picolibc-riscv64-unknown-elf \
        clang-19=clang-19 llvm-symbolizer-19=llvm-19 gdb-multiarch=gdb-multiarch \
        /usr/bin/time=time valgrind=valgrind make=make git=git pkg-config=pkgconf \
        ld.lld-19=lld-19 qemu-aarch64=qemu-user chromium=chromium go=golang-go \
        '/usr/lib/llvm-19/lib/clang/19/lib/*/libclang_rt.fuzzer*=libclang-rt-19-dev' \
        /usr/include/cmocka.h=libcmocka-dev /usr/include/dwarf.h=libdw-dev \
        /usr/include/lzma.h=liblzma-dev /usr/include/stb=libstb-dev \
        /usr/include/zlib.h=zlib1g-dev /usr/include/lua5.4=liblua5.4-dev \
        /usr/lib/picolibc/aarch64-linux-gnu=picolibc-aarch64-linux-gnu \
        /usr/include/x86_64-linux-gnu/libunwind.h=libunwind-dev
    unpack arm64 arm64 libcmocka0 libcmocka-dev
    unpack armhf armhf libcmocka0 libcmocka-dev
    unpack llvm-libunwind amd64 libunwind-19-dev
    need_python
    # The tool runs thousands of times. Where Python is told to write no bytecode, each run would
    # spend most of its time compiling the tool.
    .venv/bin/python -m compileall -q tool
}

configure() {
    cmake --preset "$1" -DUNSPOOL_TESTS=ON --log-level=WARNING >/dev/null
}
