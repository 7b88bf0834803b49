"""The builds that users keep: stripped, split, compressed, with no ID, and among other things."""

import json
import os
import re
import shutil

import pytest
from support import records as r
from support import run, tool, unspool
from support.crashes import decoded, elf_of, functions, line_of, log_of, save
from support.trace import symbols_of

TARGET = "cortex-m4"
OBJCOPY = tool(TARGET, "objcopy")


def traces(log, *builds):
    options = [word for build in builds for word in ("--elf", build)]
    found = json.loads(unspool("decode", "--json", *options, input=log).stdout)
    assert not found["problems"]
    return [crash["traces"] for crash in found["crashes"]]


def split(elf, folder):
    run(OBJCOPY, "--only-keep-debug", elf, folder / "a.debug")
    run(OBJCOPY, "--strip-all", elf, folder / "b.elf")
    return folder / "b.elf", folder / "a.debug"


@pytest.mark.parametrize("image", ["demo-reboot", "demo-outline"])
def test_a_stripped_image_and_its_debug_file_are_one_build(image, tmp_path):
    log, elf = log_of(TARGET, image), elf_of(TARGET, image)
    expected, (stripped, debug) = traces(log, elf), split(elf, tmp_path)
    assert traces(log, stripped, debug) == expected

    whole = elf.read_bytes()
    save(tmp_path, whole[: len(whole) // 2], "0-cut.elf")
    save(tmp_path, whole[:16] + b"\1" + whole[17:], "0-object.o")
    os.mkfifo(tmp_path / "0-pipe")
    (tmp_path / "0-dangling").symlink_to("nowhere")
    assert traces(log, tmp_path) == expected

    run(OBJCOPY, f"--add-gnu-debuglink={debug}", stripped)
    assert traces(log, stripped) == expected


def test_a_debug_file_alone_names_a_trace_but_cannot_unwind_one(tmp_path):
    log, elf = log_of(TARGET, "demo-irq"), elf_of(TARGET, "demo-irq")
    assert traces(log, split(elf, tmp_path)[1]) == traces(log, elf)
    _, debug = split(elf_of(TARGET, "demo-outline"), tmp_path)
    done = unspool(
        "decode", save(tmp_path, log_of(TARGET, "demo-outline")), "--elf", debug, check=False
    )
    assert done.returncode == 2 and "has no code to unwind by" in done.stderr


@pytest.mark.parametrize("method", ["zlib", "zstd"])
@pytest.mark.parametrize(("preset", "image"), [(TARGET, "demo-outline"), ("aarch64", "demo-irq")])
def test_compressed_sections(preset, image, method, tmp_path):
    log, elf, packed = log_of(preset, image), elf_of(preset, image), tmp_path / "packed"
    run("llvm-objcopy-19", f"--compress-debug-sections={method}", elf, packed)
    assert method.upper() in run("readelf", "-tW", packed).stdout
    assert traces(log, packed) == traces(log, elf)


def test_damaged_debug_information_costs_only_the_lines(tmp_path):
    junk = save(tmp_path, b"\xfe" * 999, "junk")
    run(OBJCOPY, f"--update-section=.debug_info={junk}", elf_of(TARGET, "demo-irq"), tmp_path / "a")
    found = decoded(save(tmp_path, log_of(TARGET, "demo-irq")), tmp_path / "a")
    assert functions(found["crashes"][0]["traces"][0])[0] == "parse_packet"
    assert "some lines are missing" in found["problems"][0]["text"]


def test_with_no_build_id_the_devices_names_must_fit(tmp_path):
    log = re.sub(r", checked|check: .*\n", "", log_of(TARGET, "demo-irq"))
    text = re.sub(r"build \w+", "no build ID", log)
    path, other = save(tmp_path, text), elf_of(TARGET, "demo-reboot")
    assert "taken on trust" in unspool("decode", path, "--elf", elf_of(TARGET, "demo-irq")).stderr
    refused = unspool("decode", path, "--elf", other, check=False)
    assert (refused.returncode, refused.stdout) == (2, "") and "does not fit" in refused.stderr
    assert unspool("decode", "--elf", other, input=text, check=False).returncode == 1
    assert "may be wrong" in unspool("decode", path, "--elf", other, "--force").stderr


def test_with_no_build_id_a_records_range_must_fit(programs, tmp_path):
    debug, release = programs
    image = r.part(r.IMAGE, debug.start, debug.size, 0, b"", "")
    path = save(tmp_path, r.record(image, r.trace(debug.pcs("panic", "my_check"))))
    assert "my_check at" in unspool("decode", path, "--elf", debug.path).stdout
    refused = unspool("decode", path, "--elf", release.path, check=False)
    assert refused.returncode == 2 and f"code is {debug.size:,} bytes" in refused.stderr


@pytest.mark.parametrize("flags", ["-g", "-g0", "-g -Wl,--gc-sections", "-g -flto -fno-builtin"])
def test_a_function_with_no_size_keeps_its_name(flags, tmp_path):
    source = "void *memchr(); void *start(void *p, int n) { return memchr(memchr(p, n, n), 1, n); }"
    image = tmp_path / "a"
    options = ["-mcpu=cortex-m4", "-Os", "-w", "-nostartfiles", "-estart", *flags.split()]
    run(tool(TARGET, "gcc"), *options, "-xc", "-", "-o", image, input=source)
    assert re.search(r" 0 FUNC .* memchr", run("readelf", "-sW", image).stdout)
    listing = run(tool(TARGET, "objdump"), "--disassemble=memchr", image).stdout
    addresses = [int(at, 16) for at in re.findall(r"^ +(\w+):", listing, re.M)]
    log = "".join(f"#0  {at:#010x}\nend: complete (ERR_OK)\n" for at in addresses)
    crashes = decoded(save(tmp_path, log), image)["crashes"]
    assert len(crashes) > 20 and {functions(c["traces"][0])[0] for c in crashes} == {"memchr"}


def test_several_files_and_a_folder(tmp_path):
    names, folder = ["demo-irq", "demo-fault"], tmp_path / "logs"
    folder.mkdir()
    paths = [save(folder, log_of(TARGET, name), name) for name in names]
    builds = [shutil.copy(elf_of(TARGET, name), folder / f"{name}.elf") for name in names]
    for inputs in paths, [folder]:
        done = unspool("decode", *inputs, "--elf", folder, "--json")
        found = {crash["images"][0]["elf"] for crash in json.loads(done.stdout)["crashes"]}
        assert found == set(map(str, builds))


def test_the_guilty_line_is_shown_once_if_its_file_is_at_hand(tmp_path):
    log, elf = log_of(TARGET, "demo-irq"), elf_of(TARGET, "demo-irq")
    number = line_of("examples/demo/driver.c", "packet[0]")
    for words in [save(tmp_path, log)], []:
        text = unspool("decode", *words, "--elf", elf, input=log).stdout
        assert re.search(rf"driver.c:{number}\n    line {number} reads: \S.*packet\[0\]", text)
        assert text.count(" reads: ") == 1


def test_the_guilty_line_of_a_kernels_fault_is_in_the_code_that_trapped(tmp_path):
    names = ["panic", "kerneltrap", "vector", "copy", "_start"]
    source = save(
        tmp_path, "".join(f"void {name}(void) {{ for (;;); }}\n" for name in names), "a.c"
    )
    image = tmp_path / "a"
    run(
        "gcc",
        "-g",
        "-nostdlib",
        "-static",
        "-Wl,-Ttext=0x10000,--build-id=none",
        source,
        "-o",
        image,
    )
    at = symbols_of("x86_64", image)
    lines = [f"#{n}  {at[name] + 4:#018x}" for n, name in enumerate(names)]
    lines.insert(3, '--- interrupt, from stack "main"')
    log = "\n".join([f"x86_64, no build ID, loaded at {0x10000:#018x}", *lines, ""])
    log += "end: complete (ERR_OK)\n"
    for words in [save(tmp_path, log)], []:
        text = unspool("decode", *words, "--elf", image, input=log).stdout
        assert re.findall(r" reads: void (\w+)", text) == ["copy"]


def test_a_source_line_stays_text_and_says_if_it_may_have_changed(tmp_path):
    source = save(tmp_path, 'void _start(void) { for (;;); /* "\x1b[2J" */ }\n', "a.c")
    run("gcc", "-g", "-nostdlib", "-static", "-Wl,-Ttext=0x10000", source, "-o", tmp_path / "a")
    command = "decode", save(tmp_path, f"#0  {0x10000:#018x}\n"), "--elf", tmp_path / "a"
    assert '/* "\\x1b[2J" */ }\n' in unspool(*command).stdout
    os.utime(source, (2**31, 2**31))
    assert "newer than the build" in unspool(*command).stdout
    source.unlink()
    assert "reads" not in unspool(*command).stdout
