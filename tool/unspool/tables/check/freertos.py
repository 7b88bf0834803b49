"""The mistakes that would cost a FreeRTOS firmware a record, or its tasks."""

from collections.abc import Iterator

from unspool.elf.image import STT_FUNC, Image
from unspool.elf.symbols import addresses_of, source_name
from unspool.tables.check.coverage import Coverage
from unspool.tables.check.outline import is_optimised_at_link
from unspool.tables.configuration import READABLE, Reader
from unspool.tables.finding import Finding

OVERFLOW_HOOK, MALLOC_HOOK = "vApplicationStackOverflowHook", "vApplicationMallocFailedHook"


def _check_hooks(image: Image, coverage: Coverage) -> Iterator[Finding]:
    functions = {source_name(s): s for s in image.symbols if s.kind == STT_FUNC}
    silent = []
    for name in filter(functions.__contains__, (OVERFLOW_HOOK, MALLOC_HOOK)):
        start = functions[name].address & ~image.machine.code_bit
        if not coverage.leaves(range(start, start + functions[name].size)):
            silent.append(name)
    if silent:
        problem = "a hook of the program's own calls nothing, so its crash leaves no record"
        cure = "delete it, or call unspool_freertos_fail in it"
        yield Finding("warning", "silent-hook", problem, cure, tuple(silent))
    # A stack limit needs no hook, and a link-time optimiser may have inlined it.
    has_limit = "vRestoreContextOfFirstTask" in functions and "vPortSVCHandler_C" in functions
    if OVERFLOW_HOOK not in functions and not has_limit and not is_optimised_at_link(image):
        problem = "the kernel does not look for a stack overflow, so one leaves no record"
        cure = "remove the line that sets configCHECK_FOR_STACK_OVERFLOW to 0"
        yield Finding("warning", "no-overflow-hook", problem, cure)


def _check_heap(image: Image) -> Iterator[Finding]:
    reader = Reader(image)
    for setup in addresses_of(image, "unspool_freertos"):
        array, count = reader.words(setup + READABLE * reader.word_size, 2) or (0, 0)
        banks = [reader.words(at, 2) or [0, 0] for at in reader.array(array, min(count, 256), 2)]
        heaps = addresses_of(image, "ucHeap")
        if any(not any(start <= heap < end for start, end in banks) for heap in heaps):
            problem = "the kernel's heap is outside the declared RAM, so no task can be read"
            cure = "list every bank of RAM in the macro's .config.readable"
            yield Finding("error", "heap-undeclared", problem, cure)


def check_freertos(image: Image, coverage: Coverage) -> Iterator[Finding]:
    if addresses_of(image, "unspool_task_exit"):
        yield from _check_hooks(image, coverage)
        yield from _check_heap(image)
