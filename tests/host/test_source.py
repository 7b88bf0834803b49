"""Source lines and the call check, against the toolchain's own answers."""

import json
import os
import re
from contextlib import ExitStack

import pytest
from elftools.elf.elffile import ELFFile
from support import HOST_TOOL, TARGETS, elf_of, run, tool, unspool
from support.crashes import decoded, save
from support.trace import symbols_of
from unspool.crash.build_files import glance_at
from unspool.crash.builds import Build
from unspool.crash.locate import Locator
from unspool.elf.image import Image
from unspool.walk.calls import follows_call

CPP = """
volatile int sink;
#define KEEP __attribute__((noinline))
namespace net {
template <class T> struct Ring {
    T last;
    void note(T x) { sink += last = x; }
    KEEP void push(T x) { for (int i = 0; i < sink; i++) { T y = x * i; note(y); } }
};
static KEEP int local(long n) { return sink * n; }
}
template <class F> KEEP void twice(F f) { f(); sink++; f(); }
extern "C" KEEP void _start()
{
    net::Ring<short> ring;
    twice([&]() KEEP { ring.push(net::local(sink)); sink--; });
}
"""


def build(folder, *compiler):
    source = save(folder, CPP, "a.cpp")
    run(*compiler, "-O2", "-nostdlib", "-static", "-fno-exceptions", source, "-o", "a", cwd=folder)
    return folder / "a"


def instructions(target, image):
    """Each one's address, size and text."""
    listing = run(tool(target, "objdump"), "-dw", image).stdout
    found = re.findall(r"^ *([0-9a-f]+):\t([0-9a-f ]+)\t(.*)", listing, re.M)
    return [(int(at, 16), len(data.replace(" ", "")) // 2, text) for at, data, text in found]


@pytest.mark.parametrize(
    "flags",
    [
        "g++ -g -fno-ipa-cp -fno-ipa-sra",
        "g++ -gdwarf-4 -gz -flto -fno-ipa-cp -fno-ipa-sra",
        "clang++-19 -g -fuse-ld=lld -ffunction-sections",
    ],
)
def test_every_instruction_has_the_places_that_llvm_gives(flags, tmp_path):
    image = build(tmp_path, *flags.split())
    addresses = [
        at for at, _, text in instructions("x86_64", image) if not re.search("nop|int3|xchg", text)
    ]
    lines = "".join(f"{address:#x}\n" for address in addresses)
    answers = run("llvm-symbolizer-19", "--output-style=JSON", "-e", image, input=lines).stdout
    with ExitStack() as resources:
        locator, ours = Locator(None, resources, True), Build([glance_at(image)])
        found = [locator.locations(*locator.candidates(ours, address)) for address in addresses]
    assert max(map(len, found)) > 1
    for places, answer in zip(found, answers.splitlines(), strict=True):
        expected = json.loads(answer)["Symbol"]
        assert [at.line or 0 for at in places] == [e["Line"] for e in expected]
        assert {at.file for at in places} == {os.path.normpath(e["FileName"]) for e in expected}
        # The two demanglers spell a lambda's type differently.
        names = [(at.function, e["FunctionName"]) for at, e in zip(places, expected, strict=True)]
        assert all(ours == theirs or "lambda" in ours for ours, theirs in names)


@pytest.mark.parametrize(
    "options", [[], *(["--symbolizer", s] for s in ("addr2line", "llvm-symbolizer-19"))]
)
@pytest.mark.parametrize("form", ["-gsplit-dwarf", "debuglink"])
def test_debug_information_in_another_file(form, options, tmp_path):
    image = build(tmp_path, "g++", "-gdwarf-4", *[form] * form.startswith("-"))
    address = symbols_of("x86_64", image)["_start"]
    if form == "debuglink":
        run("objcopy", "--only-keep-debug", "a", "a.debug", cwd=tmp_path)
        run("objcopy", "--strip-debug", "--add-gnu-debuglink=a.debug", "a", cwd=tmp_path)
    report = save(tmp_path, f"#0  {address:#018x}\nend: complete (ERR_OK)\n")
    (frame,) = decoded(report, image, *options)["crashes"][0]["traces"][0]["frames"]
    assert (frame["function"], frame["line"]) == ("_start", CPP.splitlines().index("{") + 1)


def test_a_sibling_that_leads_back_is_damage_and_no_loop(tmp_path):
    build(tmp_path, "g++", "-g")
    with (tmp_path / "a").open("r+b") as file:
        elf = ELFFile(file)
        (unit,) = elf.get_dwarf_info().iter_CUs()
        die = next(each for each in unit.iter_DIEs() if "DW_AT_sibling" in each.attributes)
        start = elf.get_section_by_name(".debug_info")["sh_offset"]
        file.seek(start + die.attributes["DW_AT_sibling"].offset)
        file.write(die.offset.to_bytes(4, "little"))
        log = f"#0  {elf['e_entry']:#018x}\n"
    command = HOST_TOOL, "decode", "--elf", tmp_path / "a"
    done = run(*command, input=log, check=False, timeout=300)
    assert "sibling lies before" in done.stderr and "Traceback" not in done.stderr


def test_a_symboliser_that_is_named_is_the_one_that_answers(tmp_path):
    image = build(tmp_path, "g++", "-g")
    report = save(tmp_path, f"#0  {symbols_of('x86_64', image)['_start']:#018x}\n")
    done = unspool("decode", report, "--elf", image, "--symbolizer", "false", check=False)
    assert done.returncode == 2 and "false stopped without an answer" in done.stderr


def test_a_build_from_windows_keeps_its_paths(tmp_path):
    image = build(tmp_path, "g++", "-g", f"-fdebug-prefix-map={tmp_path}=C:\\work")
    report = save(tmp_path, f"#0  {symbols_of('x86_64', image)['_start']:#018x}\n")
    (frame,) = decoded(report, image)["crashes"][0]["traces"][0]["frames"]
    assert frame["file"] == "C:\\work\\a.cpp"


@pytest.mark.parametrize("target", TARGETS)
def test_the_call_check_passes_every_call_and_little_else(target):
    path = elf_of(target, "demo-irq")
    image, is_call = Image(path), re.compile(r"(call|bl|blr|blx|jal|jalr)\s").match
    verdicts = [
        (bool(is_call(text)), follows_call(image, at + size))
        for at, size, text in instructions(target, path)
    ]
    assert verdicts.count((True, True)) > 50 and (True, False) not in verdicts
    assert verdicts.count((False, True)) < len(verdicts) / 50
