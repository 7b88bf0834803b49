"""Links the chain with a given build of the library, and walks it under QEMU."""

from dataclasses import dataclass

from support import BUILD, ROOT, arch_folder, chain, cpu_flags, run, tool, unspool

BOARDS = {"aarch64": "virt_aarch64", "x86_64": "pc_x86_64", "cortex-m4": "cortex_m"}
FLAGS = {"aarch64": ["-mgeneral-regs-only", "-mstrict-align"], "x86_64": ["-mgeneral-regs-only"]}


@dataclass
class Walk:
    instructions: int
    frames: int
    stack: int


def walk_on_board(target, archive, has_tables, functions, folder):
    board, is_thumb = ROOT / "examples/boards" / BOARDS[target], target == "cortex-m4"
    (folder / "chain.c").write_text(chain.program(functions, saved=chain.SAVED[target]))
    folders = [
        "core/include",
        f"{arch_folder(target)}/include",
        "port/include",
        "examples/boards",
        board,
    ]
    flags = [*cpu_flags(target), *FLAGS.get(target, []), "-O2", "-g", "-ffreestanding"]
    flags += [f"-I{ROOT / name}" for name in folders] + ["-DBOARD_COMPACT_TABLES"] * has_tables
    flags += ["-fasynchronous-unwind-tables", "-fno-stack-protector"] * (not is_thumb)
    sources = [board / "start.S", board / "board.c", *board.glob("irq.[Sc]"), folder / "chain.c"]
    sources += [ROOT / "examples/boards/console.c", ROOT / "tests/speed/on_board.c"]
    run(tool(target, "gcc"), *flags, "-c", *sources, cwd=folder)

    scripts = [board / "mps2-an386.ld"] * is_thumb + [board / "image.ld"]
    link = [tool(target, "gcc"), *cpu_flags(target), "-nostdlib", "-static", "-o", folder / "a.elf"]
    link += ["-Wl,--build-id,--eh-frame-hdr,--defsym=main_stack_size=64K,--no-warn-rwx-segments"]
    link += [f"-L{ROOT}/port", f"-L{ROOT}/examples/boards", *(f"-T{script}" for script in scripts)]
    link += [folder / f"{source.stem}.o" for source in sources]
    link += [BUILD / target / "port/libunspool_fault.a", archive]
    unspool("link", "--unwind", "--", *link)

    counting = f"shift={6 if is_thumb else 0},sleep=off"
    output = run(ROOT / "scripts/qemu", target, folder / "a.elf", "-icount", counting).stdout
    return Walk(*(int(line, 16) for line in output.split()))
