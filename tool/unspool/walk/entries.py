"""The functions in which a program starts. They have no caller, whatever their rows say."""

from functools import cached_property

from unspool.elf.image import STT_FUNC
from unspool.tables.faults.vectors import entry_points
from unspool.walk.derived import Derived


class Entries:
    """All addresses are those of the link."""

    def __init__(self, derived: Derived) -> None:
        self._image, self._derived = derived.image, derived

    @cached_property
    def _starts(self) -> set[int]:
        """With no ENTRY, a linker names whichever function is first."""
        image, starts = self._image, entry_points(self._image)
        text = image.section(".text")
        if image.machine.code_bit or not text:
            return starts
        return {start for start in starts if start != text["sh_addr"] or not self._returns(start)}

    def _returns(self, start: int) -> bool:
        survey = self._derived.survey_of(self._extent(start))
        return bool(survey and start in survey.studies and survey.studies[start].does_return)

    def _extent(self, start: int) -> range:
        """Start-up code often has only a label, and then a study of the code finds its end."""
        if extent := self._derived.extent_at(start):
            return extent if extent.start == start else range(0)
        image = self._image
        limits = [run.end for run in image.code]
        limits += (symbol.address for symbol in image.symbols if symbol.kind == STT_FUNC)
        limits += (function.start for function in self._derived.whole.functions)
        end = min((limit for limit in limits if limit > start), default=start)
        survey = self._derived.survey_of(range(start, end))
        return survey.studies[start].extent if survey and start in survey.studies else range(0)

    @cached_property
    def _extents(self) -> list[range]:
        return [self._extent(start) for start in self._starts]

    def hold(self, address: int) -> bool:
        return any(address in extent for extent in self._extents)

    @cached_property
    def tail_called(self) -> set[int]:
        """The functions that they jump to, and that so have no return address either."""
        survey = self._derived.whole.survey
        pending, seen = list(self._starts), set(self._starts)
        while survey and pending:
            study = survey.studies.get(pending.pop())
            pending += (targets := set(study.tail_calls if study else ()) - seen)
            seen |= targets
        return seen
