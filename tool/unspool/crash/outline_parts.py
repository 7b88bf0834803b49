"""The parts that only an outline has. docs/record-format.md describes them."""

from dataclasses import replace

from unspool import leb128
from unspool.crash import causes
from unspool.crash.model import MAX_ITEMS, Crash, Event, LoadedImage, Outline, Scan
from unspool.crash.parts import Fields
from unspool.errors import UserError
from unspool.generated import items
from unspool.machines import Machine
from unspool.stacks import Stack, Switch

TAGS = items.OUTLINE_PART, items.WORDS_PART, items.STACK_PART, items.SWITCH_PART
ID_SIZE = 8
KINDS = 4
MAX_STACKS = 64


class OutlineReader:
    def __init__(self, crash: Crash, machine: Machine) -> None:
        self._crash, self._machine = crash, machine
        self._own = self._outline = Outline()  # the event's, and the one that is being read
        self._registers: dict[int, int] | None = self._own.registers  # until a mark
        self._withheld: list[int] = []
        self._last_code = self._count = 0
        # Of the next word: a register's number until the first mark, and then an address.
        self._position, self._is_piece = 0, False

    def read(self, tag: int, data: bytes) -> None:
        if tag == items.STACK_PART:
            self._stack(Fields(data, self._machine.word_mask))
            return
        if tag == items.SWITCH_PART:
            fields = Fields(data, self._machine.word_mask)
            start, size, sp = (fields.number() for _ in range(3))
            self._own.switch = Switch(range(start, start + size), sp)
            return
        if tag == items.OUTLINE_PART:
            build_id, data = data[:ID_SIZE], data[ID_SIZE:]
            self._crash.add(LoadedImage(build_id.hex() if any(build_id) else None, 0, 0, 0, None))
        self._words(data)

    def _stack(self, fields: Fields) -> None:
        if len(self._outline.stacks) == MAX_STACKS:
            raise UserError(f"the outline has more than the limit of {MAX_STACKS} stacks")
        start, size, link, entry_sp = (fields.number() for _ in range(4))
        self._outline.stacks.append(Stack(fields.text(), start, start + size, link, entry_sp))

    def _words(self, data: bytes) -> None:
        mask, size = self._machine.word_mask, self._machine.word_size
        at = 0
        while at < len(data):
            head, at = leb128.read(data, at, True)
            value, at = leb128.read(data, at, True)
            dropped, kind = divmod(head, KINDS)
            self._count += 1
            if self._count > MAX_ITEMS:
                raise UserError(f"the outline has more than the limit of {MAX_ITEMS:,} words")
            if kind == items.CODE_WORD:
                value = self._last_code = self._last_code + value & mask
            value &= mask
            if dropped == items.CONTEXT_MARK:
                self._begin_context()
            elif dropped < 0:
                self._mark(dropped, value)
            elif self._registers is not None:
                self._register(self._registers, self._position + dropped, kind, value)
            else:
                outline = self._outline
                address = self._position + dropped * size & mask
                (outline.modes if kind == items.MASKED_WORD else outline.words)[address] = value
                self._position = address + size
                if self._is_piece:
                    outline.scans[-1].end = self._position

    def _begin_context(self) -> None:
        """The registers of the last task, or before any task those behind the context switch."""
        trace, self._position = self._crash.traces[-1], 0
        if trace.task:
            self._outline = trace.outline = Outline()
            self._registers = self._outline.registers
        else:
            self._registers = self._own.switch.registers if self._own.switch else {}

    def _mark(self, mark: int, address: int) -> None:
        """In an RTOS's outline, a scan is of the stack before it, however far below it starts."""
        outline, self._registers = self._outline, None
        self._position, self._is_piece = address, mark != items.SCAN_MARK
        outline.scans.append(Scan(address, address if self._is_piece else None))
        if not self._is_piece and outline.stacks and (outline.switch or outline is not self._own):
            stack = outline.stacks[-1]
            outline.scans[-1].end = stack.end
            outline.stacks[-1] = replace(stack, floor=min(address - 1, stack.start))

    def _register(self, registers: dict[int, int], number: int, kind: int, value: int) -> None:
        self._position = number + 1
        if kind != items.MASKED_WORD:
            if number < len(self._machine.arch.registers):
                registers[number] = value
        elif registers is self._own.registers:
            self._withheld.append(number)

    def close(self, is_cut: bool) -> None:
        """The traces are left for the host's walk."""
        crash, names = self._crash, self._machine.arch.registers
        # A task's line after the last scan shows that the cut came later.
        is_last = self._outline is (crash.traces[-1].outline if crash.traces[1:] else self._own)
        if is_cut and is_last and self._registers is None:
            self._outline.scans[-1].end = self._position
        crash.outline = self._own
        crash.withheld = tuple(names[n] for n in self._withheld if n < len(names))
        crash.add(crash.event or Event(("fault",), 1, 0, None, None, None))
        crash.add(causes.from_registers(self._machine, self._own.registers))
