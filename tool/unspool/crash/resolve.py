"""Joins a crash to its builds."""

from bisect import bisect_right
from contextlib import ExitStack

from unspool.crash.builds import Builds, Placement
from unspool.crash.gdb import Gdb, wants_unwinding
from unspool.crash.locate import Locator
from unspool.crash.model import Crash, Frame, Location
from unspool.errors import UserError

MAX_HOST_UNWINDS = 1024  # in one crash


class Resolved:
    """One crash's view of its builds."""

    def __init__(self, crash: Crash, placements: list[Placement], locator: Locator) -> None:
        self.crash, self.placements, self._locator = crash, placements, locator
        self._by_start = sorted(placements, key=lambda placement: placement.loaded.start)
        self._mask = crash.machine.word_mask if crash.machine else 2**64 - 1
        self.complaints = [p.complaint for p in placements if p.complaint]
        self.is_refused = not any(placement.build for placement in placements)
        # Equal for crashes in which an address means the same.
        self.layout = tuple((p.build, p.loaded.start, p.bias) for p in placements)

    def placement_at(self, address: int) -> Placement | None:
        """Only if its file has code there."""
        index = bisect_right(self._by_start, address, key=lambda p: p.loaded.start) - 1
        placement = self._by_start[max(index, 0)]
        linked = address - placement.bias & self._mask
        build = placement.build
        return placement if build and build.image.holds_code(linked, linked + 1) else None

    def locations(self, frame: Frame) -> list[Location]:
        """Inlined functions first. The last is the frame's own, and there is always one."""
        placement = self.placement_at(frame.address) if frame.pc else None
        if not placement or not placement.build:
            return [Location(frame.device_name)]
        address = frame.address - placement.bias & self._mask
        return self._locator.locate(placement.build, address) or [Location(frame.device_name)]


class Resolver(ExitStack):
    def __init__(
        self, builds: Builds, symboliser: str | None, gdb: str | None, needs_lines: bool
    ) -> None:
        super().__init__()
        self._builds = builds
        self._locator, self._gdb = Locator(symboliser, self, needs_lines), Gdb(gdb, self)

    def resolve(self, crash: Crash) -> Resolved:
        resolved = Resolved(crash, self._builds.place(crash), self._locator)
        bare = [trace for trace in crash.traces if wants_unwinding(crash, trace)]
        for trace in bare[:MAX_HOST_UNWINDS]:
            assert crash.machine
            placement = resolved.placement_at(trace.registers[0][crash.machine.pc])
            placement = placement or resolved.placements[0]
            try:
                if placement.build:
                    self._gdb.unwind(crash, trace, placement)
            except (UserError, OSError) as error:
                resolved.complaints.append(str(error))
                break
        return resolved
