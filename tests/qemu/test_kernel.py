"""The boards as kernels with four CPUs and their own vectors. tests/qemu/kernel has the image."""

import json
import re

import pytest
from support import elf_of, run, tool, unspool
from support.trace import COMPLETE, functions_at, read_traces, records_in, serial_output, symbol

SCENARIOS = [
    "fault", "silent cpu", "two faults", "goes on", "overflow", "overflow at interrupt", "module",
    "syscall", "unknown program", "unmapped tables", "new thread",
]  # fmt: skip
SECONDARY = ["cpu_main", "board_run_cpu", "cpu_entry"]
FAULT = ["read_device", "run_scenario", *SECONDARY]
SPINNING = {0: ["spin", "main"], 1: ["spin", *SECONDARY], 3: ["spin", *SECONDARY]}


@pytest.fixture(params=["aarch64", "x86_64", "riscv64"])
def target(request):
    return request.param


@pytest.fixture(params=["eh_frame", "compact"])
def tables(request):
    return request.param


class Crash:
    def __init__(self, preset, scenario, tables="eh_frame"):
        self.preset, self.name = preset, f"kernel-{tables}"
        self.target, self.elf = preset.removesuffix("-clang"), elf_of(preset, self.name)
        address = symbol(preset, self.name, "retained_ram") + 0x10000
        address -= 0xFFFFFFFF80000000 * (self.target == "x86_64")
        setting = f"loader,addr={address},data={SCENARIOS.index(scenario)},data-len=4"
        log = serial_output(preset, self.name, "-smp", "4", "-device", setting)
        self.text, _, rest = log.partition("the record:\n")
        self.replayed, _, self.lines = rest.partition("its lines:\n")

    def traces(self, text=None):
        return read_traces(self.preset, self.name, text or self.text)

    def loaded(self, program):
        return self.elf.with_name(f"loaded-{program}.elf")

    def decoded(self, text, *programs):
        elves = (f"--elf={path}" for path in (self.elf, *map(self.loaded, programs)))
        done = unspool("decode", "--json", *elves, "-", input=text, check=False)
        (crash,), problems = json.loads(done.stdout).values()
        return crash, [problem["text"] for problem in problems]

    @property
    def forms(self):
        return self.text, self.replayed, self.lines


def functions(trace):
    return [frame["function"] for frame in trace["frames"]]


def whole(*traces):
    return [(trace, COMPLETE) for trace in traces]


def build_id(target, path):
    return re.search(r"Build ID: (\w+)", run(tool(target, "readelf"), "-n", path).stdout)[1]


def test_the_demo_has_four_whole_traces(target, demo):
    text = demo(target, [target, "smp"])
    assert read_traces(target, "demo-smp", text) == whole(
        ["read_descriptor", "receive_packet", *SECONDARY],
        ["spin_lock", "sync_disks", "main", "_start"],
        ["spin_lock", "commit_journal", "write_block", *SECONDARY],
        ["idle", *SECONDARY],
    )
    assert re.findall(r"^===.* CPU (\d)", text, re.M) == ["2", "0", "1", "3"]


def test_every_cpu_is_in_the_text_and_in_the_record(preset, tables):
    crash = Crash(preset, "fault", tables)
    assert crash.traces() == crash.traces(crash.replayed) == whole(FAULT, *SPINNING.values())
    for form in crash.forms:
        found, problems = crash.decoded(form)
        own, *others = found["traces"]
        assert (found["event"]["cpu"], own["cpu"], functions(own), problems) == (2, None, FAULT, [])
        assert {trace["cpu"]["number"]: functions(trace) for trace in others} == SPINNING
        assert [trace["cpu"]["stack"] for trace in others] == ["main", "cpu1", "cpu3"]


def test_every_cpu_is_a_thread_of_the_core(target, tmp_path):
    crash, record, core = Crash(target, "fault"), tmp_path / "record", tmp_path / "core"
    record.write_bytes(*records_in(crash.lines))
    unspool("core", record, "-o", core)
    commands = ["-x", f"{core}.gdb", "-ex=thread apply all -ascending backtrace 2"]
    text = run("gdb-multiarch", "-nx", "-batch", *commands, crash.elf, core).stdout
    threads = re.findall(r'^Thread \d .*"(.*)"\):\n#0 .*?(\w+) \(.*\n#1 .* in (\w+) ', text, re.M)
    others = [(f"CPU {cpu}", *trace[:2]) for cpu, trace in SPINNING.items()]
    assert threads == [("event", *FAULT[:2]), *others], text


def test_a_cpu_that_does_not_answer_is_listed_so(target):
    crash = Crash(target, "silent cpu")
    assert crash.traces() == whole(FAULT, SPINNING[0], SPINNING[1])
    assert crash.text.endswith("=== CPU 3, did not answer\n")
    for form in crash.forms:
        found, problems = crash.decoded(form)
        last = found["traces"][-1]
        assert last["cpu"] == {"number": 3, "has_answered": False, "stack": None}
        assert (last["frames"], last["verdict"], problems) == ([], None, [])


def test_a_cpu_that_has_crashed_too_answers_with_its_own_fault(target):
    crash = Crash(target, "two faults")
    expected = whole(FAULT, ["read_device", "take_part", *SECONDARY], SPINNING[0], SPINNING[3])
    assert sorted(crash.traces(crash.replayed)) == sorted(expected)
    assert sorted(crash.traces()) == sorted(expected * 2)


def test_the_cpus_go_on_after_an_event_that_is_not_fatal(target):
    assert Crash(target, "goes on").traces() == whole(FAULT[1:], *SPINNING.values()) * 3


@pytest.mark.parametrize("scenario", ["overflow", "overflow at interrupt"])
def test_an_overflow_on_a_secondary_cpu(preset, tables, scenario):
    crash = Crash(preset, scenario, tables)
    assert crash.text.startswith("=== event fault+stack-overflow, number 1, CPU 2\n")
    assert '*** stack overflow: stack "cpu2" is short by' in crash.text
    (own, end), *others = crash.traces()
    assert (own[-6:], end) == (["recurse", "recurse", *FAULT[1:]], COMPLETE)
    assert own[:-6] in ([], ["ipi_entry", "---"])
    assert [end for _, end in others] == [COMPLETE] * 3


def test_a_thread_ends_at_its_marked_entry(preset, tables):
    trace = ["read_device", "new_thread", "thread_entry"]
    assert Crash(preset, "new thread", tables).traces()[0] == (trace, COMPLETE)


def test_a_module_that_is_loaded_and_then_crashes(preset, tables):
    crash = Crash(preset, "module", tables)
    whole_id = build_id(crash.target, crash.loaded("module"))
    line = f'in image "driver", build {whole_id[:8]}, '
    line += r"loaded at (\w+), size \d+, bias (\w+)\n#1 +(\w+)"
    start, bias, pc = (int(n, 16) for n in re.search(line, crash.text).groups())
    assert start - bias == 0x100000
    assert functions_at(crash.target, crash.loaded("module"), pc - bias) == {"probe_device"}
    for form in crash.forms:
        found, problems = crash.decoded(form, "module", "user")
        own = found["traces"][0]
        expected = ["read_device", "probe_device", "start", "load_module", *FAULT[1:]]
        assert (functions(own), own["verdict"], problems) == (expected, "complete", [])
        assert found["images"][1]["elf"] == str(crash.loaded("module"))
        assert int(found["images"][1]["start"], 16) == start


def test_a_module_whose_file_is_missing_costs_only_its_own_names(target):
    crash = Crash(target, "module")
    found, (problem,) = crash.decoded(crash.lines)
    assert functions(found["traces"][0])[:4] == ["read_device", None, None, "load_module"]
    assert problem.startswith('image "driver": no ELF file')


def test_the_filter_names_a_modules_frames_and_can_read_its_own_output(target):
    crash = Crash(target, "module")
    elves = f"--elf={crash.elf}", f"--elf={crash.loaded('module')}"
    shown = unspool("decode", *elves, "-", input=crash.text).stdout
    assert re.search(r'in image "driver".*\n#1 +\w+  probe_device at .*module.c:8', shown)
    assert functions(crash.decoded(shown, "module")[0]["traces"][0])[1] == "probe_device"


def test_a_system_calls_fault_is_traced_into_user_code(preset, tables):
    crash = Crash(preset, "syscall", tables)
    assert (
        f'in image "editor", build {build_id(crash.target, crash.loaded("user"))[:8]}' in crash.text
    )
    for form in crash.forms:
        found, problems = crash.decoded(form, "user")
        own = found["traces"][0]
        assert functions(own)[:2] == ["read_device", "on_syscall"]
        assert functions(own)[-3:] == ["write_file", "save_settings", "start"]
        assert (own["verdict"], problems) == ("complete", [])


def test_without_a_user_image_the_trace_ends_as_foreign_mode(preset):
    crash = Crash(preset, "unknown program")
    own = crash.decoded(crash.text)[0]["traces"][0]
    assert (own["verdict"], own["code"]) == ("foreign-mode", "ERR_NATIVE_NO_PID_PAGE_MAPPING")
    pc = int(own["frames"][-1]["pc"], 16)
    assert functions_at(crash.target, crash.loaded("user"), pc) == {"write_file"}


def test_unmapped_user_tables_leave_only_guesses(target):
    crash = Crash(target, "unmapped tables")
    assert re.search(
        r"no build ID.*\n#\d.*\n!!! step failed .*ERR_MEMORY_READ.*\n.*guess", crash.text
    )
    assert crash.text.count(COMPLETE) == 3


def test_the_check_finds_no_fault_with_the_stubs(preset, tables):
    text = unspool("check", elf_of(preset, f"kernel-{tables}")).stdout
    assert not re.search(r"(trap|ipi|cpu|thread|syscall)_entry|board_switch|board_vectors", text)
