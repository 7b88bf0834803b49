"""What the host will have for each address of an image that only saves outlines."""

from functools import cached_property

from unspool.elf.cfi import NO_ROW
from unspool.elf.image import Image
from unspool.spans import Spans
from unspool.tables.check.device import Device, gives_caller
from unspool.tables.configuration import Configuration
from unspool.tables.faults.vectors import entry_points
from unspool.tables.generate import Generator, Options
from unspool.tables.outlined import OutlineSetup


class Host(Device):
    """It has the rows that compact tables would, if they kept every register and left nothing out.
    But they serve only code whose addresses an outline keeps."""

    is_host = True

    def __init__(self, image: Image, setup: OutlineSetup) -> None:
        machine = image.machine
        self.image = image
        self.code = Spans(range(code.start, code.end) for code in image.code)
        self.configuration = Configuration([], setup.regions)
        self.uses_compact, self.uses_eh_frame, self.compact = True, False, None
        kept = [machine.arch.registers[column] for column in sorted(machine.callee_saved)]
        self.generator = Generator(image, Options(kept))
        self.by_eh_frame = self.execute_only = Spans()
        self.by_compact = Spans(setup.code or ()) & self.code or self.code
        self.has_derived_rows = True

    @cached_property
    def compact_rows(self) -> Spans:
        rows = (
            range(start, end)
            for function in self.generator.derivation.functions
            for start, end, row in function.spans()
            if row != NO_ROW and gives_caller(function, row)
        )
        return (Spans(rows) - self.dead_ends) & self.by_compact

    @cached_property
    def entries(self) -> set[int]:
        """The host stops there with or without a root."""
        return entry_points(self.image)
