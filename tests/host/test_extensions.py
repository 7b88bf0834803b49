"""The decoders on what Capstone does not know or mistakes, against llvm-objdump and clang's CFI."""

import random
import re
import struct

import pytest
from support import ROOT, encodings, run
from unspool.elf import cfi, riscv_isa
from unspool.elf.image import Image
from unspool.tables.derive import code, riscv, thumb
from unspool.tables.derive.instruction import TARGET, Flow, Operation
from unspool.tables.generate import Generator
from unspool.walk.calls import follows_call

STANDARD = "m a zba zbb zbc zbs zk zicond zicbom zimop zcmop zcb zawrs zabha h svinval"
# The bits of a word, the extensions, and the mnemonics that may stay undecoded.
RISCV_ISAS = {
    "zcmp": (32, f"{STANDARD} zca zcmp zcmt f zcf zfh zfa", "$"),
    "vectors": (64, f"{STANDARD} c f d v zvkned zvbb", "$"),
    "t_head": (
        64,
        "zca zcmp xtheadba xtheadbb xtheadmac xtheadmempair xtheadmemidx",
        r"th\.[ls]u?r?[bhwd]u?(i[ab])?$",
    ),
    "others": (32, "c zfinx zhinx xcvmem xcvbi xcvalu xwchc", r"cv\.|qk\."),
}


def riscv_encodings():
    generator = random.Random(1)
    masks = [~0, 0xFE0FFFFF, 0x41FFFFFF]  # many instructions need a field of zeros
    words = [generator.getrandbits(32) & generator.choice(masks) | 3 for _ in range(20_000)]
    halves = [half for half in range(1 << 16) if half & 3 != 3]
    halves = [h for h in halves if h & 0xE003 == 0xA002] + generator.sample(halves, 10_000)
    return [struct.pack("<H", h) for h in halves] + [
        struct.pack("<I", word) for word in words if word & 31 != 31
    ]


@pytest.mark.parametrize("name", RISCV_ISAS)
def test_riscv_instructions_do_what_llvm_says(name, tmp_path):
    bits, extensions, may_be_undecoded = RISCV_ISAS[name]
    features = ",".join(f"+{extension}" for extension in extensions.split())
    isa = riscv_isa.Isa(bits // 8, riscv_isa.parse(f"rv{bits}i_" + extensions.replace(" ", "_")))
    known = list(encodings.disassemble(f"riscv{bits}", features, riscv_encodings(), tmp_path))
    assert len(known) > 10_000
    for encoding, at, mnemonic, text in known:
        expected, found = (
            encodings.riscv_summary(mnemonic, text, at),
            riscv.instruction(encoding, isa),
        )
        if found.flow == Flow.UNDECODED:
            assert re.match(may_be_undecoded, mnemonic), (mnemonic, text)
        elif not (mnemonic == "c.lui" and text.endswith(" 0x0")):  # which is reserved
            assert encodings.summary_of(found) == expected, (mnemonic, text)
        place = re.search(r"(\S+)\(([a-y]\w+)\)$", text)
        for effect in found.effects if place else ():
            if effect.operation in (Operation.LOAD, Operation.STORE):
                assert effect[2:4] == (encodings.RISCV[place[2]], int(place[1], 0)), text

        # With no word of the extensions, it loses more but claims nothing else.
        blind = riscv.instruction(encoding, riscv_isa.Isa(bits // 8))
        if blind.flow != Flow.UNDECODED and blind != found:
            assert encodings.summary_of(blind).written >= expected.written, (mnemonic, text)
            assert not encodings.summary_of(blind).moved, (mnemonic, text)


# Parts of the 32-bit space that chance would seldom meet: a value, and the bits that may vary.
THUMB_CORNERS = [
    (0xE8000000, 0x17FFFFFF),
    (0xEC000E00, 0x13FFF1FF),  # MVE
    (0xEE800E00, 0x107FF1AF),  # its reductions
    (0xEE010F6E, 0x007EF081),  # VIDUP and VDDUP
    (0xFC801E00, 0x007FE1E1),  # VLD2, VLD4, VST2 and VST4
    (0xEA500000, 0x000FFFFF),  # long shifts, and CSEL
    (0xF000C001, 0x007F2FFE),  # loops
    (0xF000E001, 0x007F0800),
    (0xE89F0000, 0x0000DFFF),  # CLRM
    (0xFB500F00, 0x000FF01F),  # AUTG and BXAUT
    (0xFB60F000, 0x000F0F0F),  # PACG
    (0xF3AF800D, 0x00000032),  # PAC and its kin
]
# What the architecture calls unpredictable, and what only other profiles have.
UNPREDICTABLE = re.compile(
    r"(?!ldr(\.w)? |pop|ldm|mov |add )\S+ .*\bpc\b|.*pc(!|, #\S+\]!|\], )|ldrd.*\bpc|"
    r"(orrs|asrs|lsrs|lsls|rors|movs|rrxs)\S* .*\bsp\b|[su]qrsh[lr] |f(ld|st)m|"
    r"(ldc|stc|mcr|mrc|mrrc|cdp)\S* p1[0-5]|(ldc|stc|mcr|mrc|mrrc|cdp)\S* p[89]|"
    r"cx\dd?a? p\d, sp|cx\dd"
)


def thumb_encodings():
    generator = random.Random(1)
    halves = [h for h in generator.sample(range(0xE800), 5000) if h >> 8 != 0xBF]
    words = [
        value | generator.getrandbits(32) & mask
        for value, mask in THUMB_CORNERS
        for _ in range(min(20_000, 32 << mask.bit_count() // 2))
    ]
    return [struct.pack("<H", h) for h in halves] + [
        struct.pack("<HH", word >> 16, word & 0xFFFF) for word in words
    ]


@pytest.mark.parametrize("custom", ["", ",+cde" + "".join(f",+cdecp{n}" for n in range(8))])
def test_thumb_instructions_do_what_llvm_says(custom, tmp_path):
    features = f"+mve.fp,+fp64,+pacbti,+8msecext,+dsp{custom}"
    seen = set()
    for encoding, at, mnemonic, text in encodings.disassemble(
        "thumbv8.1m.main", features, thumb_encodings(), tmp_path
    ):
        line, instruction = f"{mnemonic} {text}", thumb.instruction(encoding)
        count = encoding[2] if re.match("v(ldm|stm|push|pop)", mnemonic) else None
        if UNPREDICTABLE.match(line) or count not in (None, text.count("s") + 2 * text.count("d")):
            continue
        expected, found = (
            encodings.arm_summary(mnemonic, text, at),
            encodings.summary_of(instruction),
        )
        seen.add(mnemonic.partition(".")[0])
        if instruction.flow == Flow.UNDECODED:  # with bits that should be zero
            assert mnemonic.startswith("vctp") and encoding[2:] != b"\x01\xe8", line
        elif re.search(r"^p\d|control|[mp]sp", text):  # it may lose more
            assert found.written >= expected.written and found.moved <= expected.moved, line
        elif instruction.flow != Flow.PADDING:
            moved = expected.moved if re.match("add|sub|movt", mnemonic) else found.moved
            assert found._replace(moved=moved) == expected, (line, encoding.hex())
    wanted = "dls wls le letp dlstp vctp csel clrm lsll pac pacbti pacg autg bxaut vldrw vst41"
    assert seen >= {*wanted.split(), "vaddv", "vmlalv", "vmaxv", "vshlc", "vidup", "vscclrm"}


def link(target, flags, source, folder, name="a.c"):
    (folder / name).write_text(source)
    options = "-g", "-nostdlib", "-fuse-ld=lld", "-Wl,-e,0", "-ffreestanding"
    run("clang-19", f"--target={target}", *flags.split(), *options, name, "-o", "a", cwd=folder)
    return Image(folder / "a")


def listing_of(image):
    """Each instruction's address and text."""
    options = ["--mattr=+mve.fp,+pacbti"] * (image.machine.name == "cortex-m")
    listing = run("llvm-objdump-19", "-d", "--no-show-raw-insn", *options, image.path).stdout
    found = re.findall(r"^ *(\w+):\s+([a-z].*)", listing, re.M)
    return {int(at, 16): " ".join(text.split()) for at, text in found}


def row_at(functions, address):
    (row,) = (r for f in functions for start, end, r in f.spans() if start <= address < end)
    return row


WORK = """
#define KEEP __attribute__((noinline))
volatile int sink;
KEEP int leaf(int n) { return sink + n; }
KEEP int one(int n) { int a = leaf(n); return leaf(a) + a + n; }
KEEP int many(int n, int m)
{
    int a = leaf(n), b = leaf(m), c = leaf(a), d = leaf(b);
    return leaf(c) + a * b + c * d + n * m;
}
KEEP int bytes(unsigned char *p, short *q)
{
    volatile int x[40]; x[p[1]] = q[1];
    p[2] = leaf(p[0]);
    return (unsigned char)(x[3] * p[3]);
}
KEEP int large(int n) { volatile char b[4400]; b[n] = 1; return leaf(b[2]) + 1; }
KEEP int dot(const short *a, const short *b, int n)
{
    volatile int x[4]; int s = 0;
    for (int i = 0; i < n; i++) s += a[i] * b[i]; x[n & 3] = s;
    return x[0];
}
KEEP void scale(int *restrict a, const int *b, int n)
{
    volatile int x[4];
    for (int i = 0; i < n; i++) a[i] = b[i] * 3; x[1] = n;
}
KEEP long long shift(long long v, int n)
{
    volatile int x[4]; x[0] = n;
    return (v << n) + (x[1] > 3 ? n + 1 : x[2]);
}
"""


@pytest.mark.parametrize(
    ("target", "flags", "uses"),
    [
        ("arm-none-eabi", "-O2 -mcpu=cortex-m55 -mfloat-abi=hard", "dlstp letp vldr vmla lsll"),
        ("arm-none-eabi", "-Os -mcpu=cortex-m85 -mbranch-protection=standard", "pacbti aut"),
        ("riscv32", "-Os -march=rv32imac_zba_zbb_zbs", "sh3add|sh2add"),
        ("riscv32", "-Os -march=rv32imac_zba_zbb_zcb_zcmp", r"cm\.push cm\.popret cm\.mv"),
        ("riscv32", "-Os -march=rv32imafc_zcb", "lbu"),
    ],
)
def test_rows_are_right_at_each_call_and_return(target, flags, uses, tmp_path):
    """clang's CFI is right at a call, and a plain return leaves nothing on the stack."""
    image = link(target, flags, WORK, tmp_path)
    listing, sp = listing_of(image), image.machine.sp
    assert all(any(re.match(use, text) for text in listing.values()) for use in uses.split())
    given, derived = cfi.read_functions(image), Generator(image).derivation.functions
    for address, text in listing.items():
        row = row_at(derived, address) if not text.startswith(("bmi", "unimp", "nop")) else None
        if re.match(r"(bl|jalr?) ", text):
            assert row == row_at(given, address), hex(address)
        elif text.startswith("cm.popret"):
            assert (row.cfa_column, row.cfa_offset) == (sp, int(text.split()[-1], 0)), hex(address)
        elif text in ("ret", "bx lr"):
            assert (row.cfa_column, row.cfa_offset) == (sp, 0), hex(address)


def test_right_cfi_stays_whether_or_not_the_image_names_its_extensions(tmp_path):
    source = WORK[: WORK.index("KEEP int bytes")]
    image = link("riscv32", "-Os -march=rv32imac_zcmp", source, tmp_path)
    assert any(text.startswith("cm.popret") for text in listing_of(image).values())
    run("llvm-objcopy-19", "-R", ".riscv.attributes", image.path, tmp_path / "bare")
    for each in (image, Image(tmp_path / "bare")):
        assert Generator(each).derivation.functions == cfi.read_functions(each)


def test_push_stores_each_register_where_clang_says(tmp_path):
    image = link("riscv64", "-Os -march=rv64imac_zcmp", WORK, tmp_path)
    pushes = [at for at, text in listing_of(image).items() if text.startswith("cm.push")]
    assert len(pushes) > 3
    for at in pushes:
        (push,) = riscv.decode(image.read_code(at, at + 2), at, 8, image).values()
        move, *stores = push.effects
        last = max(f.start for f in cfi.read_functions(image) if f.start <= at)
        (function,) = (f for f in cfi.read_functions(image) if f.start == last)
        slots = {column: rule.operand for column, rule in function.rows[-1][1].rules}
        assert {store.register: store.number + move.number for store in stores} == slots


def test_armv8_1_m_frames_with_no_cfi(tmp_path):
    """Each line has the bytes on the stack before it runs."""
    lines = [
        (0, "pac r12, lr, sp"),
        (0, "vstr fpcxtns, [sp, #-4]!"),
        (4, "push {r7, r12, lr}"),
        (16, "mov r7, sp"),
        (16, "vldrw.u32 q4, [r7, #-32]!"),
        (16, "mov sp, r7"),
        (48, "wls lr, r0, 2f"),
        (48, "1: vldrh.u32 q0, [r1], #8"),
        (48, "le lr, 1b"),
        (48, "2: it eq"),
        (48, "lslleq r0, r1, #3"),
        (48, "vld20.8 {q4, q5}, [r7]"),
        (48, "vld21.8 {q4, q5}, [r7]!"),
        (48, "mov sp, r7"),
        (16, "pop {r7, r12, lr}"),
        (4, "vscclrm {s0-s15, vpr}"),
        (4, "vldr fpcxtns, [sp], #4"),
        (0, "clrm {r1, r2, r3, apsr}"),
        (0, "bxaut r12, lr, sp"),
    ]
    source = ".type f, %function; f:\n" + "\n".join(text for _, text in lines) + "\n.size f, . - f"
    image = link("arm-none-eabi", "-mcpu=cortex-m85 -mfloat-abi=hard", source, tmp_path, "a.s")
    functions = Generator(image).derivation.functions
    rows = [row_at(functions, at) for at in listing_of(image)]
    assert [(row.cfa_column, row.cfa_offset) for row in rows] == [(13, size) for size, _ in lines]
    assert rows[8].rule(14) == (cfi.Kind.OFFSET, -8)


def test_a_zcmp_frame_with_no_cfi(tmp_path):
    lines = (
        "cm.push {ra, s0-s1}, -32",
        "cm.mvsa01 s0, s1",
        "lbu a0, 1(s0)",
        "cm.pop {ra, s0-s1}, 32",
    )
    source = ".type f, %function; f:\n" + "\n".join(lines) + "\nret\n.size f, . - f"
    image = link("riscv32", "-march=rv32imac_zcb_zcmp", source, tmp_path, "a.s")
    functions, addresses = Generator(image).derivation.functions, list(listing_of(image))
    rows = [row_at(functions, at) for at in addresses]
    assert [row.cfa_offset for row in rows] == [0, 32, 32, 32, 0]
    assert (rows[2].rule(1).operand, rows[2].rule(8).operand) == (-12, -8)
    assert code.disassembly(image, addresses[0], 2) == "bytes 66 b8"


def test_a_t_head_frame_with_no_cfi(tmp_path):
    lines = "addi sp, sp, -32; th.sdd s0, ra, (sp), 1, 4; li ra, 0; th.ldd s0, ra, (sp), 1, 4"
    source = f".type f, %function; f: {lines}; addi sp, sp, 32; ret; .size f, . - f"
    image = link("riscv64", "-march=rv64gc_xtheadmempair", source, tmp_path, "a.s")
    functions = Generator(image).derivation.functions
    rows = [row_at(functions, at) for at in listing_of(image)]
    assert [row.cfa_offset for row in rows] == [0, 32, 32, 32, 32, 0]
    assert rows[3].rule(1) == (cfi.Kind.OFFSET, -8)


TABLE_CALL = """
    .half 0xa082 # cm.jalt 32, or c.fsdsp ft0, 64(sp)
after: nop
    .balign 64
"__jvt_base$": .word 0
"""


@pytest.mark.parametrize(
    ("march", "is_call"),
    [("rv32imac_zcmt", True), ("rv32imafd_zca_zcmt", True), ("rv32imac", True), ("rv32gc", False)],
)
def test_a_table_call_is_a_call_unless_its_bits_may_be_a_store(march, is_call, tmp_path):
    image = link("riscv32", f"-march={march}", TABLE_CALL, tmp_path, "a.s")
    after = image.address_of("after")
    assert follows_call(image, after) == is_call

    probe = (
        "int f(void) { return unspool_arch_ends_in_call((unspool_code_unit[]){0, 0xa082} + 2); }"
    )
    folders = "core", "core/include", "arch/riscv", "arch/riscv/include"
    flags = f"-march={march}", "-O2", "-ffreestanding", *(f"-I{ROOT / f}" for f in folders)
    flags += "-include", "machine.h", "-S", "-o-", "-xc", "-"
    assert f"li\ta0, {is_call:d}" in run("clang-19", "--target=riscv32", *flags, input=probe).stdout

    (found,) = riscv.decode(b"\x82\xa0", after - 2, 4, image).values()
    if "zcmt" in march:
        entry = image.address_of("__jvt_base$") + 4 * 32
        assert (found.flow, found.target, found.effects[0].number) == (
            Flow.CALL,
            (TARGET, 0),
            entry,
        )
    else:
        assert found.flow == (Flow.UNDECODED if is_call else Flow.NEXT)


def test_a_mapping_symbol_says_what_the_bits_after_it_mean(tmp_path):
    marks = ['"$xrv32i2p1_f2p2_d2p2_c2p0"', '"$xrv32i2p1_zca1p0_zcmp1p0"', '"$x.9"']
    source = "".join(f"{mark}: fsd fa6, 48(sp)\n" for mark in marks)  # or cm.push {ra}, -16
    image = link("riscv32", "-march=rv32gc", "nop\n" + source, tmp_path, "a.s")
    starts = list(listing_of(image))[1:]
    store, push, either = (riscv.decode(image.read_code(a, a + 2), a, 4, image)[a] for a in starts)
    assert [effect[1:4] for effect in (store.effects[0], push.effects[0])] == [
        (-4, 2, 48),
        (2, 2, -16),
    ]
    assert either.flow == Flow.UNDECODED
