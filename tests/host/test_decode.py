"""`unspool decode`, on the crashes of real images."""

import os
import pty
import re
import select
import shutil
import subprocess

import pytest
from support import COMPILERS, CORTEX_M, ROOT, TARGETS, run, unspool
from support import records as r
from support.crashes import decoded, elf_of, functions, line_of, log_of, save
from support.trace import HANDLER, SIXTEEN, records_in, symbol

PRESETS = [target + compiler for target in TARGETS for compiler in COMPILERS]
COMMAND = ROOT / ".venv/bin/unspool"
DRIVER, STEPS = "examples/demo/driver.c", "tests/qemu/records.c"


def without_crossings(names):
    return [name for name in names if name != "---"]


def place(at):
    return at["function"], at["file"].removeprefix(f"{ROOT}/"), at["line"]


def check_sixteen(trace):
    frames = trace["frames"]
    assert functions(trace) == without_crossings(SIXTEEN)
    assert place(frames[0]) == ("parse_packet", DRIVER, line_of(DRIVER, "packet[0]"))
    assert place(frames[1]) == ("uart_isr", DRIVER, line_of(DRIVER, "+= parse_packet"))
    # That call never returns, so the address after it is another line's or another function's.
    assert [place(at) for at in [*frames[4]["inlined"], frames[4]]] == [
        ("wait_for_packet", STEPS, line_of(STEPS, "checksum();")),
        ("step_11", STEPS, line_of(STEPS, "STEP(11,")),
    ]
    assert [f["line"] for f in frames[5:15]] == [line_of(STEPS, "STEP(10,") + n for n in range(10)]
    assert (trace["verdict"], trace["code"]) == ("complete", "ERR_OK")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_report_record_lines_and_binary_records_give_the_source_lines(preset, tmp_path):
    log, elf = log_of(preset, "records"), elf_of(preset, "records")
    report = re.sub(r"unspool-record .*\n", "", log)
    (printed,) = decoded(save(tmp_path, report), elf)["crashes"]
    *saved, bare = decoded(save(tmp_path, log), elf)["crashes"]
    (binary,) = decoded(save(tmp_path, records_in(log)[1]), elf)["crashes"]
    assert len(saved) == 2
    for crash in (printed, binary, *saved):
        check_sixteen(crash["traces"][0])
        assert f"*** {crash['cause']}\n" in log
        assert crash["event"]["microseconds"] == 86400000001
        assert crash["origin"] == {"kind": "IRQ", "id": "5", "name": None}

    # With no tables the device never came to the interrupted stack, and so did not save it.
    assert functions(bare["traces"][0]) == without_crossings(HANDLER)
    assert bare["traces"][0]["code"] == "ERR_STACK_COPY_ENDED"


@pytest.mark.parametrize("target", TARGETS)
def test_every_task_with_a_folder_of_builds(target, tmp_path):
    log, elf = save(tmp_path, log_of(target, "demo-reboot")), elf_of(target, "demo-reboot")
    (crash,) = decoded(log, elf.parent)["crashes"]
    assert crash["images"][0]["elf"] == str(elf)
    assert {t["task"] and t["task"]["name"]: functions(t)[-2:] for t in crash["traces"]} == {
        None: ["poll_uart", "network_task"],
        "idle": ["run_tasks", "main"],
        "sensor": ["read_sensor", "sensor_task"],
        "logger": ["block_forever", "logger_task"],
        "network": [],
    }
    source = "examples/demo/reboot.c"
    assert crash["traces"][2]["frames"][1]["line"] == line_of(source, "sleep_ticks(1000000)")


@pytest.mark.parametrize("target", TARGETS)
def test_registers_and_a_stack_with_no_frames_are_unwound_on_the_host(target, tmp_path):
    (data,) = records_in(log_of(target, "demo-reboot"))
    kept = [part for part in r.first_trace(data) if part[0] not in (r.FRAMES, r.END)]
    elf = elf_of(target, "demo-reboot")

    def unwound(parts):
        path = save(tmp_path, r.sealed(data[:8] + b"".join(parts) + b"\0\0"))
        return decoded(path, elf)["crashes"][0]["traces"][0]

    trace = unwound(kept)
    assert functions(trace) == ["parse_packet", "poll_uart", "network_task"]
    assert not any(frame["is_uncertain"] for frame in trace["frames"])

    saved = (int(trace["frames"][2]["pc"], 16) | (target in CORTEX_M)).to_bytes(data[5], "little")
    planted = symbol(target, "demo-reboot", "main") + 4 | (target in CORTEX_M)
    smashed = unwound([part.replace(saved, planted.to_bytes(data[5], "little")) for part in kept])
    assert (functions(smashed), smashed["code"]) == (functions(trace)[:2], "ERR_NOT_AFTER_CALL")

    # What lies beyond the copy is not known, whatever the file has there.
    first = next(n for n, part in enumerate(kept) if part[0] == r.MEMORY)
    address = re.match(rb"..([\x80-\xff]*.)", kept[first], re.S)[1]
    word = kept[first][3 + len(address) :][: data[5]]
    trace = unwound([*kept[:first], r.part(r.MEMORY, bytearray(address), word)])
    assert functions(trace) == ["parse_packet", "poll_uart"]
    assert (trace["verdict"], trace["code"]) == ("truncated", "ERR_STACK_COPY_ENDED")


def test_the_text_has_places_guesses_and_what_to_do_next(tmp_path):
    log = save(tmp_path, log_of("riscv32", "demo-null-call"))
    text = unspool("decode", log, "--elf", elf_of("riscv32", "demo-null-call")).stdout
    line = line_of("examples/demo/null-call.c", "on_packet(length)")
    assert re.search(
        rf"#1 .* deliver_packet at \S+null-call.c:{line}  \(guess: wild call\)\n", text
    )
    assert re.search(r"#3 .* main at \S+  \(rests on a guess\)\n", text)
    assert "end: recovered (ERR_NATIVE_ZERO_PC)\n" in text
    assert "The PC is zero.\n     Look for a call through a null pointer." in text
    assert "\x1b" not in text


def on_a_terminal(*arguments):
    ours, theirs = pty.openpty()
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    environment |= {"TERM": "xterm", "COLUMNS": "200"}
    subprocess.run([COMMAND, *arguments], stdout=theirs, stderr=theirs, env=environment, check=True)
    return os.read(ours, 4096).decode()


def test_colour_and_the_progress_bar_are_for_a_terminal(tmp_path):
    log, elf = save(tmp_path, log_of("aarch64", "demo-irq")), elf_of("aarch64", "demo-irq")
    assert "\x1b[1mparse_packet\x1b[0m" in on_a_terminal("decode", log, "--elf", elf)
    assert "0/1" in on_a_terminal("triage", log, "--elf", elf)
    assert unspool("triage", log, "--elf", elf).stderr == ""


def test_a_name_is_never_taken_for_markup(programs, tmp_path):
    name = "[/b]:smile:[red]x"
    log = f"aarch64, build 01020304, loaded at {0:#018x}\n#0  {4:#018x}  {name}+0x4\n"
    shown = on_a_terminal("triage", save(tmp_path, log, "[b]:smile:"), "--elf", programs[0].path)
    assert name in shown and shown.count("[b]:smile:") == 2


def test_a_wrong_build_is_refused_by_both_ids_unless_forced(programs, tmp_path):
    debug, release = programs
    path = save(tmp_path, debug.record(debug.pcs("panic", "my_check")))
    refused = unspool("decode", path, "--elf", release.path, check=False)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert debug.build_id in refused.stderr and release.build_id in refused.stderr
    forced = unspool("decode", path, "--elf", release.path, "--force")
    assert "#1 " in forced.stdout and "may be wrong" in forced.stderr

    other = elf_of("x86_64", "demo-irq")
    refused = unspool("decode", path, "--elf", other, "--force", check=False)
    assert "is for x86_64, but the crash is from aarch64" in refused.stderr
    refused = unspool("decode", path, "--elf", other.parent, check=False)
    assert f"has build ID {debug.build_id}" in refused.stderr


def test_a_folder_may_hold_anything_and_the_copy_with_symbols_counts(programs, tmp_path):
    debug, _ = programs
    (tmp_path / "builds/v1").mkdir(parents=True)
    save(tmp_path / "builds", debug.path.read_bytes()[:200], "cut.elf")
    save(tmp_path / "builds", "notes", "README")
    run("aarch64-linux-gnu-strip", debug.path, "-o", tmp_path / "builds/stripped.elf")
    shutil.copy(debug.path, tmp_path / 'builds/v1/odd "name"\n$(x)')
    path = save(tmp_path, debug.record(debug.pcs("panic", "my_check")))
    (crash,) = decoded(path, tmp_path / "builds")["crashes"]
    assert functions(crash["traces"][0]) == ["panic", "my_check"]


def test_relocated_images(programs, tmp_path):
    log, elf = log_of("cortex-m33", "security-3"), elf_of("cortex-m33", "security-3")
    (crash,) = decoded(save(tmp_path, log), elf)["crashes"]
    assert crash["traces"][0]["frames"][0]["pc"].startswith("0x282")
    assert functions(crash["traces"][0]) == ["uart_isr", "irq_entry", "checksum", "main"]

    debug, _ = programs  # as position-independent code is moved, with no bias declared
    pcs = debug.pcs("panic", "my_check")
    report = f"aarch64, build {debug.build_id[:8]}, loaded at {debug.start + 0x7700000:#018x}\n"
    report += "".join(f"#{n}  {pc + 0x7700000:#018x}\n" for n, pc in enumerate(pcs))
    whole_flash = r.part(r.IMAGE, 0, 1 << 24, 0, bytes.fromhex(debug.build_id), "")  # not moved
    for data in (
        debug.record(pcs, moved_by=0x7700000),
        report,
        r.record(whole_flash, r.trace(pcs)),
    ):
        (crash,) = decoded(save(tmp_path, data), debug.path)["crashes"]
        assert functions(crash["traces"][0]) == ["panic", "my_check"]


def test_discarded_code_over_a_flash_at_zero_gives_no_wrong_line(tmp_path):
    source = save(
        tmp_path,
        "volatile int sink;\nvoid unused(void) {\n" + "sink++;\n" * 200 + "}\n"
        "static inline void bump(void) { sink *= 3; }\nvoid start(void)\n{ bump(); }\n",
        "low.c",
    )
    report = save(tmp_path, "#0  0x00000044\nend: complete (ERR_OK)\n")
    flags = ["-O2", "-mthumb", "-mcpu=cortex-m4", "-ffunction-sections", "-nostdlib"]
    clang = ["clang-19", "--target=arm-none-eabi", "-fuse-ld=lld", "-g"]
    for compiler in (["arm-none-eabi-gcc", "-g"], ["arm-none-eabi-gcc", "-gdwarf-4"], clang):
        run(
            *compiler, *flags, "-Wl,--gc-sections,-Ttext=0x40,-estart", source, "-o", tmp_path / "a"
        )
        (frame,) = decoded(report, tmp_path / "a")["crashes"][0]["traces"][0]["frames"]
        places = [(at["function"], at["file"], at["line"]) for at in [*frame["inlined"], frame]]
        assert places == [("bump", str(source), 204), ("start", str(source), 206)]


@pytest.mark.parametrize("sections", ["-ffunction-sections", "-fno-function-sections"])
def test_a_function_that_really_starts_at_zero_has_its_lines(sections, tmp_path):
    unused = "extern volatile int sink;\nvoid unused(void) {\n" + "sink++;\n" * 200 + "}\n"
    used = "volatile int sink;\nstatic inline void bump(void) { sink *= 3; }\n"
    used += "void start(void)\n{ bump(); }\n"
    sources = save(tmp_path, unused, "unused.c"), save(tmp_path, used, "used.c")
    report = save(tmp_path, "#0  0x00000004\nend: complete (ERR_OK)\n")
    flags = ["-O2", "-mthumb", "-mcpu=cortex-m4", sections, "-nostdlib"]
    clang = ["clang-19", "--target=arm-none-eabi", "-fuse-ld=lld", "-g"]
    for compiler in (["arm-none-eabi-gcc", "-g"], ["arm-none-eabi-gcc", "-gdwarf-4"], clang):
        run(*compiler, *flags, "-Wl,--gc-sections,-Ttext=0,-estart", *sources, "-o", tmp_path / "a")
        (frame,) = decoded(report, tmp_path / "a")["crashes"][0]["traces"][0]["frames"]
        places = [(at["function"], at["file"], at["line"]) for at in [*frame["inlined"], frame]]
        assert places == [("bump", str(sources[1]), 2), ("start", str(sources[1]), 4)]


def test_a_trap_on_a_first_instruction_is_not_looked_up_before_it(tmp_path):
    address = symbol("aarch64", "demo-irq", "checksum")
    log = re.sub(r"#3 .*", f"#3  {address:#018x}", log_of("aarch64", "demo-irq"))
    log = re.sub(r", checked|check: .*\n", "", log)
    (crash,) = decoded(save(tmp_path, log), elf_of("aarch64", "demo-irq"))["crashes"]
    assert functions(crash["traces"][0])[3] == "checksum"


@pytest.mark.parametrize("ending", ["\n", "\r"])
def test_standard_input_is_filtered_line_by_line(ending):
    command = [COMMAND, "decode", "--elf", elf_of("aarch64", "demo-irq")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as live:

        def answer(line, expected):
            live.stdin.write((line + ending).encode("latin-1"))
            seen = b""
            while expected not in seen:
                assert select.select([live.stdout], [], [], 120)[0], f"no answer to {line}: {seen}"
                more = os.read(live.stdout.fileno(), 4096)
                assert more, f"the output ended with no answer to {line}: {seen}"
                seen += more

        answer(
            "*** Booting \x1b[32mOS\xff ***", b"*** Booting \x1b[32mOS\xff ***" + ending.encode()
        )
        cause, image, first, *rest = log_of("aarch64", "demo-irq").splitlines()
        answer(cause, b"data abort")
        answer(image, b"loaded at")
        answer(first, b"parse_packet at ")
        answer("other output", b"other output")
        answer(ending.join(rest), b"every step was exact")
        live.communicate()
    assert live.returncode == 0
