"""Tells whether a fault will reach a handler that reports it. In doubt, it says nothing."""

from collections.abc import Iterator

from unspool.elf.image import Image
from unspool.tables.faults.installation import check_installation
from unspool.tables.faults.slots import check_slots
from unspool.tables.finding import Finding


def check_faults(image: Image) -> Iterator[Finding]:
    if image.section(".symtab"):
        yield from (check_slots if image.machine.name == "cortex-m" else check_installation)(image)
