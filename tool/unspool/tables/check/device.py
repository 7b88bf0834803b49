"""What the device will have for each address of an image: which table, and which rows."""

from dataclasses import replace
from functools import cached_property

from unspool.elf import cfi
from unspool.elf.image import Image
from unspool.spans import Spans
from unspool.tables.configuration import DeclaredImage, Role, read_configuration
from unspool.tables.derive import dead_end
from unspool.tables.faults.vectors import entry_points
from unspool.tables.format import NAMES, UNWIND
from unspool.tables.generate import Generator, Options
from unspool.tables.linked import CompactRows, fresh_table, table_in
from unspool.tables.usage import seems_used


def gives_caller(function: cfi.Function, row: cfi.Row) -> bool:
    """Or says that there is none. `.cfi_startproc simple` alone does neither."""
    is_stop = row.rule(function.return_column) == (cfi.Kind.UNDEFINED, 0)
    return is_stop or row.cfa_column is not None or row.cfa_expression is not None


class Device:
    is_host = False

    def __init__(self, image: Image) -> None:
        self.image = image
        self.code = Spans(range(code.start, code.end) for code in image.code)
        self.configuration = read_configuration(image)
        self._images = self.configuration.images or self._likely_images()
        self.uses_compact = any(declared.is_compact for declared in self._images)
        self.uses_eh_frame = any(not declared.is_compact for declared in self._images)
        table = fresh_table(image, UNWIND)
        self.compact = CompactRows(image, table) if table else None
        self._options = self.compact.options() if self.compact else Options()
        self.generator = Generator(image, self._options)

    def _likely_images(self) -> list[DeclaredImage]:
        """For a program that fills in its image at run time, or has none yet."""
        image = self.image
        start, end = image.bounds("unspool_code")
        code = range(0) if start is None or end is None else range(start, end)
        is_compact = table_in(image, UNWIND) or seems_used(image, UNWIND.reader, UNWIND.symbol)
        if not is_compact:
            return [DeclaredImage(code, False, has_names=bool(table_in(image, NAMES)))]
        has_both = seems_used(image, "unspool_eh_frame", "unspool_eh_frame")
        return [DeclaredImage(code, False)] * has_both + [DeclaredImage(code, True)]

    def _code_of(self, images: list[DeclaredImage]) -> Spans:
        if not all(declared.code for declared in images):
            return self.code
        return Spans(declared.code for declared in images) & self.code

    @cached_property
    def by_eh_frame(self) -> Spans:
        """The code that is walked with .eh_frame. Generated names list the code, as tables do."""
        own = [declared for declared in self._images if not declared.is_compact]
        if not self.uses_compact and any(declared.has_names for declared in own):
            return self.code
        return self._code_of(own)

    @cached_property
    def by_compact(self) -> Spans:
        """Compact tables list their own code, so the walk needs no image for it."""
        return self.code - self.by_eh_frame if self.uses_compact else Spans()

    @cached_property
    def execute_only(self) -> Spans:
        return self._code_of([declared for declared in self._images if declared.is_execute_only])

    @cached_property
    def in_eh_frame(self) -> list[cfi.Function]:
        source = cfi.source(self.image, ".eh_frame")
        starts = {start for start, _ in cfi.fde_addresses(self.image, source)} if source else set()
        return [function for function in self.generator.functions if function.start in starts]

    @cached_property
    def eh_frame_rows(self) -> Spans:
        rows = (
            range(start, end)
            for function in self.in_eh_frame
            for start, end, row in function.spans()
            if gives_caller(function, row)
        )
        return Spans(rows) & self.by_eh_frame

    @cached_property
    def compact_rows(self) -> Spans:
        return self.compact.rows & self.by_compact if self.compact else Spans()

    @cached_property
    def dead_ends(self) -> Spans:
        """The calls whose derived row only tells a root whose they are."""
        row = dead_end(self.image.machine)
        spans = (span for f in self.generator.derivation.functions for span in f.spans())
        return Spans(range(start, end) for start, end, each in spans if each == row)

    @cached_property
    def has_derived_rows(self) -> bool:
        """Whether the compact tables have them. So they do if there are none to derive."""
        generator = self.generator
        if not generator.functions or generator.derivation.functions == generator.functions:
            return True
        plain = Generator(self.image, replace(self._options, derive=False))
        return table_in(self.image, UNWIND) != plain.table(UNWIND)

    @cached_property
    def entries(self) -> set[int]:
        """Where the program starts, if it needs no row there because a root comes first."""
        has_roots = any(region.role == Role.ROOT for region in self.configuration.regions)
        entry = self.image.elf["e_entry"] & ~self.image.machine.code_bit
        return {entry, *entry_points(self.image)} if has_roots else set()

    @cached_property
    def declared(self) -> Spans:
        """The code in regions. A root takes in each function that starts in it and has rows."""
        regions = self.configuration.regions
        roots = Spans(region.code for region in regions if region.role == Role.ROOT)
        functions = [*self.generator.functions, *self.generator.derivation.functions]
        rows = self.eh_frame_rows | self.compact_rows
        whole = [range(f.start, f.end) for f in functions if f.start in roots]
        return Spans([*(r.code for r in regions), *(w for w in whole if any(rows.within(w)))])
