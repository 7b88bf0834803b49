"""A record as an ELF core file, laid out as Linux writes one, since that is what GDB reads."""

import re
import struct
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from unspool.crash.model import Crash, Frame, Outline, Trace
from unspool.errors import UserError
from unspool.generated import riscv
from unspool.machines import Machine
from unspool.spans import Spans

ET_CORE, PT_LOAD, PT_NOTE, NT_PRSTATUS = 4, 1, 4, 1
NT_ARM_VFP, NT_GDB_TDESC = 0x400, 0xFF000000
FPSCR = 32  # its number among a trace's floats
MAX_SEGMENTS = 0xFFFE
GDB_LINE = 64
UNKNOWN = b"\x3f"  # each byte that an outline lacks. Zero would pass for a null pointer
MAX_FILLED = 64 << 20

# The register in each word of Linux's pr_reg. The library has none of those that are "-".
_RISCV = "pc " + " ".join(riscv.ARCH.registers[1:32])
_PR_REG = {
    "aarch64": " ".join(f"x{n}" for n in range(31)) + " sp pc spsr",
    "x86_64": "r15 r14 r13 r12 rbp rbx r11 r10 r9 r8 rax rcx rdx rsi rdi - rip cs rflags rsp"
    + " -" * 7,
    "cortex-m": " ".join(f"r{n}" for n in range(13)) + " sp lr pc xpsr -",
    "riscv32": _RISCV,
    "riscv64": _RISCV,
}


@dataclass
class Thread:
    name: str
    description: str
    registers: dict[int, int]
    floats: dict[int, int]


def unknown_word(crash: Crash) -> int:
    """What a core has for a register that the record lacks."""
    assert crash.machine
    return int.from_bytes(UNKNOWN * crash.machine.word_size) if crash.outline else 0


def _owner(crash: Crash, trace: Trace) -> str:
    if trace.cpu:
        return f"CPU {trace.cpu.number}"
    who = trace.task or crash.origin
    kind = "task" if trace.task or not crash.origin else crash.origin.kind
    named = f'{kind} "{who.name}"' if who and who.name else f"{kind} {who.id}" if who else ""
    return named if trace.task else "the event" + (f", in {named}" if named else "")


def _name(crash: Crash, trace: Trace, frame: int, is_last: bool) -> str:
    """The event's trace ends in the task that was running."""
    if trace.cpu:
        return f"CPU {trace.cpu.number}" + f" interrupted at frame {frame}" * bool(frame)
    running = [t.task for t in crash.traces if t.task and t.task.state == "running"]
    who = trace.task or (running[0] if frame and is_last and len(running) == 1 else None)
    if who:
        return who.name or f"task {who.id}"
    if crash.origin and not frame:
        return crash.origin.name or f"{crash.origin.kind} {crash.origin.id}"
    return f"interrupted at frame {frame}" if frame else "event"


def _contexts(trace: Trace, pc: int) -> dict[int, dict[int, int]]:
    """By frame: the first, and each after a crossing. With no registers saved, it has a PC."""
    contexts, is_context = {}, True
    for line in trace.lines:
        if isinstance(line, Frame):
            if is_context:
                contexts[line.number] = {} if line.found_by == "lost" else {pc: line.pc}
            is_context = False
        else:
            is_context |= line.kind in ("trap", "switch")
    return {
        n: contexts.get(n, {}) | trace.registers.get(n, {})
        for n in sorted({*contexts, *trace.registers})
    }


def threads(crash: Crash) -> list[Thread]:
    """GDB takes a thread's PC to be the next instruction to run. What follows a call may be another
    line or another function, so a return address is moved back into its call."""
    machine = crash.machine
    assert machine
    found: list[Thread] = []
    for trace in crash.traces:
        calls = {frame.number: frame.pc for frame in trace.frames if frame.is_return_address}
        contexts = _contexts(trace, machine.pc)
        for frame, registers in contexts.items():
            if frame in calls:
                registers[machine.pc] = calls[frame] - machine.arch.unit_bytes & machine.word_mask
            details = f", from frame #{frame}" if frame else ""
            details += "" if machine.sp in registers else " (only its PC was saved)"
            if crash.withheld and not found:
                how = "" if crash.outline else ", and so shown as zero"
                details += f" (withheld{how}: {' '.join(crash.withheld)})"
            name = _name(crash, trace, frame, is_last=frame == next(reversed(contexts)))
            floats = trace.floats.get(frame, {})
            found.append(Thread(name, _owner(crash, trace) + details, registers, floats))
    return found


def gdb_commands(core_threads: list[Thread]) -> str:
    """GDB reads no names from a core. A name comes from the device, so only plain text is kept."""
    names = (re.sub(r"[^\w .:/+-]", "_", thread.name, flags=re.ASCII) for thread in core_threads)
    lines = (f"thread apply {n} -q thread name {name}\n" for n, name in enumerate(names, 1))
    return "".join(lines)


def _note(owner: bytes, kind: int, data: bytes) -> bytes:
    header = struct.pack("<III", len(owner) + 1, len(data), kind)
    return header + owner + bytes(4 - len(owner) % 4) + data + bytes(-len(data) % 4)


def _floats_note(floats: dict[int, int]) -> bytes:
    """As Linux has it, with room for D16 to D31. In a thread with no note they are unavailable."""
    if len(floats) <= FPSCR:
        return b""
    values = struct.pack("<32I128xI", *(floats.get(n, 0) for n in range(FPSCR + 1)))
    return _note(b"LINUX", NT_ARM_VFP, values)


def _fpu_description() -> bytes:
    """Without it, GDB knows only the integer registers of a Cortex-M."""

    def registers(names: list[str], kind: str, bits: int = 32) -> str:
        return "".join(f'<reg name="{name}" bitsize="{bits}" type="{kind}"/>' for name in names)

    core = registers([f"r{n}" for n in range(13)], "uint32") + registers(["sp"], "data_ptr")
    core += registers(["lr"], "int") + registers(["pc"], "code_ptr") + registers(["xpsr"], "int")
    fpu = registers([f"d{n}" for n in range(16)], "ieee_double", 64) + registers(["fpscr"], "int")
    text = (
        '<?xml version="1.0"?><target><architecture>arm</architecture>'
        f'<feature name="org.gnu.gdb.arm.m-profile">{core}</feature>'
        f'<feature name="org.gnu.gdb.arm.vfp">{fpu}</feature></target>\0'
    )
    return _note(b"GDB", NT_GDB_TDESC, text.encode())


def _prstatus(machine: Machine, thread_id: int, registers: dict[int, int], unknown: int) -> bytes:
    named = {name: registers.get(n, unknown) for n, name in enumerate(machine.arch.registers)}
    words = [named.get(name, unknown) for name in _PR_REG[machine.name].split()]
    layout = "<32xI76x{}Q8x" if machine.word_size == 8 else "<24xI44x{}I4x"
    status = struct.pack(layout.format(len(words)), thread_id, *words)
    return _note(b"CORE", NT_PRSTATUS, status)


def joined(pieces: list[tuple[int, bytes]]) -> list[tuple[int, bytearray]]:
    segments: list[tuple[int, bytearray]] = []
    for address, data in sorted(pieces):
        overlap = segments[-1][0] + len(segments[-1][1]) - address if segments else -1
        if overlap >= 0:
            segments[-1][1].extend(data[overlap:])
        else:
            segments.append((address, bytearray(data)))
    return segments


def _segments(
    memory: list[tuple[int, bytes]], sps: list[int], filler: bytes
) -> list[tuple[int, bytearray]]:
    """GDB reads a stack by whole lines, and loses one that the core has only in part. So a stack is
    filled out, as far as the next thing that was saved."""
    segments, padding = joined(memory), []
    for n, (start, data) in enumerate(segments):
        end, nearest = start + len(data), bisect_left(sps, start)
        if nearest < len(sps) and sps[nearest] < end:
            below = segments[n - 1][0] + len(segments[n - 1][1]) if n else 0
            first, last = max(start - start % GDB_LINE, below), end + -end % GDB_LINE
            last = min(last, segments[n + 1][0]) if n + 1 < len(segments) else last
            padding += [(first, filler * (start - first)), (end, filler * (last - end))]
    segments = joined(memory + padding)
    if len(segments) >= MAX_SEGMENTS:
        raise UserError(f"the record has more than the limit of {MAX_SEGMENTS:,} ranges of memory")
    return segments


def _outlined(outlines: list[Outline], machine: Machine) -> list[tuple[int, bytes]]:
    """Every known stack is filled too, or GDB would read it from the zeros of the ELF file's .bss.
    So is each whole line that GDB reads around a kept word."""
    size = machine.word_size
    last = machine.word_mask + 1 - size
    words = {at: value for each in outlines for at, value in each.words.items() if at <= last}
    covered = (span for each in outlines for span in each.covered)
    lines = (range(at - at % GDB_LINE, at + size + -(at + size) % GDB_LINE) for at in words)
    filled = Spans([*lines, *covered]) & Spans([range(machine.word_mask + 1)])
    if filled.size > MAX_FILLED:
        raise UserError(f"the outline's stacks are larger than the limit of {MAX_FILLED >> 20} MiB")
    segments = [(span.start, bytearray(UNKNOWN) * len(span)) for span in filled]
    for address, value in words.items():
        start, data = segments[bisect_right(segments, address, key=lambda s: s[0]) - 1]
        data[address - start : address - start + size] = value.to_bytes(size, "little")
    return [(start, bytes(data)) for start, data in segments]


def _program_header(is_64: bool, kind: int, offset: int, address: int, size: int) -> bytes:
    flags, in_memory = (6, size) if kind == PT_LOAD else (0, 0)
    if is_64:
        return struct.pack("<IIQQQQQQ", kind, flags, offset, address, 0, size, in_memory, 1)
    return struct.pack("<8I", kind, offset, address, 0, size, in_memory, flags, 1)


def core_file(crash: Crash, core_threads: list[Thread]) -> bytes:
    machine = crash.machine
    assert machine
    is_64 = machine.word_size == 8
    unknown, numbered = unknown_word(crash), enumerate(core_threads, 1)
    has_fpu = machine.name == "cortex-m" and any(thread.floats for thread in core_threads)
    notes = b"".join(
        _prstatus(machine, n, t.registers, unknown) + _floats_note(t.floats) * has_fpu
        for n, t in numbered
    )
    notes += _fpu_description() * has_fpu
    sps = sorted(t.registers[machine.sp] for t in core_threads if machine.sp in t.registers)
    outlines = [o for o in (crash.outline, *(trace.outline for trace in crash.traces)) if o]
    memory = _outlined(outlines, machine) if outlines else crash.memory
    segments = _segments(memory, sps, UNKNOWN if crash.outline else b"\0")
    loads = ((PT_LOAD, address, bytes(data)) for address, data in segments)
    pieces = [(PT_NOTE, 0, notes), *loads]

    header = struct.Struct("<4sBBB9xHHI" + ("QQQ" if is_64 else "III") + "IHHH6x")
    entry_size = 56 if is_64 else 32
    identity = (b"\x7fELF", 1 + is_64, 1, 1, ET_CORE, machine.elf_machine, 1)
    table = [header.pack(*identity, 0, header.size, 0, 0, header.size, entry_size, len(pieces))]
    offset = header.size + entry_size * len(pieces)
    for kind, address, data in pieces:
        table.append(_program_header(is_64, kind, offset, address, len(data)))
        offset += len(data)
    return b"".join([*table, *(data for _, _, data in pieces)])
