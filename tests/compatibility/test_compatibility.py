"""What was written against a release keeps working."""

import hashlib
import re
from pathlib import Path

import pytest
from support import COMPILERS, ROOT, TARGETS
from support.rtos import RTOS_TARGETS
from support.trace import serial_output
from unspool import cli

HERE = Path(__file__).parent
# A folder that is not listed here is not released yet, and may still change.
RELEASES = {"v1.0": "52837178fdf1a118", "v1.1": "a773df6b630a3c60"}
PROGRAMS = sorted({"-".join(c.parent.relative_to(HERE).parts) for c in HERE.glob("v*/**/*.c")})
FOR_FREERTOS = [program for program in PROGRAMS if program.endswith("freertos")]
# The types of the functions that a configuration may only name.
PRIVATE = {"unspool_fallback", "unspool_medium", "unspool_stream", "unspool_return_check"}
PRIVATE |= {
    "unspool_table_format",
    "unspool_row",
    "unspool_table",
    "unspool_walk",
    "unspool_dump",
    "unspool_outline",
    "unspool_emitter",
    "unspool_item_sink",
}


def frozen(pattern):
    return "".join(path.read_text() for path in sorted(HERE.glob(pattern)) if path.is_file())


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_program_is_unchanged(release):
    assert hashlib.sha256(frozen(f"{release}/**/*").encode()).hexdigest()[:16] == RELEASES[release]


@pytest.mark.parametrize("preset", [t + c for t in TARGETS for c in COMPILERS])
@pytest.mark.parametrize("level", ["-Os", "-O2"])
@pytest.mark.parametrize("program", sorted({*PROGRAMS} - {*FOR_FREERTOS}))
def test_it_still_passes(program, level, preset):
    image = f"compatible-{program}{level}".removesuffix("-Os")
    assert serial_output(preset, image, "-action", "reboot=reset") == "compatible\n"


@pytest.mark.parametrize("target", RTOS_TARGETS)
@pytest.mark.parametrize("way", ["PRINTS", "SAVES", "OUTLINES"])
@pytest.mark.parametrize("program", FOR_FREERTOS)
def test_a_freertos_program_still_passes(program, way, target):
    image = f"compatible-{program}-{way}"
    assert serial_output(target, image, "-action", "reboot=reset") == "compatible\n"


def public_code():
    headers = [h for h in ROOT.glob("[acp]*/**/include/unspool/*.h") if "private" not in h.name]
    code = re.sub(
        r"/\*.*?\*/|#ifndef UNSPOOL_\w+_H\n.*?\n",
        "",
        "".join(map(Path.read_text, headers)),
        flags=re.S,
    )
    return re.sub(r"struct unspool_region \{.*?\}", "", code, flags=re.S)


def test_the_programs_use_every_public_name_and_member():
    code, programs = public_code(), frozen("v*/**/*.[chS]")
    names = {n for n in re.findall(r"\b(?:unspool|UNSPOOL)_\w*[^\W_]\b", code)} - PRIVATE
    assert len(names) > 250
    assert names - set(re.findall(r"\w+", programs)) == set()

    bodies = "".join(re.findall(r"^(?:typedef )?struct \w+ \{(.*?)^\}", code, re.M | re.S))
    plain = re.sub(r"\(\*(\w+)\)\(.*?\)|\[.*?\]", r"\1", bodies, flags=re.S)
    members = set(re.findall(r"(\w*[^\W_])[,;]", plain))
    assert len(members) > 100
    assert members - set(re.findall(r"(?:\.|->)(\w+)", programs)) == set()


def test_the_commands_are_still_taken_and_use_every_option():
    commands = [line.split() for line in frozen("v*/commands.txt").splitlines()]
    for words in commands:
        assert callable(cli.make_parser().parse_args(words).run)
    options = set(re.findall(r'"(--[a-z-]+)"', Path(cli.__file__).read_text()))
    assert options - {word for words in commands for word in words} == {"--version"}
