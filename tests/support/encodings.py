"""What instructions do according to llvm-objdump's text for them, to hold the decoders against."""

import re
from typing import NamedTuple

from unspool.generated.riscv import ARCH
from unspool.tables.derive.instruction import PC, TARGET, Flow, Operation

from support import run


class Summary(NamedTuple):
    written: frozenset  # the general registers, without a call's link register
    moved: frozenset  # (register, distance), for a base that is written back or an added constant
    target: int | None  # of a direct jump, from the instruction


def disassemble(triple, features, encodings, folder):
    """The bytes, address, mnemonic and operands of each that LLVM knows."""
    (folder / "code.bin").write_bytes(b"".join(encodings))
    (folder / "code.s").write_text('.incbin "code.bin"\n')
    run("llvm-mc-19", f"-triple={triple}", "-filetype=obj", "code.s", "-o", "code.o", cwd=folder)
    run("llvm-objcopy-19", "--strip-all", "code.o", cwd=folder)
    options = f"--triple={triple}", f"--mattr={features}", "--no-show-raw-insn", "-z"
    options += ("-Mno-aliases",) * triple.startswith("riscv")
    listing = run("llvm-objdump-19", "-d", *options, folder / "code.o").stdout
    lines = re.findall(r"^ *(\w+):\s+([a-z]\S*)\t?([^@<\n]*)", listing, re.M)
    known = {int(at, 16): (mnemonic, text.strip()) for at, mnemonic, text in lines}
    at = 0
    for encoding in encodings:
        if at in known:
            yield encoding, at, *known[at]
        at += len(encoding)


def summary_of(instruction):
    effects = [e for e in instruction.effects if e.operation != Operation.STORE]
    steps = [e for e in effects if e.operation == Operation.SET and e.source == e.register]
    is_direct = instruction.flow != Flow.NEXT and instruction.target[0] == PC
    return Summary(
        frozenset(e.register for e in effects) - {TARGET},
        frozenset((e.register, e.number) for e in steps if e.number),
        instruction.target[1] if is_direct else None,
    )


def _distance(text, at):
    return (int(text.split()[-1], 16) - at + (1 << 31)) % (1 << 32) - (1 << 31)


_ARM = {f"r{n}": n for n in range(13)} | {"sp": 13, "lr": 14}
_ARM_NO_RESULT = (
    r"cm[pn]|tst|teq|st(?!r?l?ex)|pl[di]|b[lx]|bf(?![ci])|tb[bh]|cb|msr|vl[sl]|aut|mcr|ldc|cdp|"
    r"v(ctp|msr|st|ld|push|pop|scclrm)|push"
)
_ARM_TWO_RESULTS = (
    r"ldr(ex)?d|ldaexd|[su]m(ull|lal|lsld|aal)|vmov|(asr|ls[lr]|[su]q?r?sh[lr])l|"
    r"vr?ml[as]l|vaddlv|cx\dd"
)


def arm_summary(mnemonic, text, at):
    name = mnemonic.partition(".")[0]
    operands = re.split(r", (?![^\[{]*[\]}])", text)
    listed = re.search(r"\{(.*)\}", text)
    names = listed[1].split(", ") if listed else []
    if re.match("ldm|pop|clrm", name):
        written = names
    elif re.match(_ARM_NO_RESULT, name):
        written = []
    elif re.match("v(shlc|[id]w?dup)", name):
        written = operands[1:2]
    elif name.startswith(("mrc", "mrrc")):
        written = operands
    elif name == "svc":
        written = ["r0", "r1", "r2", "r3"]
    else:
        results = operands[name.startswith("cx") :]
        has_two = re.match(_ARM_TWO_RESULTS, name) and results[0] in _ARM
        written = results[: 2 if has_two else 1]

    base, distance = None, 0
    size = sum(8 if n[0] == "d" else 16 if n[0] == "q" else 4 for n in names)
    if found := re.search(r"\[(\w+)(?:, #(\S+))?\]!", text):
        base, distance = found[1], size or int(found[2] or "0", 0)
    elif found := re.search(r"\[(\w+)\], #(\S+)", text):
        base, distance = found[1], int(found[2], 0)
    elif re.match("v?(push|pop)", name) or (listed and operands[0].endswith("!")):
        base = operands[0][:-1] if operands[0].endswith("!") else "sp"
        distance = -size if "push" in name or "db" in name else size
    moved = {(_ARM[base], distance)} if base in _ARM and distance else set()
    is_direct = re.fullmatch(r"(\w+, )*0x\w+", text) and not name.startswith("bf")
    return Summary(
        frozenset(_ARM[n] for n in (*written, base) if n in _ARM),
        frozenset(moved),
        _distance(text, at) if is_direct else None,
    )


RISCV = {name: n for n, name in enumerate(ARCH.registers[:32])}
_RISCV_NO_RESULT = (
    r"(c\.)?(f?s[bhwdq](sp)?|b(eq|ne|lt|ge)[uz]?|j|jr|jalr?)$|[sh]fence|[sh]inval|hsv|cbo|"
    r"(c\.)?ss(push|popchk)|th\.s[wd]d|cm\.push"
)


def riscv_summary(mnemonic, text, at):
    operands = text.split(", ")
    written, moved = operands[:1], set()
    if re.match(_RISCV_NO_RESULT, mnemonic):
        written = []
    elif mnemonic == "ecall" or mnemonic == "cm.mva01s":
        written = ["a0", "a1"]
    elif re.match(r"cm\.mvsa01|th\.l(wu?|d)d", mnemonic):
        written = operands[:2]
    if mnemonic.startswith(("cm.push", "cm.pop")):
        moved = {(2, int(operands[-1], 0))}
        last = re.search(r"s(\d+)\}", text)
        saved = ["ra", *(f"s{n}" for n in range(int(last[1]) + 1 if last else 0))]
        written = ["sp", *saved * ("pop" in mnemonic), *["a0"] * mnemonic.endswith("z")]
    elif re.fullmatch(r"(c\.)?addi(w|16sp)?", mnemonic) and operands[0] == operands[-2] != "zero":
        moved = {(RISCV[operands[0]], int(operands[-1], 0))} if int(operands[-1], 0) else set()
    is_direct = re.fullmatch(r"(c\.)?(b(eq|ne|lt|ge)[uz]?|j|jal)", mnemonic)
    return Summary(
        frozenset(RISCV[name] for name in written if RISCV.get(name)),
        frozenset(moved),
        _distance(text, at) if is_direct else None,
    )
