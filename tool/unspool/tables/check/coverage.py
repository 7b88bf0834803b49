"""The instructions from which the walk cannot go on, and why."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from unspool.elf import cfi, symbols
from unspool.elf.endings import ENDINGS
from unspool.elf.routines import Routine, routines
from unspool.spans import Spans
from unspool.tables import own_code
from unspool.tables.check import cures
from unspool.tables.check.device import Device
from unspool.tables.derive.instruction import Flow
from unspool.tables.finding import Finding

# GNU ld's and lld's names for the stubs that extend a branch or avoid an erratum.
_LINKERS_OWN = re.compile(r"__.*_veneer(_\d+)?|__\w*Thunk_.*|__CortexA53843419_.*|e843419@.*")
_FREERTOS_HANDLERS = (
    r"freertos_risc_v_(trap|exception|interrupt|mtimer_interrupt)_handler"
    r"|PendSV_Handler|xPortPendSVHandler"
)
_JUMPS = Flow.JUMP, Flow.BRANCH
_PLTS = (".plt", ".iplt", ".plt.got", ".plt.sec")


def _names(found: list[Routine]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(routine.name for routine in found))


class Coverage:
    def __init__(self, device: Device, rows: Spans) -> None:
        """`rows` has the addresses for which the device will find a row."""
        self._device, self._image, self._generator = device, device.image, device.generator
        self._endings = ENDINGS[self._image.machine.name]
        self._rows = rows
        self._with_cfi = Spans(range(f.start, f.end) for f in self._generator.functions)
        self._unreadable = [e for e in cfi.unreadable(self._image) if self._matters(e)]
        described = [*self._with_cfi, *(e.span for e in self._unreadable if e.span)]
        if not self._image.section(".symtab") and device.compact:
            described += device.compact.rows | device.compact.unheld
        self._routines = routines(self._image, self._generator.named, described)

        self._unheld = device.compact.unheld & device.by_compact if device.compact else Spans()
        instructions = Spans(span for routine in self._routines for span in routine.instructions)
        lacking = instructions - rows - device.declared - self._left_out()
        holes = (hole for routine in self._routines for hole in routine.instructions & lacking)
        self._lacking = Spans(hole for hole in holes if not self._is_fill(hole))
        self._covered = (instructions - lacking).size
        self.share = self._share_without(self._lacking)

    def _share_without(self, lacking: Spans) -> float:
        return self._covered / (self._covered + lacking.size) if self._covered else 0.0

    def _left_out(self) -> Spans:
        """unspool's own functions, through which no trace passes."""
        if not self._image.section(".symtab"):
            return self._unheld
        return self._unheld & Spans(self._generator.left_out.rows)

    def _matters(self, entry: cfi.Unreadable) -> bool:
        if not entry.span:
            return entry.section == ".eh_frame" or self._device.uses_compact
        return bool(Spans([entry.span]) - self._rows - self._device.declared)

    def _is_fill(self, span: range) -> bool:
        code = self._image.read_code(span.start, span.stop)
        return bool(code and self._endings.fill.fullmatch(code))

    def _ends_with(self, routine: Routine, ending: re.Pattern[bytes]) -> bool:
        *_, last = routine.instructions
        return bool(ending.search(self._image.read_code(max(last.start, last.stop - 4), last.stop)))

    def _belongs_to(self, routine: Routine, heads: set[int]) -> bool:
        """A local label that returns as usual is a function of its own."""
        is_part = routine.head in heads and not self._ends_with(routine, self._endings.returns)
        return routine.start in heads or is_part

    def _lacks(self, routine: Routine, lacking: Spans) -> int:
        return (routine.instructions & lacking).size

    @cached_property
    def _stubs(self) -> set[int]:
        """The starts of the routines that CFI of the usual kind cannot describe."""
        ending = self._endings.returns_from_trap
        found = {r.head for r in self._routines if self._ends_with(r, ending)}
        found.update(self._generator.derivation.switches_stack)
        # The generator drops CFI that takes a trap for a call.
        dropped = (self._with_cfi & self._device.by_compact) - self._rows - self._unheld
        return found | {r.start for r in self._routines if self._is_mostly(r, dropped)}

    def _is_mostly(self, routine: Routine, spans: Spans) -> bool:
        return 2 * self._lacks(routine, spans) > routine.instructions.size

    @cached_property
    def _crossed_by_port(self) -> set[int]:
        """The starts of the handlers that the FreeRTOS port steps out of with no table."""
        has_port = symbols.addresses_of(self._image, "unspool_task_exit")
        return {*symbols.addresses_of(self._image, _FREERTOS_HANDLERS)} if has_port else set()

    def _needs_cure(self, routine: Routine) -> bool:
        if self._belongs_to(routine, self._crossed_by_port) or self._is_overridden(routine):
            return False
        plts = filter(None, map(self._image.section, _PLTS))
        if _LINKERS_OWN.fullmatch(routine.name) or any(
            0 <= routine.start - plt["sh_addr"] < plt["sh_size"] for plt in plts
        ):
            return False
        # No outline is taken there. The entry says so with CFI, but a script may discard that.
        if self._device.is_host and routine.name.startswith(own_code.ENTRY):
            return False
        # The entry point has no caller to lose, and a trace ends well at a root before it.
        if self._belongs_to(routine, self._device.entries):
            regions = () if self._device.is_host else self._device.configuration.regions
            return any(region.code.start == routine.start for region in regions)
        # Only an interrupt can stop in the holes below, unless a call is made there.
        holes = list(routine.instructions & self._lacking)
        if self._is_around_signal_frame(routine):
            return any(map(self._has_call, holes))  # a stub's CFI need cover only its calls
        if routine.start not in self._device.compact_rows:
            return True
        # Derived rows stop where SP depends on the flags, or has been switched. A call just after
        # that may have a row that says only whose it is.
        is_stub = self._belongs_to(routine, self._stubs)
        has_call = any(self._has_call(h) or h.stop in self._device.dead_ends for h in holes)
        return has_call or (not is_stub and self._is_mostly(routine, self._lacking))

    @cached_property
    def _signal_frames(self) -> Spans:
        frames = (f for f in self._generator.functions if f.is_signal_frame)
        return Spans(range(f.start, f.end) for f in frames) & self._rows

    @cached_property
    def _sized(self) -> set[int]:
        return {named.start for named in self._generator.named}

    def _is_overridden(self, routine: Routine) -> bool:
        """A weak default handler loses its symbol to the real one, but its loop stays behind."""
        survey, start = self._generator.survey, routine.start
        first = survey and survey.program.instructions.get(start)
        if not survey or not first or routine.is_named or first.size != routine.instructions.size:
            return False
        return first.flow == Flow.JUMP and survey.program.direct_target(start) == start

    def _is_around_signal_frame(self, routine: Routine) -> bool:
        """With no size, what a stub has before and after its CFI are routines of their own."""
        if routine.instructions & self._signal_frames:
            return True
        if routine.start in self._sized or self._ends_with(routine, self._endings.returns):
            return False
        if self._ends_with(routine, self._endings.returns_from_trap):
            return routine.start - 1 in self._signal_frames
        *_, last = routine.instructions
        return last.stop in self._signal_frames

    def _has_call(self, span: range) -> bool:
        if not (survey := self._generator.survey):
            return False
        addresses = survey.program.addresses_in(span.start, span.stop)
        return any(survey.program.instructions[at].flow == Flow.CALL for at in addresses)

    def leaves(self, span: range) -> bool:
        """Whether that code may call or jump to any other. So it may if it cannot be decoded."""
        if not (survey := self._generator.survey):
            return True
        program = survey.program
        return any(
            program.instructions[at].flow == Flow.CALL
            or (program.instructions[at].flow in _JUMPS and program.direct_target(at) not in span)
            for at in program.addresses_in(span.start, span.stop)
        )

    def name_at(self, address: int) -> str | None:
        """Of the routine that has an instruction there."""
        index = bisect_right(self._routines, address, key=lambda routine: routine.start) - 1
        is_inside = index >= 0 and address in self._routines[index].instructions
        return self._routines[index].name if is_inside else None

    def _having(self, lacking: Spans) -> list[Routine]:
        """Those that lack most come first."""
        found = [routine for routine in self._routines if self._lacks(routine, lacking)]
        return sorted(found, key=lambda routine: -self._lacks(routine, lacking))

    def _cure(self, found: list[Routine]) -> str:
        device, machine = self._device, self._image.machine
        cure = (
            f"{cures.compile_with_cfi(machine, not device.uses_eh_frame)}; give assembly .cfi "
            "directives, or declare it with UNSPOOL_TRAP_STUB or UNSPOOL_ROOT_RANGE"
        )
        if any(routine.start == 0 for routine in found):
            cure += "; begin a section at address 0 with `. += 4;`, since an FDE there is ignored"
        derived = Spans(
            range(start, end)
            for function in self._generator.derivation.functions
            for start, end, row in function.spans()
            if row != cfi.NO_ROW
        )
        count = len(_names([r for r in found if self._is_mostly(r, derived)]))
        if count and (device.uses_eh_frame or not device.has_derived_rows):
            share = "all" if count == len(_names(found)) else f"{count:,}"
            cure += f". For {share} of these, prebuilt or not, it is enough to "
            cure += cures.COMPACT if device.uses_eh_frame else cures.DERIVE
        return cure

    def outside(self, code: Spans, cure: str) -> Iterator[Finding]:
        """The finding for `code`, which is in no image."""
        lacking = code - self._device.declared
        found = [r for r in self._having(lacking) if not _LINKERS_OWN.fullmatch(r.name)]
        sections = [c for c in self._image.code if any(lacking.within(range(c.start, c.end)))]
        if found:
            yield Finding(
                "warning",
                "code-outside",
                "some code is in no image that the configuration lists",
                cure,
                tuple(f"{code.start:#x}..{code.end:#x}" for code in sections),
                tuple(self._describe(range(code.start, code.end), found) for code in sections),
            )

    def _describe(self, section: range, found: list[Routine]) -> str:
        names = _names([routine for routine in found if routine.start in section])
        shown = ", ".join(names[:3]) + f" and {len(names) - 3:,} more" * (len(names) > 3)
        return f"{section.start:#x}..{section.stop:#x}: {shown}"

    def _unread(self) -> Iterator[Finding]:
        if self._unreadable:
            named = self._generator.named
            yield Finding(
                "warning",
                "unreadable-cfi",
                "some CFI cannot be read, so a walk stops in its function",
                "correct it, as with the assembler's own .cfi directives in place of .cfi_escape",
                tuple(symbols.describe(named, e.span.start) for e in self._unreadable if e.span),
                tuple(symbols.describe_unreadable(named, entry) for entry in self._unreadable),
            )

    def findings(self, minimum: float, trap_handlers: set[int]) -> Iterator[Finding]:
        """Each instruction is named by the one finding whose cure it needs. `trap_handlers` has
        the starts of those that have CFI as if they were called."""
        device = self._device
        inside = self._lacking & (device.by_eh_frame | device.by_compact)
        unreadable = Spans(entry.span for entry in self._unreadable if entry.span)
        without_rows = self._having(inside - unreadable - self._unheld)
        found = [*filter(self._needs_cure, without_rows)]
        stubs = [routine for routine in found if self._belongs_to(routine, self._stubs)]
        stubs += [routine for routine in self._routines if routine.start in trap_handlers]
        starts = {routine.start for routine in stubs}
        plain = [routine for routine in found if routine.start not in starts]

        excused = (r.instructions for r in without_rows if not self._needs_cure(r))
        curable = self._lacking - Spans(span for spans in excused for span in spans)
        if self._share_without(curable) < minimum:
            problem = f"CFI covers {self.share:.1%} of the code, less than {minimum:.0%}"
            cure = self._cure(plain) if plain else "follow the cures of the warnings"
            yield Finding("error", "low-coverage", problem, cure, _names(self._having(curable)))
        elif plain:
            where = "that the host can use or derive" if device.is_host else "on the device"
            problem = f"some functions have no CFI {where}, so a walk stops or guesses there"
            yield Finding("warning", "no-cfi", problem, self._cure(plain), _names(plain))
        if stubs:
            yield Finding(
                "warning",
                "undeclared-stub",
                "some code switches stacks or returns from a trap, and nothing says how to walk it",
                f"{cures.mark_stubs(self._image.machine)}"
                "declare a vector stub with UNSPOOL_TRAP_STUB, and start-up code with "
                "UNSPOOL_ROOT_RANGE; to stop the walk in any other, start its CFI with "
                f"{cures.stop(self._image.machine)}, which in C goes in an asm statement",
                _names(sorted(stubs, key=lambda routine: routine.start)),
            )
        if not device.is_host:  # what an outline leaves out is judged with its configuration
            yield from self.outside(self._lacking - inside, cures.ANOTHER_IMAGE)
        yield from self._unread()
