"""What the code shows about every function, once each is seen with those that lead to it."""

from collections.abc import Iterable, Sequence

from unspool.elf.cfi import Function
from unspool.elf.image import Image
from unspool.tables.derive import traps
from unspool.tables.derive.instruction import Flow
from unspool.tables.derive.program import Program
from unspool.tables.derive.screen import Screen
from unspool.tables.derive.state import State
from unspool.tables.derive.study import Study, study_of


class Survey:
    def __init__(self, image: Image, functions: Sequence[Function], kept: Iterable[int]) -> None:
        program = self.program = Program(image, functions, kept)
        screen = Screen(program)
        self.studies = {
            extent.start: screen.study_of(extent, function) or study_of(program, extent, function)
            for extent, function in program.extents.items()
        }
        self.trap_handlers = traps.handlers(program, self.studies)
        self._traps_are_calls = image.machine.name == "cortex-m"  # LR then holds EXC_RETURN
        self._jumped_to: set[int] = set()  # with the frame that is expected there
        # The states in which functions run code that is not their own.
        self.visits: dict[int, State] = {}
        for study in [study for study in self.studies.values() if self.is_sound(study)]:
            self._jumped_to.update(study.tail_calls)
            for address, state in study.visits.items():
                known = self.visits.get(address)
                self.visits[address] = known.join(state) if known else state
        for start in self.visits.keys() & self.studies.keys():
            self._enter_as_visitors_do(self.studies[start])

    def _leads_to_return(self, study: Study) -> bool:
        """A trap's stub may jump to a handler that halts, just as a function may."""
        targets = (self.studies.get(target) for target in study.tail_calls)
        return any(
            self._traps_are_calls or not to or to.does_return or to.tail_calls for to in targets
        )

    def _is_default_handler(self, extent: range) -> bool:
        """A function that is one jump to itself has no other way in, and changes nothing."""
        first = self.program.instructions.get(extent.start)
        is_whole = first and first.flow == Flow.JUMP and first.size == len(extent)
        is_loop = is_whole and self.program.direct_target(extent.start) == extent.start
        return bool(self._traps_are_calls and is_loop and extent.start in self.program.sizes)

    def is_entry_shown(self, study: Study) -> bool:
        """Whether the code shows that it is entered as was assumed."""
        start = study.extent.start
        if study.is_called or study.does_return or start in self._jumped_to:
            return True
        if self._is_default_handler(study.extent):
            return True
        return bool(study.function or start in self.program.sizes) and self._leads_to_return(study)

    def is_sound(self, study: Study) -> bool:
        """Whether rows may be made from its states. Bare CFI does not say how it is entered."""
        is_described = study.function and (self._traps_are_calls or not study.has_bare_cfi)
        return (
            study.is_plain
            and not study.is_refuted
            and study.extent.start not in self.trap_handlers
            and (bool(is_described) or self.is_entry_shown(study))
        )

    def _enter_as_visitors_do(self, study: Study) -> None:
        """clang outlines an epilogue into a function that is jumped to with the frame still there,
        and gives it the CFI of one that is called. So does a label in the middle of assembly."""
        start = study.extent.start
        if study.is_called or start in self._jumped_to or start in self.trap_handlers:
            return
        if study.is_refuted or (study.function and not self.is_entry_shown(study)):
            entry = self.visits[start]
            self.studies[start] = study_of(self.program, study.extent, study.function, entry)
            self._jumped_to.add(start)


def survey(image: Image, functions: Sequence[Function], kept: Iterable[int]) -> Survey | None:
    """Thumb has data among its code, and only the symbol table tells them apart."""
    if image.machine.code_bit and not image.section(".symtab"):
        return None
    return Survey(image, functions, kept)
