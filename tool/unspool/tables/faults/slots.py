"""The findings about the fault slots of a Cortex-M vector table."""

from collections.abc import Iterator

from unspool.elf.image import STB_WEAK, STT_FUNC, Image
from unspool.elf.pointers import Pointers
from unspool.elf.symbols import addresses_of
from unspool.tables.faults.enables import bits_set_in_shcsr
from unspool.tables.faults.handlers import Handlers
from unspool.tables.faults.program import Program
from unspool.tables.faults.vectors import (
    HARD_FAULT,
    RESET,
    VectorTable,
    boot_table,
    is_handler,
    vector_tables,
)
from unspool.tables.finding import Finding
from unspool.tables.outlined import is_outlined

# Each fault's slot, and the bit of SHCSR that enables it.
CONFIGURABLE = {
    "MemManage": (4, 16),
    "BusFault": (5, 17),
    "UsageFault": (6, 18),
    "SecureFault": (7, 19),
}

REDIRECT = (
    "put unspool_fault_entry in that slot, or make its handler a bare `b unspool_fault_entry`"
)
PULL_IN = "link unspool::fault, or its archive with -Wl,--undefined=unspool_fault_entry"
OWN_HANDLER = f"{PULL_IN}; or report from a handler of your own"


def _name(image: Image, word: int) -> str:
    """A default handler's own name says more than those of its weak aliases."""
    symbols = (s for s in image.symbols if s.kind == STT_FUNC and s.address == word & ~1)
    best = min(symbols, key=lambda symbol: symbol.binding == STB_WEAK, default=None)
    return ascii(best.name)[1:-1] if best else f"{word:#x}"


def _could_install_one(program: Program, handlers: Handlers, table: VectorTable) -> bool:
    """Whether the program takes the address of a function that reports, as it must to put one in
    a table in RAM. Neither the library's plug-ins nor what reset calls, such as a root, count."""
    image = program.image
    entries = addresses_of(image, "unspool_fault_entry")
    others = addresses_of(image, r"unspool_\w+(?<!_start)(?<!_end)")
    others |= handlers.reach(table.slots[RESET] - 1).addresses
    wanted = {address | 1 for address in program.functions - others | entries}
    sizes = (s.size for s in image.symbols if s.address == table.address)
    own_slots = range(table.address, table.address + max(4 * len(table.slots), *sizes, 0))
    taken = {value for at, value in Pointers(image).holding(wanted) if at not in own_slots}
    taken |= wanted.intersection(program.constants.values())
    return any(handlers.reach(value - 1).reports for value in taken)


def _hard_fault_finding(program: Program, handlers: Handlers, table: VectorTable) -> Finding:
    image, word = program.image, table.slots[HARD_FAULT]
    has_entry = bool(addresses_of(image, "unspool_fault_entry"))
    is_meant = has_entry or bool(addresses_of(image, "unspool_fault")) or is_outlined(image)
    is_certain = is_meant and not _could_install_one(program, handlers, table)
    leads = f"leads to {_name(image, word)}, which reports nothing" if word else "is empty"
    return Finding(
        "error" if is_certain else "warning",
        "hardfault-unreported",
        f"HardFault's slot in the vector table at {table.address:#x} {leads}",
        REDIRECT if has_entry else PULL_IN if is_meant else OWN_HANDLER,
    )


def _check_configurable(
    program: Program, handlers: Handlers, table: VectorTable
) -> Iterator[Finding]:
    silent = {
        f"{fault}: {_name(program.image, word)}": bit
        for fault, (slot, bit) in CONFIGURABLE.items()
        for word in table.slots[slot : slot + 1]
        if is_handler(program.image, word)
        and (reach := handlers.reach(word - 1)).is_silent
        and not reach.traps
    }
    bits = bits_set_in_shcsr(program) if silent else 0
    if enabled := tuple(name for name, bit in silent.items() if bits >> bit & 1):
        problem = "the code enables faults whose handlers report nothing"
        cure = "give them HardFault's handler, or leave them disabled in SHCSR"
        yield Finding("warning", "fault-unreported", problem, cure, enabled)


def check_slots(image: Image) -> Iterator[Finding]:
    tables = list(vector_tables(image))
    table = boot_table(image, tables)
    if not table:
        return
    program = Program(image)
    handlers = Handlers(program)

    def may_report(candidate: VectorTable) -> bool:
        word = candidate.slots[HARD_FAULT]
        return bool(word) and not handlers.reach(word - 1).is_silent

    if may_report(table):
        yield from _check_configurable(program, handlers, table)
    elif not any(map(may_report, tables)):  # the program may point VTOR at any of them
        yield _hard_fault_finding(program, handlers, table)
