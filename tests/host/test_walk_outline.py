"""What the host makes of the words that an outline lacks."""

import copy
import random
import re

import pytest
from support import ARCHS, CORTEX_M, RISCV, TARGETS, run
from support.crashes import save
from support.snapshots import outline_of, resolver, snapshot, text_of, trace_lines
from unspool.codes import CODES, VERDICTS
from unspool.crash.core import core_file, threads
from unspool.crash.json_form import as_json
from unspool.crash.model import Note, Scan, Stack
from unspool.errors import UserError

on_each = pytest.mark.parametrize("target", TARGETS)


def frames(lines):
    return [line for line in lines if line.startswith("#")]


def before(lines, start):
    return lines[: next(n for n, line in enumerate(lines) if line.startswith(start))]


def walked(crash, shot):
    return trace_lines(text_of(crash, shot.elf))


def drop_interrupted_pc(crash, shot):
    pc = int(re.search(r"^---.*\n#\d+ +(\w+)", shot.report, re.M)[1], 16)
    crash.outline.words = {at: word for at, word in crash.outline.words.items() if word != pc}


@on_each
def test_a_smashed_return_address_ends_the_trace_and_says_where(target):
    shot = snapshot(target, "demo-smash")
    *good, damage, end = walked(outline_of(shot), shot)
    assert good == before(trace_lines(shot.report), "!!! damaged")
    slot = re.match(r"!!! damaged return address in the word at (\w+);", damage)[1]
    assert shot.words()[int(slot, 16)] == int("41" * shot.word, 16)
    assert end == "end: cfi-error (ERR_NOT_AFTER_CALL)"


@on_each
def test_a_return_into_undeclared_code_is_not_called_damage(target):
    shot = snapshot(target, "ram-code-0")
    *good, note, end = walked(outline_of(shot), shot)
    assert good == trace_lines(shot.report)[: len(good)] != []
    assert "or leads to code outside the declared images" in note
    assert end.endswith("(ERR_NATIVE_NO_PID_PAGE_MAPPING)")


@on_each
def test_nor_is_an_interrupted_pc_in_no_image(target):
    shot = snapshot(target, "nested")
    crash = outline_of(shot)
    drop_interrupted_pc(crash, shot)
    lines, exact = walked(crash, shot), before(trace_lines(shot.report), "---")
    assert lines[: len(exact)] == exact
    crossing, lost, note, *rest = lines[len(exact) :]
    assert crossing.startswith("--- interrupt") and lost.endswith("(PC lost)")
    assert note.startswith("!!! the interrupted PC was not kept")
    assert all(re.search("guess|PC lost", line) for line in frames(rest))


@pytest.mark.parametrize("target", ARCHS + RISCV)
@pytest.mark.parametrize("image", ["demo-irq", "cfi-irq"])
def test_user_code_is_known_by_its_mode_alone(target, image):
    shot = snapshot(target, image)
    crash = outline_of(shot)
    drop_interrupted_pc(crash, shot)
    crash.outline.modes = dict.fromkeys(crash.outline.modes, 0x33 if target == "x86_64" else 0)
    assert walked(crash, shot) == [
        *before(trace_lines(shot.report), "---"),
        "--- unprivileged code, not walked",
        "end: foreign-mode (ERR_NATIVE_NO_PID_PAGE_MAPPING)",
    ]


@pytest.mark.parametrize("image", ["demo-compat", "cfi-compat"])
def test_so_is_32_bit_code(image):
    shot = snapshot("x86_64", image)
    expected = [line.partition(": pc")[0] for line in trace_lines(shot.report)]
    assert walked(outline_of(shot), shot) == expected


@on_each
def test_an_outline_that_is_cut_at_any_word_gives_the_start_of_the_trace(target):
    shot = snapshot(target, "nested")
    whole, expected, lengths = outline_of(shot), trace_lines(shot.report), set()
    first, second = whole.outline.scans[1], whole.outline.scans[0]  # "irq", and then "main"
    used = Scan(min(at for at in whole.outline.words if at in range(second.start, second.end)))
    cuts = [([], first.start, end) for end in range(first.start, first.end, shot.word)]
    cuts += [([first], used.start, end) for end in range(used.start, second.end, shot.word)]
    with resolver(shot.elf) as joined:
        for done, start, end in cuts:
            crash = copy.deepcopy(whole, {id(whole.machine): whole.machine})
            outline = crash.outline
            outline.scans = [*done, Scan(start, end)]
            for words in (outline.words, outline.modes):
                for at in [
                    at for at in words if not any(s.start <= at < s.end for s in outline.scans)
                ]:
                    del words[at]
            crash.add(Note("alarm", "cut"))
            joined.resolve(crash)
            trace = crash.traces[0]
            found = [f"#{frame.number} {crash.show(frame.pc)}" for frame in trace.frames]
            assert found == frames(expected)[: len(found)]
            assert not any(frame.is_uncertain for frame in trace.frames)
            is_whole = len(found) == len(frames(expected))
            assert trace.end.code == ("ERR_OK" if is_whole else "ERR_RECORD_CUT")
            assert trace.end.verdict == ("complete" if is_whole else "truncated")
            lengths.add(len(found))
    assert len(lengths) > 3


def test_a_frame_that_could_not_be_read_is_not_blamed_on_a_later_cut():
    shot = snapshot("cortex-m0", "demo-fault")
    start, end = shot.symbols["main_stack"], shot.symbols["main_stack_end"]
    crash = outline_of(shot, [("main", start, end)])
    outline = crash.outline
    outline.registers[17] = start - 0x20000  # PSP
    outline.words, outline.modes, outline.scans = {}, {}, [Scan(start, start + 64)]
    crash.add(Note("alarm", "cut"))
    lines = walked(crash, shot)
    assert lines[0].endswith("(PC lost)")
    assert "end: first-frame-error (ERR_SP_OUTSIDE_STACKS)" in lines


@on_each
def test_a_stack_that_only_the_record_lists(target):
    shot = snapshot(target, "task-unknown_stack")
    start, end = shot.symbols["spare_stack"], shot.symbols["spare_stack_end"]
    unknown = outline_of(shot)
    frame = range(shot.entry.get(17, 0), shot.entry.get(17, 0) + 32) if target in CORTEX_M else ()
    unknown.outline.scans = []
    unknown.outline.words = {at: w for at, w in unknown.outline.words.items() if at in frame}
    assert walked(unknown, shot) == trace_lines(shot.report)

    known = outline_of(shot, [("lower", start, (start + end) // 2)])
    assert walked(known, shot)[-1] == "end: complete (ERR_OK)"
    assert len(known.traces[0].frames) == 2


def test_the_record_names_a_stack_before_the_file_does():
    shot = snapshot("cortex-m4", "demo-irq")
    crash = outline_of(
        shot, [("renamed", shot.symbols["main_stack"], shot.symbols["main_stack_end"])]
    )
    assert '--- interrupt, from stack "renamed"' in walked(crash, shot)


def test_the_data_that_the_hardware_stacked_is_withheld():
    shot = snapshot("cortex-m4", "demo-fault")
    crash = outline_of(shot)
    frame = shot.entry[17]
    crash.outline.words = {at: w for at, w in crash.outline.words.items() if at >= frame + 20}
    crash.outline.words[frame + 4] = 7
    del crash.outline.registers[5]
    crash.withheld = ("r5",)
    walked(crash, shot)
    assert crash.withheld == ("r0", "r2", "r3", "r5", "r12")


@on_each
def test_gdb_unwinds_each_context_of_a_core_and_reads_no_zero(target, tmp_path):
    shot = snapshot(target, "nested")
    crash = outline_of(shot)
    walked(crash, shot)
    core = save(tmp_path, core_file(crash, threads(crash)))
    contexts = [re.findall(r"0x\w+(?=  )", part) for part in shot.report.split("\n---")]
    script = ["set print frame-info location-and-address"]
    for number in range(1, len(contexts) + 1):
        script += [f"thread {number}", "echo trace:\\n", "backtrace 8", "echo \\n"]
    scratch = {"aarch64": "x9", "x86_64": "r10", "riscv32": "t2", "riscv64": "t2"}.get(
        target, "r12"
    )
    script += [f"print/x ${scratch}", f"x/1wx {shot.symbols['main_stack']:#x}"]
    script += [
        f"x/1wx {at:#x}"
        for at in sorted(crash.outline.modes.keys() - crash.outline.words.keys())[-20:]
    ]
    options = (f"-ex={line}" for line in script)
    text = run("gdb-multiarch", "-nx", "-batch", *options, shot.elf, core).stdout
    traces = re.findall(r"^trace:\n((?:#.*\n)+)", text, re.M)
    for trace, pcs in zip(traces, contexts, strict=True):
        by_gdb = dict.fromkeys(int(pc, 16) for pc in re.findall(r"^#\d+ +(0x\w+)", trace, re.M))
        assert list(by_gdb)[: len(pcs)] == [int(pc, 16) for pc in pcs]
    assert f"$1 = 0x{'3f' * shot.word}\n" in text
    assert set(re.findall(r"^0x\w+.*:\t(\w+)$", text, re.M)) == {"0x3f3f3f3f"}


def damage(outline, shot, dice):
    mask = (1 << 8 * shot.word) - 1
    values = [*outline.words.values(), *outline.words, *outline.registers.values()]

    def value():
        near = dice.choice(values) + dice.choice((0, 0, 0, 1, -1, 4, -8, 16, 64)) & mask
        special = dice.choice((0, mask, mask - dice.randrange(128), dice.getrandbits(64) & mask))
        return near if dice.random() < 0.7 else special

    for _ in range(dice.choice((1, 2, 4, 30))):
        table = dice.choice((outline.words, outline.words, outline.registers, outline.modes))
        key = dice.choice([*table, value()][-60:])
        match dice.randrange(8):
            case 0 | 1:
                table.pop(key, None)
            case 2:
                outline.stacks.append(Stack("odd", value(), value(), *dice.choice(([], [value()]))))
            case 3:
                outline.scans.insert(0, Scan(value(), dice.choice((None, value()))))
                del outline.scans[dice.randrange(1, 8) :]
            case _:
                table[key] = value()


@on_each
@pytest.mark.parametrize("image", ["nested", "demo-null-call"])
def test_a_damaged_outline_always_gets_a_verdict(target, image):
    shot, dice = snapshot(target, image), random.Random(image + target)
    whole, ends = outline_of(shot), set()
    whole.outline.modes = dict(sorted(whole.outline.modes.items())[-200:])
    with resolver(shot.elf) as joined:
        for number in range(400):
            crash = copy.deepcopy(whole, {id(whole.machine): whole.machine})
            damage(crash.outline, shot, dice)
            resolved = joined.resolve(crash)
            trace = as_json(resolved)["traces"][0]
            assert trace["verdict"] in [verdict.name for verdict in VERDICTS]
            assert trace["code"] in [code.name for code in CODES]
            doubts = [frame["is_uncertain"] for frame in trace["frames"]]
            assert doubts == sorted(doubts)
            ends.add(trace["code"])
            try:
                assert number % 10 or core_file(crash, threads(crash)).startswith(b"\x7fELF")
            except UserError as error:
                assert "larger than the limit" in str(error)
    assert len(ends) > 3
