"""A crash, whether it came from a record or from a printed report. Every string here is safe to
show: the readers pass what the device sent through `printable`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from unspool.errors import UserError
from unspool.generated import items as phrases
from unspool.machines import Machine
from unspool.stacks import Stack as Stack
from unspool.stacks import Switch

MAX_ITEMS = 200_000
RECENT_IMAGES = 8  # the device names an image again once it is no longer among so many

# The name of each unspool_found_by, as the JSON has it.
FOUND_BY = dict(enumerate(("context", "table", "signal frame", "trap frame", "hook", "lost")))
FOUND_BY |= dict(
    enumerate(("wild call", "leaf", "frame pointer", "stack scan", "doubtful row"), 16)
)
# A report does not say how an exact frame was found. This one may have lost the mark of a guess.
DAMAGED_LOG = "damaged log"


def printable(text: str) -> str:
    """Escapes whatever could move a cursor, start a line or close a quotation."""
    if text.isprintable() and '"' not in text:
        return text
    return "".join("\\x22" if c == '"' else c if c.isprintable() else ascii(c)[1:-1] for c in text)


SHORT_ID = 8  # digits of a build ID, as a report has them
DEVICE, VERSION = "device", "version"  # the facts that mean something to the tool
RESET = ("reset",)  # the kinds of an event that was recorded at the next boot, with no trace


@dataclass(slots=True)
class Event:
    kinds: tuple[str, ...]
    sequence: int
    cpu: int
    clock: str | None
    microseconds: int | None
    message: str | None

    @property
    def kind(self) -> str:
        return phrases.PLUS.join(self.kinds)


@dataclass(slots=True)
class Assertion:
    file: str
    line: int


@dataclass(slots=True)
class Label:
    text: str


@dataclass(slots=True)
class Origin:
    kind: str
    id: int
    name: str | None


@dataclass(slots=True)
class Fact:
    name: str
    value: str


@dataclass(slots=True)
class Tally:
    """What an archive knows of a record. A count that is full may be too low."""

    number: int  # 0 if it has none
    repeats: int
    unsaved: int  # other crashes, which found no room
    is_repeats_full: bool = False
    is_unsaved_full: bool = False


@dataclass(frozen=True, slots=True)
class Cause:
    text: str | None = None
    summary: str | None = None  # without addresses and status bits
    may_be_deliberate: bool = False  # as when an assert ends in a breakpoint


@dataclass(frozen=True, slots=True)
class LoadedImage:
    build_id: str | None  # a report has only its start
    start: int
    size: int | None
    bias: int
    name: str | None


@dataclass(frozen=True, slots=True)
class FoundImage:
    """One that the device found at run time. It serves only the trace that names it, since the
    same address may mean something else in another process."""

    loaded: LoadedImage


@dataclass(slots=True)
class Cpu:
    """Another than the event's."""

    number: int
    has_answered: bool
    stack: str | None


@dataclass(slots=True)
class Task:
    id: int
    name: str | None
    state: str
    stack_size: int | None
    stack_used: int | None
    stack_peak: int | None


@dataclass(slots=True)
class Wait:
    """What the task before it is blocked on."""

    kind: str
    object: int | None
    name: str | None
    holder: int | None  # a task's ID
    holder_name: str | None
    has_timeout: bool


@dataclass(slots=True)
class Frame:
    number: int
    pc: int
    is_return_address: bool
    found_by: str | None  # a report tells only of guesses and of a lost PC
    is_uncertain: bool
    device_name: str | None = None
    device_offset: int | None = None  # of the PC, in the function of that name
    # What a decoded line must add, so that a second reading knows which address to look up.
    remark: str = field(default="", compare=False)
    image: LoadedImage | None = None  # if it lies in a FoundImage

    @property
    def address(self) -> int:
        """A call may be a function's last instruction, so its return address may be in another."""
        return self.pc - self.is_return_address


@dataclass(slots=True)
class Note:
    """Any other line of a report, in the report's words."""

    # In a trace: overflow, trap, switch, foreign, repeat, omission, error, gap or host.
    # Outside any: dump, alarm if something went wrong with the dump, or damage to a task list.
    kind: str
    text: str
    period: int = 0  # of a repeat: how many of the frames before it make one turn


@dataclass(slots=True)
class End:
    verdict: str
    code: str


@dataclass(slots=True)
class Scan:
    """The words that the device looked at for an outline, from `start` upwards."""

    start: int
    end: int | None = None  # by default, that of the first stack that ends above `start`


@dataclass(slots=True)
class Outline:
    """What the device kept in place of a trace. A word that it scanned and did not keep was
    dropped. Nothing is known of any other."""

    # As the fault entry had them. So on Cortex-M the PC is EXC_RETURN, unless it is an assert's.
    registers: dict[int, int] = field(default_factory=dict)
    words: dict[int, int] = field(default_factory=dict)  # by address
    # Words that may be a saved status register. They have only the bits that give the mode.
    modes: dict[int, int] = field(default_factory=dict)
    scans: list[Scan] = field(default_factory=list)
    stacks: list[Stack] = field(default_factory=list)  # those that the ELF file may not show
    # Filled in by the unwinder: all that was scanned, and every stack that is known.
    covered: list[range] = field(default_factory=list)
    switch: Switch | None = None


@dataclass(slots=True)
class SavedTimeline:
    """Its parts, which are read only if they are shown: each piece, its number and its bytes."""

    occasion: int
    pieces: list[tuple[int, int, bytes]] = field(default_factory=list)


Head = Event | Assertion | Label | Origin | Cause | LoadedImage | Fact | Tally
Item = Head | Cpu | Task | Wait | FoundImage | Frame | Note | End


@dataclass(slots=True)
class Trace:
    task: Task | None  # the event's own has neither this nor `cpu`
    lines: list[Frame | Note] = field(default_factory=list)
    end: End | None = None
    registers: dict[int, dict[int, int]] = field(default_factory=dict)  # by frame, then by number
    floats: dict[int, dict[int, int]] = field(default_factory=dict)  # the same: S0 to S31, FPSCR
    wait: Wait | None = None
    outline: Outline | None = None  # of a task. The event's own is the crash's
    cpu: Cpu | None = None
    images: list[FoundImage] = field(default_factory=list)
    is_absent: bool = False  # a reset has none, and neither has a timeline that is alone

    @property
    def frames(self) -> list[Frame]:
        return [line for line in self.lines if isinstance(line, Frame)]

    @property
    def lacks_its_end(self) -> bool:
        """A task that is not parked has no trace at all, and neither has a silent CPU."""
        is_due = self.cpu.has_answered if self.cpu else not (self.task or self.is_absent)
        return not self.end and (is_due or bool(self.lines))

    def image_at(self, address: int) -> LoadedImage | None:
        recent = (found.loaded for found in reversed(self.images[-RECENT_IMAGES:]))
        return next((i for i in recent if 0 <= address - i.start < (i.size or 0)), None)


@dataclass(slots=True)
class Crash:
    source: str
    is_record: bool
    machine: Machine | None = None
    event: Event | None = None
    assertion: Assertion | None = None
    label: Label | None = None
    origin: Origin | None = None
    cause: Cause | None = None
    images: list[LoadedImage] = field(default_factory=list)
    traces: list[Trace] = field(default_factory=lambda: [Trace(None)])
    notes: list[Note] = field(default_factory=list)  # those outside any trace
    withheld: tuple[str, ...] = ()  # registers of the first frame; only a record's are noted
    later_events: int | None = None  # only a report that was printed from a store has it
    facts: dict[str, str] = field(default_factory=dict)
    tally: Tally | None = None
    checksum: int | None = None  # a record's CRC
    was_also_live: bool = False  # a record or its reprint, which its log has as it happened too
    memory: list[tuple[int, bytes]] = field(default_factory=list)
    outline: Outline | None = None
    timeline: SavedTimeline | None = None
    # Fills in `memory` and the traces' registers. Few crashes need that, and it is half the work.
    read_state: Callable[[], None] = lambda: None
    item_count: int = 0
    binary: bytes = b""  # the record, if it did not come as lines

    def add(self, item: Item) -> None:
        self.item_count += 1
        if self.item_count > MAX_ITEMS:
            raise UserError(f"the crash has more than the limit of {MAX_ITEMS:,} lines")
        trace = self.traces[-1]
        match item:
            case Frame():
                item.image = trace.image_at(item.address) if trace.images else None
                trace.lines.append(item)
            case Note():
                is_outside = trace.end or item.kind in ("dump", "alarm", "damage")
                (self.notes if is_outside else trace.lines).append(item)
            case End():
                trace.end = trace.end or item
            case Task():
                self.traces.append(Trace(item))
            case Cpu():
                self.traces.append(Trace(None, cpu=item))
            case FoundImage():
                trace.images.append(item)
            case Wait():
                trace.wait = item
            case LoadedImage():
                self.images.append(item)
            case Event():
                self.event, trace.is_absent = item, item.kinds == RESET
            case Fact():
                self.facts.setdefault(item.name, item.value)
            case Tally():
                self.tally = item
            case Assertion():
                self.assertion = item
            case Label():
                self.label = item
            case Origin():
                self.origin = item
            case Cause():
                self.cause = item

    def items(self) -> list[Item]:
        """In the order in which they are shown."""
        head = (self.event, self.assertion, self.label, self.origin, self.cause, *self.images)
        body = (i for t in self.traces for i in (t.cpu, t.task, t.wait, *t.images, *t.lines, t.end))
        facts = (Fact(name, value) for name, value in self.facts.items())
        return [item for item in (*head, *facts, self.tally, *body, *self.notes) if item]

    @property
    def is_live(self) -> bool:
        """Whether it is a report that was printed as it happened, and not from a store."""
        return not (self.is_record or self.tally) and self.later_events is None

    @property
    def is_only_timeline(self) -> bool:
        """Such a record is no crash: it was drained, or goes with a printed report."""
        return not self.event and self.traces[0].is_absent

    @property
    def found_images(self) -> list[LoadedImage]:
        return list(dict.fromkeys(found.loaded for trace in self.traces for found in trace.images))

    def show(self, address: int) -> str:
        digits = 2 * self.machine.word_size if self.machine else 8
        return f"0x{address:0{digits}x}"


@dataclass(slots=True)
class Problem:
    """Something wrong with one piece of the input. The rest is still read."""

    source: str
    text: str
    is_elf: bool = False  # the input is a build, which may share a folder with the crashes

    def __str__(self) -> str:
        return f"{self.source}: {self.text}"


@dataclass(frozen=True, slots=True)
class Location:
    function: str | None
    file: str | None = None
    line: int | None = None
