"""What has passed through `unspool decode` can be decoded again."""

import json
import re

import pytest
from support import HOST_TOOL, run, unspool
from support.crashes import decoded, elf_of, log_of, read, save
from support.trace import records_in

TARGET = "cortex-m4"
IMAGES = [(TARGET, f"demo-{name}") for name in ("reboot", "outline", "overflow", "task-overflow")]
IMAGES += [("riscv32", "demo-null-call"), ("aarch64", "demo-irq")]


def filtered(log, elf):
    return unspool("decode", "--elf", elf, input=log, check=False)


def result(log, elf):
    found = json.loads(unspool("decode", "--json", "--elf", elf, input=log).stdout)
    return [crash | {"source": None} for crash in found["crashes"]], found["problems"]


@pytest.mark.parametrize(("preset", "image"), IMAGES)
def test_with_the_right_build_a_wrong_one_or_none(preset, image, tmp_path):
    log, elf = log_of(preset, image), elf_of(preset, image)
    expected = result(log, elf)
    for status, build in enumerate([elf, elf_of(preset, "demo-fault"), tmp_path / "missing"]):
        done = filtered(log, build)
        assert done.returncode == status
        assert result(done.stdout, elf) == expected
        assert result(filtered(done.stdout, elf).stdout, elf) == expected
        assert records_in(done.stdout) == records_in(log)
        assert re.findall(r".*in #0.*", done.stdout) == re.findall(r".*in #0.*", log)


def test_two_cpus_stay_apart():
    lines = log_of(TARGET, "demo-irq").splitlines()
    log, elf = (
        "".join(f"[cpu0] {line}\n[cpu1] {line}\n" for line in lines),
        elf_of(TARGET, "demo-irq"),
    )
    assert result(filtered(log, elf).stdout, elf) == result(log, elf)
    assert len(result(log, elf)[0]) == 2


def test_a_record_within_json_comes_out_as_lines():
    log, elf = log_of(TARGET, "demo-reboot"), elf_of(TARGET, "demo-reboot")
    assert records_in(filtered(json.dumps({"log": log}), elf).stdout) == records_in(log)


def test_damage_is_still_damage_after_the_filter():
    log = log_of("riscv32", "demo-null-call").replace("  (guess", "\n(guess")
    done = filtered(log, elf_of("riscv32", "demo-null-call"))
    assert done.returncode == 1
    *problems, crash = read(done.stdout)
    assert problems and all(frame.is_uncertain for frame in crash.traces[0].frames)


def test_a_binary_record_comes_out_as_lines(tmp_path):
    (data,), elf = records_in(log_of(TARGET, "demo-reboot")), elf_of(TARGET, "demo-reboot")
    with save(tmp_path, data).open() as file:
        shown = run(HOST_TOOL, "decode", "--elf", elf, stdin=file).stdout
    assert records_in(shown) == [data]
    assert len(decoded(save(tmp_path, shown), elf)["crashes"]) == 1
