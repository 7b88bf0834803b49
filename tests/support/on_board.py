"""Links a program for a QEMU board with a given build of the library, and boots it."""

import re

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from support import CORTEX_M, RISCV, ROOT, chain, run, unspool
from support.trace import symbols_of

BOARDS = ROOT / "examples/boards"
FOLDERS = {"aarch64": "virt_aarch64", "x86_64": "pc_x86_64"}
FOLDERS |= dict.fromkeys(CORTEX_M, "cortex_m") | dict.fromkeys(RISCV, "virt_riscv")
MEMORIES = {"cortex-m0": "microbit", "cortex-m4": "mps2-an386", "cortex-m33": "mps2-an505"}
# The targets whose instructions on_board.c can count, with the nanoseconds of each as a power of 2.
ICOUNT_SHIFTS = {"aarch64": 0, "x86_64": 0, "cortex-m4": 3}


class Board:
    def __init__(self, library, stub=None, *stub_flags):
        """`stub` is a source to use in place of the board's interrupt stub."""
        self.library, self.target = library, library.target
        self.folder = BOARDS / FOLDERS[self.target]
        no_self_check = f"-include{ROOT}/tests/footprint/no_self_check.h"
        stub = self.compile(stub or next(self.folder.glob("irq.[Sc]")), *stub_flags)
        self.units = [
            self.compile(self.folder / "start.S"),
            stub,
            self.compile(BOARDS / "console.c"),
        ]
        self.units.append(self.compile(self.folder / "board.c", no_self_check))
        self.c_units = [unit for unit in self.units if unit.source.suffix == ".c"]

    def compile(self, source, *flags, name=None):
        return self.library.compile(source, f"-I{BOARDS}", f"-I{self.folder}", *flags, name=name)

    def _scripts(self, fragment):
        script = (self.folder / "image.ld").read_text()
        if fragment:
            script = re.sub(r"INCLUDE (flash/)?unspool\.ld", "", script)
            script = script.replace("unspool-tables.ld", fragment)
        path = self.library.folder / "image.ld"
        path.write_text(script)
        memory = [self.folder / f"{MEMORIES[self.target]}.ld"] if self.target in MEMORIES else []
        return [f"-L{self.library.folder}", f"-L{BOARDS}", *(f"-T{p}" for p in [*memory, path])]

    def link(self, name, objects, *flags, tables=(), keeps_eh_frame=False):
        """`tables` are options of `unspool link`. Without any it is a plain link."""
        image = self.library.folder / f"{name}.elf"
        command = [*self.library.gcc, "-nostdlib", "-static", "-o", image]
        command += ["-Wl,--gc-sections,--build-id,--no-warn-rwx-segments,-z,noexecstack", *flags]
        fragment = "unspool-compact.ld" if tables else "unspool-outline.ld"
        command += ["-Wl,--eh-frame-hdr"] * keeps_eh_frame
        command += self._scripts(None if keeps_eh_frame else fragment)
        # The board goes first, so that the padding of its aligned tables is the same in each image.
        command += [*(unit.code for unit in self.units), *objects]
        if tables:
            unspool("link", *tables, "--", *command)
        else:
            run(*command)
        return image

    def boot(self, image, *options):
        return run(ROOT / "scripts/qemu", self.target, image, *options).stdout


def memory_of(image):
    """The bytes of flash and of RAM. Initialised data takes both."""
    with image.open("rb") as file:
        sections = [s for s in ELFFile(file).iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC]
    # The flag for writable would mislead: in a position-independent image, const pointers have it.
    data = sum(s["sh_size"] for s in sections if s.name == ".data")
    zeros = sum(s["sh_size"] for s in sections if s["sh_type"] == "SHT_NOBITS")
    return sum(s["sh_size"] for s in sections) - zeros, data + zeros


def values_in(output):
    """What a program has printed with tests/footprint/show.h: each name's values, in order."""
    values = {}
    for name, digits in re.findall(r"^(\w+)=([0-9a-f]+)$", output, re.M):
        values.setdefault(name, []).append(int(digits, 16))
    return values


class ChainOnBoard:
    """Boots tests/speed/on_board.c, and checks the frames of both its walks."""

    def __init__(self, board, source, functions, walk_alone=False):
        """`source` is "cfi" or "table". `walk_alone` leaves out the root and the fallbacks."""
        target, library = board.target, board.library
        path = library.folder / f"chain-{functions}.c"
        if not path.exists():
            path.write_text(chain.program(functions, saved=chain.SAVED[target]))
            library.compile(path, "-O2")
        defines = ["-DBOARD_COMPACT_TABLES"] * (source == "table") + ["-DWALK_ALONE"] * walk_alone
        walker = board.compile(ROOT / "tests/speed/on_board.c", "-O2", *defines)
        # Nothing calls most of the functions, but they are there to be searched.
        flags = "-Wl,--no-gc-sections,--defsym=main_stack_size=64K"
        image = board.link(
            f"chain-{source}",
            [walker.code, path.with_suffix(".o"), *library.objects],
            flags,
            tables=["--names", *["--unwind"] * (source == "table")],
            keeps_eh_frame=source == "cfi",
        )
        counting = f"shift={ICOUNT_SHIFTS[target]},sleep=off"
        self.values = values_in(board.boot(image, "-icount", counting))

        names = chain.callers_at(symbols_of(target, image), self.values["pc"])
        depths = chain.DEPTH, chain.SHALLOW_DEPTH
        for count, depth in zip(self.values["frames"], depths, strict=True):
            trace, names = names[:count], names[count:]
            expected = ["at_bottom", *chain.names(functions)[:depth], "main"]
            # With no root, the trace goes on into the board's start-up code.
            assert trace[: -1 if walk_alone else None] == expected, trace

    @property
    def stack(self):
        return max(self.values["stack"])

    @property
    def further_frame(self):
        """The difference between two depths leaves out what starting and ending a walk cost."""
        deep, shallow = self.values["instructions"]
        return (deep - shallow) / (chain.DEPTH - chain.SHALLOW_DEPTH)

    @property
    def whole_walk(self):
        return self.values["instructions"][0] / self.values["frames"][0]

    @property
    def self_check(self):
        return self.values["self_check"][0] / self.values["code_bytes"][0]


def walk_across_irq(library, source, by_layout):
    """Boots tests/speed/across_irq.c, and gives the walk's instructions and calls of find_stack."""
    folder = ROOT / "tests/speed"
    board = Board(library, None if by_layout else folder / "irq_stub.S")
    defines = ["-DBOARD_COMPACT_TABLES"] * (source == "table") + ["-DBY_LAYOUT"] * by_layout
    objects = [board.compile(folder / "across_irq.c", "-O2", *defines).code, *library.objects]
    tables = ["--unwind"] * (source == "table")
    image = board.link("across-irq", objects, tables=tables, keeps_eh_frame=source == "cfi")
    values = values_in(board.boot(image, "-icount", "shift=0,sleep=off"))
    trace = chain.callers_at(symbols_of(library.target, image), values["pc"])
    thread = ["wait_for_data", "read_block", "read_file", "load_settings", "main"]
    assert trace == ["sample", "uart_isr", "irq_entry", *thread], trace
    return values["instructions"][0], values["find_stack"][0]
