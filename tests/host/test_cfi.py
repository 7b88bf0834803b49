"""The host's reading of CFI that is written out byte by byte."""

import pytest
from support import program_of, run, tool, unspool
from unspool.elf import cfi, symbols
from unspool.elf.cfi import Kind
from unspool.elf.image import Image

# A linker rewrites or refuses what it does not know in .eh_frame, so this has another name.
IMAGE = """
    .text
    .globl unspool_code_start
unspool_code_start: .skip 16
.irp name, before, subject, after
    .type \\name, %function; .size \\name, 16
\\name: .skip 16
.endr
    .data
    .balign 8
data: .quad 0
to_subject: .quad subject
to_middle: .quad subject + 8

.macro cie name, encoding, letters=zR, version=1
\\name: .long 2f - 1f
1:  .long 0
    .byte \\version; .asciz "\\letters"; .byte 4, 0x78, 30, 1, \\encoding, 0x0c, 31, 0
    .balign 8, 0
2:
.endm
.macro fde cie
    .long 2f - 1f
1:  .long 1b - \\cie
.endm
.macro plain name
    fde usual; .long \\name - ., 16; .byte 0, 0x41, 0x0e, 48; .balign 8, 0; 2:
.endm

    .section .frames, "a"
    .balign 8
unspool_eh_frame_start:
    cie usual, 0x1b
    plain before
    SUBJECT
    .balign 8, 0
2:  plain after
unspool_eh_frame_end:
"""


def image_with(subject, folder):
    (folder / "a.s").write_text(IMAGE.replace("SUBJECT", subject))
    flags = "-nostdlib", "-static", "-Wl,-e,0,-Ttext=0x1000,--build-id=none"
    run(tool("aarch64", "gcc"), *flags, folder / "a.s", "-o", folder / "a.elf")
    return Image(folder / "a.elf")


def with_instructions(instructions):
    return f"fde usual; .long subject - ., 16; .byte 0, {instructions}"


def rows_of_subject(image):
    _, subject, _ = cfi.read_functions(image)
    assert (subject.start, subject.end, cfi.unreadable(image)) == (0x1020, 0x1030, [])
    return {address - subject.start: row for address, row in subject.rows}


# The encoding; the function's start; its size; a location 8 bytes into it.
ENCODINGS = [
    (0x00, ".quad subject", ".quad", ".quad subject + 8"),
    (0x01, ".uleb128 0x1020", ".uleb128", ".uleb128 0x1028"),
    (0x02, ".short subject", ".short", ".short subject + 8"),
    (0x03, ".long subject", ".long", ".long subject + 8"),
    (0x09, ".sleb128 0x1020", ".sleb128", ".sleb128 0x1028"),
    (0x18, ".quad subject - .", ".quad", ".quad subject + 8 - ."),
    (0x1A, ".short subject - .", ".short", ".short subject + 8 - ."),
    (0x1B, ".long subject - .", ".long", ".long subject + 8 - ."),
    (0x1C, ".quad subject - .", ".quad", ".quad subject + 8 - ."),
    (0x23, ".long 0x20", ".long", ".long 0x28"),
    (0x33, ".long subject", ".long", ".long subject + 8"),
    (0x3B, ".long to_subject_from_data", ".long", ".long to_subject_from_data + 8"),
    (0x43, ".long subject", ".long", ".long 8"),
    (0x50, ".balign 8, 0; .quad subject", ".quad", ".balign 8, 0; .quad subject + 8"),
    (0x9B, ".long to_subject - .", ".long", ".long to_middle - ."),
]


@pytest.mark.parametrize(("encoding", "start", "size", "middle"), ENCODINGS)
def test_every_pointer_encoding_serves_an_fde_and_set_loc(encoding, start, size, middle, tmp_path):
    fde = f"cie own, {encoding}; fde own; {start}; {size} 16; .byte 0, 1; {middle}; .byte 0x0e, 32"
    data = image_with(f"to_subject_from_data = 0; {fde}", tmp_path).address_of("data")
    rows = rows_of_subject(image_with(f"to_subject_from_data = 0x1020 - {data}; {fde}", tmp_path))
    assert {offset: row.cfa_offset for offset, row in rows.items()} == {0: 0, 8: 32}


def test_the_vendors_instructions(tmp_path):
    advance_loc8 = "0x1d, 1, 0, 0, 0, 0, 0, 0, 0"
    instructions = f"0x2c, 0x2e, 8, {advance_loc8}, 0x2d, 0x2f, 29, 2, 0x41, 0x2b, 2, 4, 0x41"
    rows = rows_of_subject(image_with(with_instructions(f"{instructions}, 0x2b, 0, 0"), tmp_path))
    assert [row.is_signed for row in rows.values()] == [True, False, True, False]
    assert (list(rows), rows[4].rules) == ([0, 4, 8, 12], ((29, (Kind.OFFSET, 16)),))


def test_the_host_takes_just_the_opcodes_that_the_device_takes(tmp_path):
    """Each is followed by zeros, which serve as operands, and then as DW_CFA_nop."""
    opcodes = [opcode for opcode in range(0x40) if opcode not in (1, 0x0B)]
    fdes = "\n.balign 8, 0; 2:\n".join(
        f"fde usual; .long many + {16 * n} - ., 16; .byte 0, {opcode}; .skip 8"
        for n, opcode in enumerate(opcodes)
    )
    image = image_with(f".pushsection .text; many: .skip 1024; .popsection; {fdes}", tmp_path)
    starts = range(image.address_of("many"), 1 << 20, 16)[: len(opcodes)]
    frames = image.section(".frames")
    bounds = frames["sh_addr"], frames["sh_size"], 0, 0
    lines = "".join(f"{start}\n" for start in starts)
    found = run(program_of("host", "rows-aarch64"), image.path, *bounds, input=lines).stdout
    refused = [s for s, row in zip(starts, found.splitlines(), strict=True) if "ERR_" in row]
    assert [entry.span.start for entry in cfi.unreadable(image)] == refused
    assert 20 < len(refused) < 40


PLACED = ".long subject - ., 16; .byte 0"
UNREADABLE = {
    "subject: call frame instruction 0x3f is unknown": with_instructions("0x41, 0x3f"),
    "subject: it restores a state that was not remembered": with_instructions("0x0b"),
    "subject: an entry is cut short": with_instructions("0x0f, 100"),
    "subject: a number has no end": with_instructions("0x0e" + ", 0x80" * 11),
    "subject: DW_CFA_set_loc moves backwards": with_instructions("1; .long before - ."),
    "subject: augmentation 'zRX' is unknown": f"cie own, 0x1b, zRX; fde own; {PLACED}",
    "+0x48: CIE version 9 is unknown": f"cie own, 0x1b, zR, 9; fde own; {PLACED}",
    "+0x48: pointer encoding 0x07 is unknown": f"cie own, 7; fde own; {PLACED}",
    "+0x48: the base of its data-relative": "cie own, 0x33; fde own; .long 4, 16; .byte 0",
    "+0x30: its CIE pointer leads to no CIE": f"fde (usual+24); {PLACED}",
}


@pytest.mark.parametrize("message", UNREADABLE)
def test_an_entry_that_cannot_be_read_costs_only_its_function(message, tmp_path):
    image = image_with(UNREADABLE[message], tmp_path)
    functions = cfi.read_functions(image)
    assert [(f.start, f.rows[-1][1].cfa_offset) for f in functions] == [(0x1010, 48), (0x1030, 48)]
    (entry,) = cfi.unreadable(image)
    assert message in symbols.describe_unreadable(symbols.named_functions(image, functions), entry)
    assert message in unspool("unwind", image.path, "-o", tmp_path / "a.bin").stderr
