"""Joins a crash to its builds."""

from bisect import bisect_right
from contextlib import ExitStack
from functools import cached_property
from itertools import pairwise

from unspool.crash.builds import Builds, Placement
from unspool.crash.locate import Alternatives, Locator, is_exact_call
from unspool.crash.model import Assertion, Crash, Frame, LoadedImage, Location, Trace, printable
from unspool.crash.unwind import Unwinder
from unspool.elf.aliases import SEPARATOR
from unspool.elf.folded import Candidate
from unspool.errors import UserError

# The instructions with which a task gives up the CPU: ISB after pending PendSV, and ECALL.
_YIELDS = {"cortex-m": b"\xbf\xf3\x6f\x8f"} | dict.fromkeys(("riscv32", "riscv64"), b"\x73\0\0\0")


def in_common(alternatives: list[list[Location]]) -> list[Location]:
    """What holds whichever is true, as far in as the first place in which they differ."""
    common: list[Location] = []
    for places in zip(*map(reversed, alternatives), strict=False):
        first = places[0]
        if all(at == first for at in places):
            common.append(first)
            continue
        names = dict.fromkeys(at.function or "??" for at in places)
        file = first.file if all(at.file == first.file for at in places) else None
        line = first.line if file and all(at.line == first.line for at in places) else None
        common.append(Location(SEPARATOR.join(names), file, line))
        break
    return common[::-1]


class Resolved:
    """One crash's view of its builds."""

    def __init__(self, crash: Crash, builds: Builds, locator: Locator) -> None:
        placements = builds.place(crash)
        crash.images = [placement.loaded for placement in placements[: len(crash.images)]]
        self.crash, self.placements, self._builds, self._locator = (
            crash,
            placements,
            builds,
            locator,
        )
        self.found: dict[LoadedImage, Placement] = {}
        self._by_start = sorted(placements, key=lambda placement: placement.loaded.start)
        self._mask = crash.machine.word_mask if crash.machine else 2**64 - 1
        self.complaints = [p.complaint for p in placements if p.complaint]
        self.is_refused = not any(placement.build for placement in placements)
        for loaded in crash.found_images:
            self.place_found(loaded)
        # Equal for crashes in which an address means the same, unless it is in a found image.
        self.layout = tuple((p.build, p.loaded.start, p.bias) for p in placements)

    def place_found(self, loaded: LoadedImage) -> Placement:
        """A live report names more of them as it goes."""
        if loaded not in self.found:
            placement = self.found[loaded] = self._builds.place_found(self.crash, loaded)
            self.complaints += filter(None, [placement.complaint])
        return self.found[loaded]

    def placement_of(self, frame: Frame, address: int | None = None) -> Placement | None:
        """Only if its file has code at the frame, or at that address near it."""
        address = frame.address if address is None else address
        index = bisect_right(self._by_start, address, key=lambda p: p.loaded.start) - 1
        placement = self.place_found(frame.image) if frame.image else self._by_start[max(index, 0)]
        linked = address - placement.bias & self._mask
        build = placement.build
        return placement if build and build.image.holds_code(linked, linked + 1) else None

    def constant_text(self, address: int, is_literal: bool = False) -> str | None:
        """The string at an address, if a build has it and the program cannot have changed it."""
        images = (
            (at.build.image, address - at.bias & self._mask) for at in self.placements if at.build
        )
        found = (image.constant_text(linked, is_literal) for image, linked in images)
        return next((text for text in found if text is not None), None)

    def mark_yield(self, trace: Trace) -> None:
        """A task that has yielded is at that call, and not at the line that it will go on with."""
        machine = self.crash.machine
        frame = next((line for line in trace.lines if isinstance(line, Frame)), None)
        at = self.placement_of(frame, frame.pc - 1) if frame and trace.task else None
        if machine and frame and at and at.build and not frame.is_return_address:
            end = frame.pc - at.bias & self._mask
            instruction = _YIELDS.get(machine.name)
            frame.is_return_address = at.build.image.read_code(end - 4, end) == instruction

    def _candidates(self, frame: Frame) -> list[Candidate]:
        placement = self.placement_of(frame) if frame.pc or frame.image else None
        if not placement or not placement.build:
            return []
        return self._locator.candidates(
            placement.build, frame.address - placement.bias & self._mask
        )

    @cached_property
    def _narrowed(self) -> dict[int, list[Candidate]]:
        """By the id of each frame whose code is shared: the functions that its caller leaves."""
        narrowed: dict[int, list[Candidate]] = {}
        for trace in self.crash.traces:
            for caller, frame in pairwise(reversed(trace.lines)):
                if not (isinstance(frame, Frame) and isinstance(caller, Frame)):
                    continue
                is_call = caller.is_return_address and caller.number == frame.number + 1
                candidates, placement = self._candidates(frame), self.placement_of(caller)
                if len(candidates) > 1 and is_call and not caller.is_uncertain and placement:
                    callers = narrowed.get(id(caller)) or self._candidates(caller)
                    linked = caller.pc - placement.bias & self._mask
                    narrowed[id(frame)] = self._locator.called(candidates, callers, linked)
        return narrowed

    def is_shared(self, frame: Frame) -> bool:
        """Whether its address alone leaves its function in doubt."""
        return len(self._candidates(frame)) > 1

    def alternatives(self, frame: Frame) -> list[list[Location]]:
        """The locations for each function that the frame may be in. There is always one."""
        candidates = self._candidates(frame)
        if len(candidates) > 1:
            candidates = self._narrowed.get(id(frame), candidates)
        distinct = dict.fromkeys(tuple(self._locator.locations(each)) for each in candidates)
        return [list(chain) for chain in distinct if chain] or [[Location(frame.device_name)]]

    def locations(self, frame: Frame) -> list[Location]:
        """Inlined functions first. The last is the frame's own, and there is always one."""
        return in_common(self.alternatives(frame))

    def tail_calls(self, callee: Frame, caller: Frame) -> list[Alternatives]:
        """What is proved to be missing between two frames that have no line between them."""
        at = self.placement_of(callee) if is_exact_call(callee, caller) else None
        if not at or not at.build or at is not self.placement_of(caller):
            return []
        linked = callee.address - at.bias & self._mask, caller.pc - at.bias & self._mask
        return self._locator.tail_calls(at.build, *linked)


class Resolver(ExitStack):
    """Keep one for many crashes: it remembers what it has read from each build."""

    def __init__(
        self, builds: Builds, symboliser: str | None = None, needs_lines: bool = True
    ) -> None:
        super().__init__()
        self._builds, self._unwinder = builds, Unwinder()
        self._locator = Locator(symboliser, self, needs_lines)

    @property
    def complaints(self) -> list[str]:
        """Of the debug information that has been read so far."""
        return list(self._locator.complaints.values())

    def resolve(self, crash: Crash) -> Resolved:
        """Fills in the traces that the device left to the host."""
        resolved = Resolved(crash, self._builds, self._locator)
        try:
            asserted = self._unwinder.unwind(crash, resolved.placements)
        except UserError as error:
            resolved.complaints.append(printable(str(error)))
            resolved.is_refused |= not crash.traces[0].frames
            return resolved
        for trace in crash.traces[1:]:
            resolved.mark_yield(trace)
        if asserted and (at := resolved.locations(asserted)[0]).file and at.line:
            crash.assertion = Assertion(at.file, at.line)
        return resolved
