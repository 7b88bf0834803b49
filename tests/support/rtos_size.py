"""What a firmware pays for the FreeRTOS port, on the kernel that stands in for FreeRTOS."""

from support import RISCV, ROOT
from support.call_graph import NOT_AFTER_A_FAULT, CallGraph, total
from support.library import TRIGGER_HANDLERS, Library
from support.on_board import Board, memory_of

KERNEL, PROGRAM = ROOT / "examples/rtos/kernel", ROOT / "tests/footprint/rtos"
WAYS = {"print": "PRINTS", "save": "SAVES", "outline": "OUTLINES"}
SYMBOLS = {"flash_start": "unspool_code_start", "ram_start": "bss_start", "ram_end": "bss_end"}
SYMBOLS |= {"stack_start": "irq_stack", "stack_end": "irq_stack_end"}
UNCALLED_HOOKS = "unspool_freertos_assert_", "abort", "__assert_func", "__stack_chk_fail"
WRAPS = "-Wl,--wrap=freertos_risc_v_trap_handler"


def compile_firmware(board, *macros):
    name = "-".join(macros).lower()
    flags = [f"-I{folder}" for folder in (PROGRAM, KERNEL, ROOT / "port/freertos/include")]
    flags += [f"-D{macro}" for macro in macros]
    sources = [PROGRAM / "program.c", *sorted(KERNEL.glob("*.[cS]"))]
    return [board.compile(path, *flags, name=f"{name}-{path.stem}") for path in sources]


def link(board, *macros):
    name, has_port = "-".join(macros).lower(), "WITHOUT_PORT" not in macros
    objects = [unit.code for unit in compile_firmware(board, *macros)]
    # Every image keeps the board's own functions that unspool may call.
    options = ["-Wl,--undefined=board_write,--defsym=main_stack_size=1K"]
    if "BARE" in macros:
        options += ["-Wl,--build-id=none,--defsym=unspool_fault_entry=main"]
        return board.link(name, objects, *options)
    options += [f"-Wl,--defsym=unspool_{symbol}={value}" for symbol, value in SYMBOLS.items()]
    options += [f"-Wl,--undefined={hook}" for hook in UNCALLED_HOOKS if has_port]
    options += [WRAPS] * (has_port and board.target in RISCV)
    tables = () if "OUTLINES" in macros else ("--unwind", "--names")
    return board.link(name, [*objects, *board.library.objects], *options, tables=tables)


def deepest_on_reserve_stack(board, way):
    """With the port's hooks as they are compiled, and those of the board."""
    units = [unit for unit in compile_firmware(board, WAYS[way]) if unit.source.suffix == ".c"]
    image = link(board, WAYS[way])
    graph = CallGraph(board.library, image, *units, *board.c_units, never_called=NOT_AFTER_A_FAULT)
    # Much of the kernel has the type of `finish`, which by default calls nothing.
    next(names for names in graph.candidates.values() if "vTaskStartScheduler" in names).clear()
    handlers = ["report_assert"] if way == "outline" else TRIGGER_HANDLERS
    return max(graph.deepest_after_fault(), graph.deepest_after_trigger(handlers), key=total)


def measure_port(target, folder):
    board = Board(Library(target, "-Os", folder, has_freertos=True))
    bare_flash, bare_ram = memory_of(link(board, "WITHOUT_PORT", "BARE"))
    figures = {}
    for way, macro in WAYS.items():
        flash, ram = memory_of(link(board, macro))
        figures |= {f"rtos_{way}_flash": flash - bare_flash, f"rtos_{way}_ram": ram - bare_ram}
    with_dumper, _ = memory_of(link(board, "WITHOUT_PORT"))
    return figures | {"rtos_port_flash": figures["rtos_save_flash"] + bare_flash - with_dumper}
