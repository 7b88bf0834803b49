"""What `unspool check` takes for instructions, and which of them it says the walk can leave."""

import re

import pytest
from support import run, section_range, tool, unspool
from support.small_image import SmallImage, checked

TARGETS = ["aarch64", "cortex-m4", "riscv32", "x86_64"]
# An instruction that touches no frame and its size, and a return and its size.
STEP = {
    "aarch64": ("add x0, x0, 1", 4, "ret", 4),
    "cortex-m4": ("adds r0, 1", 2, "bx lr", 2),
    "riscv32": ("addi a0, a0, 1", 2, "ret", 2),
    "x86_64": ("inc %eax", 2, "ret", 1),
}
targets = pytest.mark.parametrize("target", TARGETS)


def routine(target, name, count):
    """A label's text, and the bytes of its instructions."""
    step, size, back, back_size = STEP[target]
    return f"{name}:\n.rept {count}\n{step}\n.endr\n{back}\n", count * size + back_size


def named(findings):
    found = (f for name, f in findings.items() if name != "no-header")
    return {function for finding in found for function in finding["functions"]}


def typed_bytes(target, image):
    listing = run(tool(target, "readelf"), "-sW", image).stdout
    return sum(int(size, 0) for _, size in set(re.findall(r"(\w+) +(\w+) FUNC", listing)))


@targets
def test_assembly_that_has_only_labels_counts_and_is_named(target, tmp_path):
    (first, size), (second, more) = routine(target, "shared", 2000), routine(target, "local", 500)
    assembly = f".global shared\n{first}.balign 1024\n{second}.balign 4096"
    image = SmallImage(target, assembly=assembly).build(tmp_path)
    report, findings = checked(image)
    assert findings["low-coverage"]["functions"] == ["shared", "local"]
    typed = typed_bytes(target, image)  # with Thumb's literal pools
    assert report["coverage"] == pytest.approx(typed / (typed + size + more), abs=0.015)


@targets
def test_constants_and_padding_in_text_are_not_code(target, tmp_path):
    source = """const short table[600] = {1, 0x8082, 0xc3c3, 0x4770};
        const char *volatile text; volatile double real;"""
    calls = 'sink = table[sink]; text = "going on for a long while"; text = "of"'
    in_text = """. = ALIGN(4096); rodata_start = .; *(.rodata.*.str*) numbers = .; LONG(0x12345678)
        *(.rodata .rodata.* .srodata*) . += 100; etext = .;"""
    program = SmallImage(target, source=source, calls=calls, in_text=in_text)
    report, findings = checked(program.build(tmp_path))
    assert len(section_range(tmp_path / "image.elf", ".rodata")) == 0
    assert (report["coverage"], named(findings)) == (1, set())


@targets
def test_strings_that_follow_a_label_are_not_its_code(target, tmp_path):
    text, size = routine(target, "last", 20)
    source, calls = "const char *volatile text;", f'text = "{"a long line, " * 300}"'
    assembly = f'.section .last, "ax"\n.global last\n{text}'
    program = SmallImage(
        target, source=source, calls=calls, assembly=assembly, in_text="*(.last) *(.rodata*.str*)"
    )
    report, findings = checked(image := program.build(tmp_path))
    assert named(findings) == {"last"}
    assert 1 - report["coverage"] == pytest.approx(size / typed_bytes(target, image), rel=0.15)


@targets
def test_derived_rows_count_only_where_they_are_linked(target, tmp_path):
    program = SmallImage(target, assembly=".global bare\n" + routine(target, "bare", 3000)[0])
    for without in (program, program.replace(compact=True, tool_flags=("--no-derive",))):
        assert checked(without.build(tmp_path))[0]["coverage"] < 0.7
    report, findings = checked(program.replace(compact=True).build(tmp_path))
    assert (report["coverage"] > 0.99, findings) == (True, {})


def test_compact_tables_that_the_configuration_does_not_use_count_for_nothing(tmp_path):
    assembly = ".global bare\n.type bare, %function\n" + routine("cortex-m4", "bare", 10)[0]
    program = SmallImage(assembly=assembly)
    image = program.build(tmp_path)
    unspool("unwind", image, "-o", tmp_path / "tables.c")
    assignments = "SECTIONS { INCLUDE flash/unspool-tables.ld }"
    program.replace(assignments=assignments, ldflags=("tables.c",)).build(tmp_path)
    assert len(section_range(image, ".unspool_tables")) > 100
    assert checked(image)[1]["no-cfi"]["functions"] == ["bare"]


def test_an_fde_that_ends_early_or_has_no_cfa_is_noticed(tmp_path):
    assembly = """.global short_fde
        short_fde: .cfi_startproc; .rept 9; inc %eax; .endr; .cfi_endproc; inc %eax; ret
        .size short_fde, . - short_fde; .type short_fde, @function
        .global no_cfa
        no_cfa: .cfi_startproc simple; ret; .cfi_endproc"""
    findings = checked(SmallImage("x86_64", assembly=assembly).build(tmp_path))[1]
    assert findings["no-cfi"]["functions"] == ["short_fde", "no_cfa"]


START = ".global reset\nreset: bl main\nspin: b spin\nhelper: bx lr"


def test_the_entry_point_needs_no_cfi_once_a_root_is_declared(tmp_path):
    program = SmallImage(assembly=START, entry="reset")
    assert named(checked(program.build(tmp_path))[1]) == {"helper"}
    without = program.replace(region_count="0")
    assert named(checked(without.build(tmp_path))[1]) == {"reset", "spin", "helper"}


REGIONS = [
    "UNSPOOL_TRAP_STUB(odd, odd_end, &layout)",
    "UNSPOOL_ROOT_RANGE(odd, odd_end)",
    "UNSPOOL_TRAMPOLINE(odd, odd_end)",
    "UNSPOOL_RETURN_TRAMPOLINE(odd, odd_end, undo)",
    "UNSPOOL_CUSTOM_CODE(odd, odd_end, step)",
]
DECLARATIONS = """extern const char odd[], odd_end[];
    static const unspool_trap_layout layout = {.size = 16};
    bool undo(void *context, unspool_word sp, unspool_word *pc) { return false; }
    bool step(void *context, unspool_regs *regs) { return false; }"""


def with_region(target, region, **members):
    assembly = f".global odd\n.global odd_end\n{routine(target, 'odd', 3000)[0]}odd_end:\n"
    assembly += routine(target, "beyond", 1)[0]
    return SmallImage(target, source=DECLARATIONS, assembly=assembly, regions=region, **members)


@pytest.mark.parametrize("region", REGIONS, ids=lambda region: region.partition("(")[0])
@pytest.mark.parametrize("target", ["cortex-m4", "x86_64"])
def test_a_region_covers_its_own_code_and_no_more(target, region, tmp_path):
    report, findings = checked(with_region(target, region).build(tmp_path))
    assert (report["coverage"] > 0.99, named(findings)) == (True, {"beyond"})


def test_regions_are_found_if_the_configuration_is_made_at_run_time(tmp_path):
    calls = """static unspool_config own; own.images = images; own.image_count = sink;
        own.regions = regions; own.region_count = sink; unspool_check_config(&own)"""
    program = with_region("aarch64", REGIONS[0], calls=calls, region_count="0")
    assert named(checked(program.build(tmp_path))[1]) == {"beyond"}


def test_an_image_that_cannot_be_read_is_believed(tmp_path):
    """Elsewhere the walk sees from the code that an epilogue has begun."""
    code = """.global lags
        .type lags, %function
        lags: .cfi_startproc; push {r4, lr}; .cfi_def_cfa_offset 8; .cfi_offset lr, -4
        bl main; pop {r4, lr}; bx lr; .cfi_endproc; .size lags, . - lags"""
    program = SmallImage(assembly=code)
    report, findings = checked(program.build(tmp_path))
    assert findings == {}
    assert [(row["function"], row["outcome"]) for row in report["wrong_cfi"]] == [
        ("lags", "caught")
    ]
    hidden = program.replace(images="{THIS_IMAGE, .execute_only = true}")
    assert checked(hidden.build(tmp_path))[1]["no-epilogue-cfi"]["functions"] == ["lags"]


FORGETS_PUSH = {
    "aarch64": ("stp x19, x30, [sp, -16]!", "bl main", "ldp x19, x30, [sp], 16; ret"),
    "cortex-m4": ("push {r4, lr}", "bl main", "pop {r4, pc}"),
    "riscv32": (
        "addi sp, sp, -16",
        "sw ra, 12(sp)",
        "call main; lw ra, 12(sp); addi sp, sp, 16; ret",
    ),
    "x86_64": ("push %rbx", "call main", "pop %rbx; ret"),
}


@pytest.mark.parametrize(("compact", "outcome"), [(False, "believed"), (True, "mended")])
@targets
def test_wrong_cfi_is_named_with_its_instruction(target, compact, outcome, tmp_path):
    push, wrong, rest = FORGETS_PUSH[target]
    code = f""".global copy
        .type copy, %function
        copy: .cfi_startproc; {push}; here: {wrong}; {rest}; .cfi_endproc; .size copy, . - copy"""
    image = SmallImage(target, compact, assembly=code).build(tmp_path)
    report, findings = checked(image)
    (row,) = (row for row in report["wrong_cfi"] if not row["is_epilogue"])
    here = re.search(r"(\w+) t here", run(tool(target, "nm"), image).stdout)[1]
    assert (row["function"], int(row["address"], 16)) == ("copy", int(here, 16))
    assert (row["outcome"], "wrong-cfi" in findings) == (outcome, not compact)
    assert wrong.split()[0] in row["instruction"]
    assert re.search(
        rf"copy\+0x.*`{re.escape(row['instruction'])}`", unspool("check", image).stdout
    )


def test_a_context_switch_with_derived_rows_is_listed_but_is_no_finding(tmp_path):
    code = ".global swap\nswap: sw sp, 0(a0); sw ra, 4(a0); lw sp, 0(a1); lw ra, 4(a1); ret"
    program = SmallImage("riscv32", True, "void swap(void);", code, calls="swap()")
    report, findings = checked(program.build(tmp_path))
    assert (report["derived"]["unknown"], findings) == (["swap"], {})


def test_the_fill_between_the_slots_of_a_vector_table_is_not_code(tmp_path):
    code = """.global slots
        .type slots, %function
        .balign 2048; slots: .rept 16; add x0, x0, 1; b .; .balign 128; .endr
        .size slots, . - slots"""
    report, findings = checked(image := SmallImage("aarch64", assembly=code).build(tmp_path))
    others = typed_bytes("aarch64", image) - 16 * 128
    assert (named(findings), report["coverage"]) == ({"slots"}, others / (others + 16 * 8))


@pytest.mark.parametrize("size", ["", ".type stub, %function; .size stub, . - stub"])
@pytest.mark.parametrize(("early", "expected"), [("", set()), ("bl main", {"stub"})])
def test_a_signal_frame_need_cover_only_the_stubs_calls(early, expected, size, tmp_path):
    code = f""".global stub
        stub: sub sp, sp, 16; mrs x0, elr_el1; stp x0, x30, [sp]; {early}
        .cfi_startproc; .cfi_signal_frame; .cfi_return_column 32
        .cfi_def_cfa_offset 16; .cfi_offset 32, -16; .cfi_offset x30, -8
        bl main; .cfi_endproc
        add sp, sp, 16; eret; {size}"""
    assert named(checked(SmallImage("aarch64", assembly=code).build(tmp_path))[1]) == expected


def test_a_function_that_only_lies_next_to_a_signal_frame_is_no_part_of_it(tmp_path):
    code = """.global stub
        stub: .cfi_startproc; .cfi_signal_frame; .cfi_undefined x30; b .; .cfi_endproc
        .irp name, first, second
        .type \\name, %function; \\name: ldp x0, x1, [sp], 16; eret; .size \\name, . - \\name
        .endr"""
    findings = checked(SmallImage("aarch64", assembly=code).build(tmp_path))[1]
    assert findings["undeclared-stub"]["functions"] == ["first", "second"]


@pytest.mark.parametrize(("body", "count"), [("b .", 0), ("adds r0, 1; b .", 1)])
def test_the_loop_of_a_weak_handler_that_was_overridden_needs_no_cure(body, count, tmp_path):
    code = f""".global other; .type other, %function
        other: .cfi_startproc; bx lr; .cfi_endproc; .size other, . - other
        .section .defaults, "ax"; .weak tick; .type tick, %function; .thumb_func
        tick: {body}; .size tick, . - tick"""
    program = SmallImage(
        source="void tick(void) { sink++; }", assembly=code, in_text="KEEP(*(.defaults))"
    )
    assert len(named(checked(program.build(tmp_path))[1])) == count


def test_labels_on_both_sides_of_a_border_between_sections(tmp_path):
    code = """.section .last, "ax"; .global before; before: inc %eax; ret
        .section .next, "ax"; .global after; after: inc %eax; ret"""
    program = SmallImage(
        "x86_64",
        assembly=code,
        in_text="*(.last) } > FLASH .next : { *(.next)",
        assignments="unspool_code_end = ADDR(.next) + SIZEOF(.next);",
    )
    findings = checked(image := program.build(tmp_path))[1]
    assert section_range(image, ".text").stop == section_range(image, ".next").start
    assert named(findings) == {"before", "after"}


def test_a_call_just_after_a_conditional_return_needs_no_cure(tmp_path):
    """As clang compiles an early return. Only the POP has no row."""
    code = """.global early; .type early, %function; early: .cfi_startproc
        push {r7, lr}; .cfi_def_cfa_offset 8; .cfi_offset r7, -8; .cfi_offset lr, -4
        sub sp, #16; .cfi_def_cfa_offset 24
        cmp r0, #0; itt eq; addeq sp, #16; popeq {r7, pc}
        bl main
        .cfi_endproc; .size early, . - early"""
    report, findings = checked(SmallImage(compact=True, assembly=code).build(tmp_path))
    assert ("early" in report["derived"]["unknown"], findings) == (True, {})
