"""The functions in which a program starts. They have no caller, whatever their rows say."""

from bisect import bisect_right
from functools import cached_property

from unspool.elf.image import STT_FUNC
from unspool.tables.faults import vectors
from unspool.walk.rows import Rows


class Entries:
    """All addresses are those of the link."""

    def __init__(self, rows: Rows) -> None:
        self._image, self._generator = rows.image, rows.generator

    @cached_property
    def _starts(self) -> set[int]:
        """With no ENTRY, a linker names the start of the code. That lacks the Thumb bit."""
        image, entry = self._image, self._image.elf["e_entry"]
        if not image.machine.code_bit:
            return {entry}
        table = vectors.boot_table(image, list(vectors.vector_tables(image)))
        reset = table.slots[vectors.RESET] if table else 0
        return {address - 1 for address in (entry, reset) if address & 1}

    @cached_property
    def _functions(self) -> list[tuple[int, int]]:
        """The start and end of each, or its start twice if the end is not known."""
        symbols = (s for s in self._image.symbols if s.kind == STT_FUNC)
        described = ((function.start, function.end) for function in self._generator.functions)
        return sorted({*((s.address, s.address + s.size) for s in symbols), *described})

    def _start_of(self, address: int) -> int | None:
        index = bisect_right(self._functions, address, key=lambda function: function[0]) - 1
        start, end = self._functions[index] if index >= 0 else (-1, -1)
        if address < end:
            return start
        # Start-up code often has only a label, and just a survey of the code finds where it ends.
        labels = [entry for entry in self._starts if end <= entry <= address]
        survey = self._generator.survey if labels else None
        studies = survey.studies if survey else {}
        return next((at for at in labels if at in studies and address in studies[at].extent), None)

    def hold(self, address: int) -> bool:
        return self._start_of(address) in self._starts

    def jump_to(self, function: int) -> bool:
        """Whether one ends in a tail call that leads there, and so hands on what it was given."""
        survey = self._generator.survey
        pending, seen = list(self._starts), set(self._starts)
        while survey and pending:
            study = survey.studies.get(pending.pop())
            pending += (targets := set(study.tail_calls if study else ()) - seen)
            seen |= targets
        return function in seen
