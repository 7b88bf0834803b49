"""A whole prebuilt C library, linked into one image."""

from support import CORTEX_M, cpu_flags, run, tool


def link_c_library(target, folder):
    """newlib's libc for Cortex-M, and picolibc for RISC-V, with the helpers that it needs."""
    gcc, image = [tool(target, "gcc"), *cpu_flags(target)], folder / f"{target}-libc.elf"
    variant = run(*gcc, "-print-multi-directory").stdout.strip()
    root = "arm-none-eabi/newlib" if target in CORTEX_M else "picolibc/riscv64-unknown-elf/lib"
    options = "-Ttext=0x1000,--unresolved-symbols=ignore-all,-z,muldefs,-e,memcpy,--noinhibit-exec"
    library = f"-Wl,--whole-archive,/usr/lib/{root}/{variant}/libc.a,--no-whole-archive"
    run(*gcc, "-nostdlib", f"-Wl,{options}", library, "-lgcc", "-o", image)
    return image
