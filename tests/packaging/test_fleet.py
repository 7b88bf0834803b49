"""The firmware example's fleet, by the commands of its README."""

import json
import random
import re

from support.outside import STRICT, Example


def test_a_bad_day_is_uploaded_in_chunks_and_triaged(tmp_path, source):
    example = Example("firmware", tmp_path, source)
    example.add_flags(STRICT)
    commands, table = re.findall(r"```\w*\n(.*?)```", example.read("README.md"), re.S)[1:]
    configure, *rest = commands.splitlines()
    for command in f"{configure} -DUNSPOOL_SOURCE={source}", *rest:
        done = example.run("sh", "-c", command, input="", timeout=600)

    def without_places(text):
        return [re.sub(r" +\w{8} +gateway.log:\d+$", "", line) for line in text.splitlines()[1:]]

    assert (without_places(done.stdout), done.stderr) == (without_places(table), "")

    lines = example.read("gateway.log").splitlines()
    assert all(len(line.split()[1]) <= 2 * 20 for line in lines)
    again = random.Random(1).sample(lines * 2, 2 * len(lines))
    (example.folder / "again.log").write_text("\n".join(again))
    words = "gateway.log", "again.log", "--elf", "build/fleet/fleet.elf", "--json"
    groups = json.loads(example.run("unspool", "triage", *words).stdout)["groups"]
    assert [(group["count"], group["functions"]) for group in groups] == [
        (5, ["read_setting", "load_settings", "main"]),
        (1, ["SysTick_Handler", "wait_for_readings", "main"]),
        (1, []),
    ]
    assert {(*group["devices"], group["first_version"]) for group in groups} == {
        ("003a00214d58", "2.4.1")
    }
