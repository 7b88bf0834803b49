"""Byte patterns for the few instructions that show where a stretch of code ends."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Endings:
    transfer: re.Pattern[bytes]  # matches before an unconditional jump, call, return or trap
    returns: re.Pattern[bytes]  # matches code that ends in an ordinary return
    returns_from_trap: re.Pattern[bytes]
    fill: re.Pattern[bytes]  # any amount of what assemblers and linkers align with


def _endings(transfer: bytes, returns: bytes, returns_from_trap: bytes, fill: bytes) -> Endings:
    last = rb"(?:%b)\Z"
    patterns = rb"(?=(%b))" % transfer, last % returns, last % returns_from_trap, b"(?:%b)*+" % fill
    return Endings(*(re.compile(pattern, re.S) for pattern in patterns))


_QUADRANT_1 = b"[%b]" % re.escape(bytes(range(1, 256, 4)))
_RISCV = _endings(
    # jal and jalr; ecall, ebreak, sret and mret; c.jr and c.jalr; c.j
    transfer=rb"[\x67\xe7\x6f\xef]...|\x73\0[\0\x10\x20][\0\x10\x30]|[\x02\x82][\x80-\x9f]|"
    + _QUADRANT_1
    + rb"[\xa0-\xbf]",
    returns=rb"\x82\x80|\x67\x80\0\0",
    returns_from_trap=rb"\x73\0\x20[\x10\x30]",
    fill=rb"\x13\0\0\0|[\0\x01]\0",
)

# By machine.
ENDINGS = {
    "aarch64": _endings(
        # b; bl; svc and brk; br, blr, ret and eret
        transfer=rb"...[\x14-\x17\x94-\x97\xd4\xd6\xd7]",
        returns=rb"(?:\xc0\x03|\xff[\x0b\x0f])\x5f\xd6",
        returns_from_trap=rb"(?:\xe0\x03|\xff[\x0b\x0f])\x9f\xd6",
        fill=rb"\x1f\x20\x03\xd5|\0{4}|\xd4{4}",
    ),
    "cortex-m": _endings(
        # bx, pop, bkpt, udf, svc and b; b.w and bl; pop.w; ldr pc
        transfer=rb".[\x47\xbd\xbe\xde-\xe7]|.[\xf0-\xf7].[\x90-\xff]|\xbd\xe8.[\x80-\xff]"
        rb"|.\xf8.[\xf0-\xff]",
        returns=rb"\x70\x47|.\xbd|\xbd\xe8.[\x80-\xff]",
        returns_from_trap=rb"(?!)",  # a handler returns as any function does
        fill=rb"\0\xbf|\xc0\x46|\xaf\xf3\0\x80|\0\0|\xd4\xd4|\xff\xff",
    ),
    "riscv32": _RISCV,
    "riscv64": _RISCV,
    "x86_64": _endings(
        # ret, iret and hlt; syscall, sysret, ud2 and sysexit; call and jmp, direct and indirect
        transfer=rb"[\xc3\xcb\xcf\xf4]|\xc2.\0|\x0f[\x05\x07\x0b\x35]|\xeb.|[\xe8\xe9]....|\xea.{6}"
        rb"|\xff(?:[\x15\x25]....|\x24.{5}|[\x10-\x2f\xd0-\xe7]|[\x50-\x67].)",
        returns=rb"\xc3",
        returns_from_trap=rb"\x48\xcf|\x48\x0f\x07",
        fill=rb"[\0\xcc]|[\x66\x2e]{0,7}"
        rb"(?:\x90|\x0f\x1f(?:\0|\x40\0|\x44\0\0|\x80\0{4}|\x84\0{5}))",
    ),
}
