"""What real parts ask of the fault entries. Where QEMU lacks a feature, GDB supplies the value that
such a part would give, or watches the instruction that it would need."""

import re
import shlex
import sys

import pytest
from support import CORTEX_M, RISCV, ROOT, cpu_flags, elf_of, run, tool
from support.crashes import decoded, save
from support.library import Library
from support.on_board import BOARDS, Board
from support.trace import COMPLETE, boot, read_report, serial_output, symbol, symbols_of

HERE = ROOT / "tests/qemu"
DEMO = ROOT / "examples/demo"
FAULT = ["parse_packet", "poll_uart", "main"]
on_riscv = pytest.mark.parametrize("target", RISCV)


def code_of(target, image, function):
    """Each instruction's address and text."""
    listing = run(tool(target, "objdump"), f"--disassemble={function}", image).stdout
    lines = re.findall(r"^ *(\w+):\t[\w ]+\t(.*)", listing, re.M)
    return [(int(address, 16), text.replace("\t", " ")) for address, text in lines]


def find_instruction(target, image, function, pattern):
    """The one instruction that matches: its address, and then the pattern's groups."""
    code = code_of(target, image, function)
    (found,) = ((at, *m.groups()) for at, text in code if (m := re.match(pattern, text)))
    return found


def debug(folder, target, image, qemu, stops):
    """Runs an image under GDB. `stops` has the commands for each place; one of them must `kill`.
    Gives each line that they print with `show`, as a name and a number."""
    words = [*qemu, "-accel", "tcg", "-nic", "none", "-display", "none", "-monitor", "none"]
    words += ["-serial", "null", "-kernel", image, "-S", "-gdb", "stdio"]
    symbols = symbols_of(target, image)
    lines = [f"target remote | exec timeout 50 {shlex.join(map(str, words))}"]
    for place, commands in stops.items():
        # By the symbols: for a weak function that was discarded, GDB would give zero.
        address = symbols[place] if isinstance(place, str) else place
        lines += [f"break *{address:#x}", "commands", "silent", *commands, "continue", "end"]
    script = save(folder, "\n".join([*lines, "continue", ""]), "script.gdb")
    gdb = ["gdb-multiarch", "-nx", "-batch", "-x", script, image]
    done = run(*gdb, cwd=folder, check=False, timeout=60)  # QEMU's exit is an error to GDB
    assert "Kill the program" in done.stdout, done.stdout + done.stderr
    return [(name, int(n, 16)) for name, n in re.findall(r"^(\w+)=(\w+)$", done.stdout, re.M)]


def show(name, expression):
    return f'printf "{name}=%lx\\n", (unsigned long)({expression})'


def build_image(library, name, sources, *flags):
    board = Board(library)
    compact = library.target != "aarch64"
    flags = [f"-I{DEMO}", f"-I{HERE}", *flags, *["-DBOARD_COMPACT_TABLES"] * compact]
    objects = [board.compile(source, "-O2", *flags).code for source in sources]
    tables = ["--names", *["--unwind"] * compact]
    return board.link(name, objects + library.objects, tables=tables, keeps_eh_frame=not compact)


# TrustZone

BOUNDARY = "--- other security state, not walked\nend: foreign-mode (ERR_SECURITY_BOUNDARY)\n"


def non_secure(compiler, scenario):
    return re.sub(
        r"check: .*\n", "", serial_output(f"cortex-m33{compiler}", f"non-secure-{scenario}")
    )


def frames_in(text):
    return re.findall(r"^#\d+ +0x\w+ *(.*)", text, re.M)


@pytest.mark.parametrize("stack", ["msp", "psp"])
def test_a_non_secure_overflow_is_named_and_no_stale_frame_is_believed(compiler, stack):
    text = non_secure(compiler, f"overflow_{stack}")
    assert "*** hard fault: stack limit reached; escalated (CFSR 0x100000)\n" in text
    assert '*** stack overflow: stack "non-secure"' in text
    lost, *guesses = frames_in(text)
    assert lost == "(PC lost)"
    assert guesses[0].startswith("descend+")
    assert all("guess" in frame for frame in guesses)
    assert "innocent" not in text
    assert "end: complete" not in text


def test_a_non_secure_read_of_secure_memory(compiler):
    text = non_secure(compiler, "read_secure")
    # For a load, QEMU leaves SFARVALID clear. The next test has an address.
    assert re.search(r"fault: Non-secure access to Secure memory.* \(SFSR 0x4?8\)\n", text)
    assert [f.split("+")[0] for f in frames_in(text)[:2]] == ["read_secure", "non_secure_main"]


@pytest.mark.parametrize("scenario", ["push_to_secure", "trap_on_secure"])
def test_a_non_secure_sp_in_secure_memory_shows_none_of_it(compiler, scenario):
    text = non_secure(compiler, scenario)
    frame = symbol(f"cortex-m33{compiler}", f"non-secure-{scenario}", "spare_stack") + 512 - 32
    assert f"fault: Non-secure access to Secure memory at 0x{frame:08x}; " in text
    assert " (SFSR 0x48)\n" in text
    assert frames_in(text) == []
    assert BOUNDARY in re.sub(r"check: .*\n", "", text)


@pytest.mark.parametrize("scenario", ["overflow_psp", "read_secure", "trap_on_secure"])
def test_the_host_has_the_devices_words_for_a_security_fault(scenario, tmp_path):
    text = non_secure("", scenario)
    record = save(tmp_path, "".join(re.findall(r"^unspool-record .*\n", text, re.M)))
    (crash,) = decoded(record, elf_of("cortex-m33", f"non-secure-{scenario}"))["crashes"]
    assert crash["cause"] == re.search(r"^\*\*\* (.*)", text, re.M)[1]


def test_a_non_secure_image_reports_its_own_fault(compiler):
    preset = f"cortex-m33{compiler}"
    image = elf_of(preset, "non-secure-handler")
    text = serial_output(preset, "secure-boot", "-device", f"loader,file={image}")
    report = read_report("cortex-m33", image, text)
    assert text.startswith("*** hard fault: bus error at 0xcead0000; escalated (CFSR 0x8200)\n")
    assert (report.trace, report.end) == (FAULT, COMPLETE)


def test_clang_compiles_the_library_for_a_cortex_m23(tmp_path):
    run(sys.executable, ROOT / "scripts/amalgamate.py", "cortex_m", tmp_path, "--fault")
    cc = ["clang-19", "--target=arm-none-eabi", "-mcpu=cortex-m23", "-ffreestanding", "-Werror"]
    run(*cc, "-c", "unspool.c", "unspool_fault.S", cwd=tmp_path)


@pytest.mark.parametrize("target", ["cortex-m33"])
def test_code_for_a_cortex_m23_which_has_no_fault_status(target, tmp_path):
    """QEMU has no such core, but the M33 runs its code."""
    library = Library(target, "-Os", tmp_path / "m23", cpu=["-mcpu=cortex-m23", "-mthumb"])

    def output(name, *sources):
        image = build_image(library, name, [*sources, DEMO / "driver.c"], f"-DSCENARIO={name}")
        return image, run(ROOT / "scripts/qemu", target, image).stdout

    report = read_report(target, *output("fault", DEMO / "fault.c", BOARDS / "cortex_m/crash.c"))
    assert (report.trace, report.end) == (FAULT, COMPLETE)
    _, text = output("read_secure", HERE / "cortex_m/non_secure.c")
    assert frames_in(text)[0].startswith("read_secure+")
    _, text = output("trap_on_secure", HERE / "cortex_m/non_secure.c")
    assert frames_in(text) == []
    assert BOUNDARY in re.sub(r"check: .*\n", "", text)


# Data caches


def run_to_reset(folder, target, image, qemu, size, stops):
    """Also checks that nothing is written to the store after the last call to clean it."""
    store = symbols_of(target, image)["retained_ram"]
    dump = f"dump binary memory {{}} {store:#x} {store + size:#x}".format
    stops |= {"unspool_clean_cache_": [show("call", 0), dump("cleaned")]}
    shown = debug(folder, target, image, qemu, stops | {"board_reset": [dump("at-reset"), "kill"]})
    assert b"USPR" in (folder / "cleaned").read_bytes()
    assert (folder / "cleaned").read_bytes() == (folder / "at-reset").read_bytes()
    return store, shown


@pytest.mark.parametrize("has_cache", [False, True])
def test_a_cortex_m7_cleans_each_line_of_the_store_if_its_cache_is_on(
    compiler, has_cache, tmp_path
):
    target, log = "cortex-m4", tmp_path / "writes"
    image = elf_of(target + compiler, "save-only")
    # QEMU's CCR.DC is always zero, so it is set in the value that has been read.
    at, ccr = find_instruction(target, image, "unspool_clean_cache_", r"ldr (\w+), \[\w+, #20\]")
    stops = {at + 2: [f"set ${ccr} |= 1 << 16"]} if has_cache else {}
    qemu = ["qemu-system-arm", "-M", "mps2-an500", "-d", "trace:nvic_sysreg_write", "-D", log]
    store, shown = run_to_reset(tmp_path, target, image, qemu, 2048, stops)

    dccmvac = [int(n, 16) for n in re.findall(r"addr 0xf68 data (\w+)", log.read_text())]
    assert shown
    assert dccmvac == [*range(store, store + 2048, 32)] * len(shown) * has_cache


@pytest.mark.parametrize(
    "cpu", ["cortex-m7", "cortex-m7+nofp", "cortex-m55", "cortex-m55+nodsp", "cortex-m85"]
)
def test_each_core_that_can_have_a_cache_gets_the_code_to_clean_it(compiler, cpu, tmp_path):
    cc = ["clang-19", "--target=arm-none-eabi"] if compiler else ["arm-none-eabi-gcc"]
    # GCC 12 knows the M85 only by its architecture.
    flag = "-march=armv8.1-m.main+mve" if (compiler, cpu) == ("", "cortex-m85") else f"-mcpu={cpu}"
    entry, code = ROOT / "port/cortex_m/fault_entry.S", tmp_path / "entry.o"
    run(*cc, flag, "-mthumb", f"-I{ROOT}/port", "-c", entry, "-o", code)
    assert "unspool_clean_cache_" in symbols_of("cortex-m4", code)


@pytest.mark.parametrize("target", ["aarch64", "x86_64"])
def test_a_crash_cleans_each_line_of_the_store(target, preset, tmp_path):
    qemu, function, pattern = {
        "aarch64": (["-M", "virt", "-cpu", "cortex-a53"], "unspool_fault_clean", r"dc cvac, (\w+)"),
        "x86_64": ([], "unspool_clean_cache_", r"clflush +\(%(\w+)\)"),
    }[target]
    image, line = elf_of(preset, "save-only"), 64  # on both of these CPUs
    at, register = find_instruction(target, image, function, pattern)
    stops = {at: [show("line", f"${register}")]}
    qemu = [f"qemu-system-{target}", *qemu]
    store, shown = run_to_reset(tmp_path, target, image, qemu, 8192, stops)

    last_call = max(index for index, (name, _) in enumerate(shown) if name == "call")
    lines = {address // line * line for _, address in shown[last_call + 1 :]}
    assert lines == set(range(store, store + 8192, line))


# Vectors


@pytest.mark.parametrize("target", CORTEX_M)
@pytest.mark.parametrize("name", ["isr_hardfault", "MemoryManagement_Handler"])
def test_a_vendors_name_for_a_vector_gets_the_entry(preset, name):
    report = boot(preset, f"vector-{name}")
    assert (report.trace, report.end) == (FAULT, COMPLETE)


@on_riscv
@pytest.mark.parametrize("level", ["machine", "supervisor"])
@pytest.mark.parametrize("mode", [0, 1], ids=["direct", "vectored"])
def test_the_installed_table_serves_a_hart_that_fixes_its_low_bits(preset, level, mode):
    fault, irq = (boot(preset, f"install-{level}-{mode}-{is_irq}") for is_irq in (0, 1))
    assert fault.text.startswith("*** access fault: read of 0x")
    assert (fault.trace, fault.end) == (["parse_packet", "main"], COMPLETE)
    assert irq.text.startswith(f"*** interrupt {3 if level == 'machine' else 1} ")
    assert (irq.trace, irq.end) == (["checksum", "main"], COMPLETE)


def riscv_machine(target):
    return [f"qemu-system-{target}", "-M", "virt", "-bios", "none"]


@on_riscv
@pytest.mark.parametrize("level", ["machine", "supervisor"])
@pytest.mark.parametrize(("old", "new"), [(1, 0), (2, 2), (3, 3)])
def test_installing_keeps_the_mode_of_a_clic(target, level, old, new, tmp_path):
    image, suffix = elf_of(target, f"install-{level}-0-0"), "_supervisor" * (level != "machine")
    function, csr = f"unspool_fault_install{suffix}", f"{level[0]}tvec"
    read, into = find_instruction(target, image, function, rf"csrr (\w+),{csr}")
    write, source = find_instruction(target, image, function, rf"csrw {csr},(\w+)")
    stops = {read + 4: [f"set ${into} = 0x1240 | {old}"], write: [show(csr, f"${source}"), "kill"]}
    table = symbols_of(target, image)[f"unspool_fault_vectors{suffix}"]
    assert table % 256 == 0
    assert debug(tmp_path, target, image, riscv_machine(target), stops) == [(csr, table | new)]


# A second trap on RISC-V


@on_riscv
def test_the_machine_entry_clears_mdt_by_a_return_that_a_clic_takes_plainly(target, tmp_path):
    image, minhv = elf_of(target, "install-machine-0-0"), 1 << 30
    (at,) = find_instruction(target, image, "unspool_fault_entry", "mret")
    stops = {
        "unspool_fault_entry": [f"set $mcause |= {minhv}"],
        at: [show("minhv", f"$mcause & {minhv}"), show("landing", "*(unsigned *)$mepc")],
        "unspool_fault_handle": [show("mode", "$priv"), show("mie", "$mstatus & 8"), "kill"],
    }
    shown = debug(tmp_path, target, image, riscv_machine(target), stops)
    assert shown == [("minhv", 0), ("landing", 0x17), ("mode", 3), ("mie", 0)]  # 0x17 is LPAD 0


@on_riscv
def test_the_supervisor_entry_clears_sdt(target, tmp_path):
    image, entry = elf_of(target, "install-supervisor-0-0"), "unspool_fault_entry_supervisor"
    at, bits = find_instruction(target, image, entry, r"csrc sstatus,(\w+)")
    stops = {at: [show("cleared", f"${bits}")], "unspool_fault_handle": ["kill"]}
    assert debug(tmp_path, target, image, riscv_machine(target), stops) == [("cleared", 1 << 24)]


@on_riscv
@pytest.mark.parametrize(
    ("level", "cause", "function"),
    [("machine", "access fault: read", "crash"), ("supervisor", "page fault: fetch", "guest")],
    ids=["under-mprv", "in-a-guest"],
)
def test_the_entry_keeps_its_own_privilege(preset, level, cause, function):
    report = boot(preset, f"other-privilege-{level}")
    assert report.text.startswith(f"*** {cause}")
    assert report.trace[0] == function


# RISC-V without M


@pytest.mark.parametrize("level", ["-O0", "-Os", "-O2"])
@pytest.mark.parametrize("cpus", [[], ["-DUNSPOOL_CPU_COUNT=2"]], ids=["one", "two"])
@pytest.mark.parametrize("march", ["rv32e", "rv32ec", "rv32i"])
def test_without_m_nothing_is_needed_from_libgcc(compiler, level, cpus, march, tmp_path):
    run(sys.executable, ROOT / "scripts/amalgamate.py", "riscv", tmp_path, "--fault")
    cc = ["clang-19", "--target=riscv32-unknown-elf"] if compiler else [tool("riscv32", "gcc")]
    flags = [f"-march={march}", f"-mabi=ilp32{'e' * ('e' in march)}", level, *cpus]
    flags += ["-ffreestanding", "-fno-jump-tables", "-fno-stack-protector", "-mstrict-align"]
    run(*cc, *flags, "-c", "unspool.c", "unspool_fault.S", cwd=tmp_path)
    link = ["ld.lld-19", "-e0", "--defsym=unspool_fault=unspool_reserve_stack"]
    run(*link, "unspool.o", "unspool_fault.o", cwd=tmp_path)


@on_riscv
def test_without_m_the_librarys_own_routine_multiplies(target, tmp_path):
    cpu = [flag.replace("imac", "i") for flag in cpu_flags(target)]
    library = Library(target, "-Os", tmp_path / "library", cpu=cpu)
    sources = [HERE / "riscv/multiply.c", DEMO / "driver.c", BOARDS / "crash.c"]
    image = build_image(library, "product", sources)
    report = read_report(target, image, run(ROOT / "scripts/qemu", target, image).stdout)
    assert (report.trace, report.end) == (["parse_packet", "main"], COMPLETE)


# Branch protection

PROTECTIONS = {
    "aarch64": ("-mbranch-protection=standard", "force-bti", "AArch64 feature: BTI, PAC"),
    "x86_64": ("-fcf-protection=full", "cet-report=error", "x86 feature: IBT, SHSTK"),
}
with_protection = pytest.mark.parametrize("target", PROTECTIONS)


def link_with_entry(folder, target, compiler, c_flags, *link_flags):
    """The entry itself is assembled with no flags, as a build system may well do."""
    cc = ["clang-19", f"--target={target}-linux-gnu"] if compiler else [tool(target, "gcc")]
    save(folder, "void _start(void) { for (;;); }", "main.c")
    save(folder, "SECTIONS { .text : { *(.text .text.*) } }", "image.ld")
    run(*cc, *c_flags, "-c", "main.c", cwd=folder)
    run(*cc, f"-I{ROOT}/port", "-c", ROOT / f"port/{target}/fault_entry.S", cwd=folder)
    link = ["ld.lld-19" if compiler else tool(target, "ld"), "--unresolved-symbols=ignore-all"]
    done = run(*link, *link_flags, "-Timage.ld", "fault_entry.o", "main.o", cwd=folder)
    return done.stderr + run("readelf", "-SlnW", folder / "a.out").stdout


@with_protection
def test_a_protected_image_keeps_its_property_note(target, compiler, tmp_path):
    flag, demand, note = PROTECTIONS[target]
    output = link_with_entry(tmp_path, target, compiler, [flag], "-z", demand)
    assert note in output
    assert "fault_entry.o" not in output


@with_protection
def test_an_unprotected_image_gains_no_section(target, compiler, tmp_path):
    off = re.sub("=.*", "=none", PROTECTIONS[target][0])
    output = link_with_entry(tmp_path, target, compiler, [off], "--orphan-handling=warn")
    assert "property" not in output.lower()


def test_each_gate_leads_to_an_endbr64(compiler, tmp_path):
    image = elf_of(f"x86_64{compiler}", "demo-irq")
    idt, commands = symbols_of("x86_64", image)["idt"], []
    for gate in range(idt, idt + 32 * 16, 16):
        low, high = f"*(unsigned long *){gate:#x}", f"*(unsigned long *){gate + 8:#x}"
        target = f"{low} & 0xffff | {low} >> 48 << 16 | {high} << 32"
        commands.append(show("code", f"*(unsigned *)({target})"))
    shown = debug(tmp_path, "x86_64", image, ["qemu-system-x86_64"], {"main": [*commands, "kill"]})
    assert shown == [("code", 0xFA1E0FF3)] * 32


@pytest.mark.parametrize("target", ["aarch64"])
def test_a_trigger_and_a_fault_in_guarded_pages(target, tmp_path):
    cpu = [*cpu_flags(target), PROTECTIONS[target][0]]
    library = Library(target, "-Os", tmp_path / "library", cpu=cpu)
    image = build_image(library, "guarded", [HERE / "aarch64/guarded.c", DEMO / "driver.c"])
    text = run(ROOT / "scripts/qemu", target, image, "-cpu", "max").stdout
    assert re.findall(r"^=== event (\w+)", text, re.M) == ["watchdog", "fault"]
    assert int(re.search(r"ESR (\w+)", text)[1], 16) >> 26 == 0x0D  # a branch target exception
    assert [frame.split("+")[0] for frame in frames_in(text)] == ["main", "no_target", "main"]
    assert text.count(f"end: {COMPLETE}") == 2
    # A linker's veneer reaches a function through a register.
    for function in ("unspool_fault_entry", "unspool_dump_fatal_", "unspool_fault_call"):
        assert code_of(target, image, function)[0][1] == "bti c"
