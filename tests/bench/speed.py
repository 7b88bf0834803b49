"""Instructions per frame of a first walk, as the README configures it, beside the peers; the cost
of a walk across an interrupt, and of the self-check; and the time to make tables."""

import re
import time
from statistics import median

from support import BUILD, ROOT, build, chain, run, unspool
from support.footprint import REGISTRATION
from support.library import Library
from support.on_board import Board, ChainOnBoard, walk_across_irq
from support.timeline_cost import measure_timeline
from support.trace import symbols_of

from bench.table import markdown

WORK = BUILD / "speed"
FUNCTIONS, FUNCTIONS_ON_BOARD, RUNS = 5000, 1000, 31
PEERS = {
    "libgcc": [
        f"-Wl,--wrap={name},--defsym=__wrap_{name}=ignore_frame_info" for name in REGISTRATION
    ],
    "libunwind": ["-lunwind", "-llzma"],
    "llvm_libunwind": [BUILD / "packages/llvm-libunwind/usr/lib/llvm-19/lib/libunwind.a"],
    "frame_pointers": [],
}
PEER_NAMES = {
    "libgcc": "libgcc",
    "libunwind": "libunwind 1.6",
    "llvm_libunwind": "LLVM libunwind",
    "frame_pointers": "Frame pointers, unchecked",
}
SOURCES = {"cfi": ".eh_frame", "table": "Compact tables"}
WAYS = {"array": "Array", "cursor": "Cursor", "report": "Printed report"}
# What follows a key for each build of the library. The headline build has nothing.
LEVELS = {"-Os": "", "-O2": "_o2"}
STUBS = {"macros": "the macros", "layout": "a layout and a link word"}
ADDED = {"switch": "A switch", "interrupt": "An interrupt's entry", "span": "A span's begin"}
ADDED |= {"counter": "A counter", "message": "A message with two words"}
ADDED |= {"sample": "A sample of 15 frames"}
BOARDS = {"aarch64": ["cfi", "table"], "cortex-m4": ["table"]}


def compiled(name, source, *flags):
    """Kept between runs, since 5,000 functions take a while."""
    path, code = WORK / f"{name}.c", WORK / f"{name}.o"
    if not code.exists() or path.read_text() != source:
        code.unlink(missing_ok=True)
        path.write_text(source)
        run("gcc", "-O2", *flags, "-c", path, "-o", code)
    return code


def copies(code, count):
    """The same object under other names, since compiling 50,000 functions takes minutes."""
    names = re.findall(r" T (\w+)", run("nm", code).stdout)
    for n in range(1, count):
        (WORK / "renames").write_text("".join(f"{name} copy{n}_{name}\n" for name in names))
        run("objcopy", f"--redefine-syms={WORK}/renames", code, WORK / f"copy{n}.o")
    return [code, *(WORK / f"copy{n}.o" for n in range(1, count))]


class Program:
    """A static Linux program that walks from the bottom of `functions`, a chain in `objects`."""

    def __init__(self, unwinder, objects, functions, library=None):
        self.image, host = WORK / f"{unwinder}.elf", ROOT / "tests/oracle/host"
        self.trace = ["measured_walk", "at_bottom", *functions, "main"]
        own = sorted((BUILD / f"host/tests/speed/CMakeFiles/speed-{unwinder}.dir").glob("*.o"))
        command = ["gcc", "-static", "-Wl,--eh-frame-hdr", *own, *objects, "-o", self.image]
        if library:
            scripts = [f"-L{library.folder}", f"-T{host}/tables.ld", host / "symbols.ld"]
            unspool("link", "--unwind", "--", *command, *scripts, *library.objects)
        else:
            run(*command, *PEERS[unwinder])
        self.symbols = symbols_of("x86_64", self.image)

    def instructions(self, *arguments):
        """For each frame. The walk must find the true ones."""
        options = ["--toggle-collect=measured_walk", f"--callgrind-out-file={WORK}/callgrind.out"]
        done = run(
            "valgrind", "--tool=callgrind", *options, self.image, len(self.trace), *arguments
        )
        _, *pcs = map(int, done.stdout.split())
        found = chain.callers_at(self.symbols, pcs)
        assert found == self.trace, f"{self.image} {arguments} found {found}"
        return int(re.search(r"Collected : (\d+)", done.stderr)[1]) / len(pcs)

    def nanoseconds(self, *arguments):
        outputs = [run(self.image, len(self.trace), *arguments).stdout for _ in range(RUNS)]
        return round(median(int(output.split()[0]) for output in outputs) / len(self.trace))


def link_seconds(objects):
    """For a freestanding image of just those functions, with both tables and both links."""
    script = WORK / "image.ld"
    script.write_text("SECTIONS { . = 1M; .text : { *(.text*) } INCLUDE unspool-compact.ld }")
    flags = ["-nostdlib", "-static", "-Wl,-e,chain,--defsym=at_bottom=chain", f"-L{ROOT}/port"]
    command = ["gcc", *flags, f"-T{script}", *objects, "-o", WORK / "bare.elf"]
    started = time.monotonic()
    unspool("link", "--unwind", "--names", "--", *command)
    return round(time.monotonic() - started, 2)


def of_peers(code):
    # With a frame pointer, RBP cannot be one of the six. That walk looks nothing up, so it needs no
    # functions but the chain's.
    source = chain.program(chain.DEPTH, saved="rbx r12 r13 r14 r15")
    framed, figures = compiled("framed", source, "-fno-omit-frame-pointer"), {}
    for peer in PEERS:
        objects, count = (
            ([framed], chain.DEPTH) if peer == "frame_pointers" else ([code], FUNCTIONS)
        )
        program = Program(peer, objects, chain.names(count))
        figures[f"{peer}_instructions"] = round(program.instructions())
        figures[f"{peer}_nanoseconds"] = program.nanoseconds()
    return figures


def of_unspool(code, library, libgcc):
    program, figures = Program("unspool", [code], chain.names(FUNCTIONS), library), {}
    suffix = LEVELS[library.level]
    for source in SOURCES:
        for way in WAYS:
            instructions = program.instructions(source, way)
            figures[f"{source}_{way}_instructions{suffix}"] = round(instructions)
            figures[f"{source}_{way}_vs_libgcc{suffix}"] = round(libgcc / instructions, 2)
        figures[f"{source}_array_nanoseconds{suffix}"] = program.nanoseconds(source, "array")
    return figures


def growth(code, library):
    many, depth = copies(code, 10), 10 * chain.DEPTH
    figures = {"link_seconds_5000": link_seconds([code]), "link_seconds_50000": link_seconds(many)}
    cases = {
        "10x_functions": (many, chain.names(FUNCTIONS)),
        "10x_depth": (
            [compiled("deep", chain.program(depth, depth)), many[1]],
            chain.names(depth, depth),
        ),
    }
    for case, (objects, functions) in cases.items():
        program = Program("unspool", objects, functions, library)
        for source in SOURCES:
            instructions = program.instructions(source, "array")
            figures[f"{source}_array_instructions_{case}"] = round(instructions)
    return figures


def on_boards():
    figures = {}
    for target, sources in BOARDS.items():
        board, name = Board(Library(target, "-Os", WORK / target)), target.replace("-", "_")
        for source in sources:
            done = ChainOnBoard(board, source, FUNCTIONS_ON_BOARD)
            figures[f"{name}_{source}_instructions"] = round(done.whole_walk)
            figures[f"{name}_{source}_further_frame"] = round(done.further_frame)
            figures[f"{name}_{source}_self_check_per_byte"] = round(done.self_check, 1)
    return figures


def across_irq():
    library, figures = Library("aarch64", "-Os", WORK / "irq"), {}
    for stub in STUBS:
        for source in SOURCES:
            instructions, calls = walk_across_irq(library, source, by_layout=stub == "layout")
            figures[f"irq_{stub}_{source}_instructions"] = instructions
            figures[f"irq_{stub}_{source}_find_stack_calls"] = calls
    return figures


def of_timeline():
    counts = measure_timeline(Library("cortex-m4", "-Os", WORK / "timeline"))
    return {f"timeline_{kind}_instructions": count for kind, count in counts.items()}


def measure():
    build("host", "speed")
    WORK.mkdir(exist_ok=True)
    code = compiled("plain", chain.program(FUNCTIONS))
    figures = of_peers(code)
    libraries = {
        level: Library("x86_64", level, WORK / f"x86_64{level}", has_fault_entry=False)
        for level in LEVELS
    }
    for library in libraries.values():
        figures |= of_unspool(code, library, figures["libgcc_instructions"])
    return figures | growth(code, libraries["-Os"]) | on_boards() | across_irq() | of_timeline()


def describe_ways(figures):
    def cells(key, suffix):
        return figures[f"{key}_instructions{suffix}"], f"{figures[f'{key}_vs_libgcc{suffix}']:.2f}"

    rows = [
        [f"{WAYS[way]}, {level}", *(c for s in SOURCES for c in cells(f"{s}_{way}", suffix))]
        for level, suffix in LEVELS.items()
        for way in WAYS
    ]
    head = [cell for label in SOURCES.values() for cell in (label, "libgcc's over it")]
    return markdown(["x86_64, instructions per frame", *head], rows)


def describe_peers(figures):
    names = {"cfi_array": "unspool, .eh_frame", "table_array": "unspool, compact tables"}
    rows = [
        [label, figures[f"{name}_instructions"], figures[f"{name}_nanoseconds"]]
        for name, label in (names | PEER_NAMES).items()
    ]
    return markdown(["Unwinder, per frame", "Instructions", "ns"], rows)


def describe_others(figures):
    cases = {
        "x86_64, per frame, with ten times the functions": "{}_array_instructions_10x_functions",
        "x86_64, per frame, at ten times the depth": "{}_array_instructions_10x_depth",
        "aarch64, per frame": "aarch64_{}_instructions",
        "aarch64, each further frame": "aarch64_{}_further_frame",
        "aarch64, self-check, per byte of code": "aarch64_{}_self_check_per_byte",
        "Cortex-M4, per frame": "cortex_m4_{}_instructions",
        "Cortex-M4, each further frame": "cortex_m4_{}_further_frame",
        "Cortex-M4, self-check, per byte of code": "cortex_m4_{}_self_check_per_byte",
    }
    rows = [
        [case, *(figures.get(key.format(s), "") for s in SOURCES)] for case, key in cases.items()
    ]
    return markdown(["Instructions at -Os", *SOURCES.values()], rows)


def describe_irq(figures):
    measures = {"instructions": "Instructions", "find_stack_calls": "Calls of `find_stack`"}
    rows = [
        [f"{what}, with {how}", *(figures[f"irq_{stub}_{source}_{key}"] for source in SOURCES)]
        for key, what in measures.items()
        for stub, how in STUBS.items()
    ]
    return markdown(["aarch64, eight frames across an IRQ", *SOURCES.values()], rows)


def describe_timeline(figures):
    rows = [[label, figures[f"timeline_{kind}_instructions"]] for kind, label in ADDED.items()]
    return markdown(["Cortex-M4, added to a timeline", "Instructions"], rows)


def describe(figures):
    links = "`unspool link`: {link_seconds_5000} s; at ten times the size, {link_seconds_50000} s"
    tables = describe_ways(figures), describe_peers(figures), describe_others(figures)
    return "\n\n".join(
        [*tables, describe_irq(figures), describe_timeline(figures), links.format_map(figures)]
    )
