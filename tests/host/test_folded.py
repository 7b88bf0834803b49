"""Functions that share their code. What ran, and on which line, is known from the source."""

import json
import re

import pytest
from support import program_of, run, unspool
from support.crashes import decoded, save

SOURCE = """
#define KEEP __attribute__((noinline))
volatile int sink, *volatile port;
static inline int uart_word(volatile int *d) { return d[1] * d[2]; }
static inline int sensor_word(volatile int *d) { return d[1] * d[2]; }
KEEP int uart_read(volatile int *d) { return uart_word(d) + d[7] * d[9]; }
KEEP int sensor_read(volatile int *d) { return sensor_word(d) + d[7] * d[9]; }
KEEP int uart_poll(volatile int *d) { return uart_read(d) * 5; }
KEEP int sensor_poll(volatile int *d) { return sensor_read(d) * 5; }
static KEEP long left(volatile int *d) { return d[4] + 3 * d[9]; }
static KEEP long right(volatile int *d) { return d[4] + 3 * d[9]; }
KEEP int forward(volatile int *d) { return sensor_read(d + 1); }
int (*volatile hook)(volatile int *) = sensor_read;
int main(void)
{
    sink = uart_poll(port);
    sink = sensor_poll(port);
    sink = left(ARGUMENT);
    sink = right(ARGUMENT);
    sink = forward(port);
    sink = hook(port);
    return 0;
}
"""
LINKERS = {
    "lld": "clang-19 -fuse-ld=lld -Wl,--icf=all",
    "lld_dwarf_4": "clang-19 -gdwarf-4 -fuse-ld=lld -Wl,--icf=all",
    "gold": "gcc -fno-ipa-icf -fuse-ld=gold -Wl,--icf=all",
}


def build(command, folder, source=SOURCE, argument="port"):
    compiler, *flags = command.split()
    save(folder, source.replace("ARGUMENT", argument), "a.c")
    usual = "-Os", "-g", "-ffunction-sections", "-nostdlib", "-static", "-Wl,-e,main,--build-id"
    run(compiler, *usual, *flags, "a.c", "-o", "a", cwd=folder)
    return folder / "a"


def stacks(image):
    """For each call in main: the addresses at the first instruction of the innermost callee."""
    listing = run("objdump", "-d", "--no-show-raw-insn", image).stdout
    calls, main = {}, None
    for start, name, body in re.findall(r"^(\w+) <(.*)>:\n((?:.+\n)+)", listing, re.M):
        found = re.findall(r"\t(?:call|jmp) +(\w+|\*).*\n(?: *(\w+):)?", body)
        calls[int(start, 16)] = found
        main = found if name == "main" else main
    for target, after in main:
        stack = [int(after, 16)]
        target = int(target, 16) if target != "*" else address_of(image, "sensor_read")
        for inner, inner_after in calls[target][:1]:
            target, stack = (
                int(inner, 16),
                ([int(inner_after, 16), *stack] if inner_after else stack),
            )
        yield [target, *stack]


def address_of(image, name):
    return int(re.search(rf"^(\w+) \w {name}\b", run("nm", image).stdout, re.M)[1], 16)


def report(stack, doubt=""):
    lines = (f"#{n}  {pc:#018x}{doubt * (n > 0)}\n" for n, pc in enumerate(stack))
    return "".join(lines) + "end: complete (ERR_OK)\n"


def frames_of(image, reports):
    crashes = decoded(save(image.parent, "".join(reports)), image)["crashes"]
    return [crash["traces"][0]["frames"][:-1] for crash in crashes]


def told(frame):
    return [(at["function"], at["line"]) for at in (*frame["inlined"], frame)]


def source(*names):
    lines = SOURCE.splitlines()
    return [(n, next(i for i, line in enumerate(lines, 1) if f" {n}(" in line)) for n in names]


def device_name(image, address):
    unspool("names", image, "-o", image.with_name("names.bin"))
    found = run(
        program_of("host", "rows-x86_64"), image.with_name("names.bin"), input=f"{address}\n"
    )
    return found.stdout.strip().removesuffix("+0")


@pytest.mark.parametrize("linker", LINKERS)
def test_a_call_site_proves_which_ran_and_otherwise_all_are_given(linker, tmp_path):
    image = build(LINKERS[linker], tmp_path)
    assert address_of(image, "uart_poll") == address_of(image, "sensor_poll")
    found = list(stacks(image))
    reports = [*map(report, found), report(found[0], "  (guess: stack scan)")]
    uart, sensor, left, right, forwarded, hooked, guessed = frames_of(image, reports)
    for frames, driver in [(uart, "uart"), (sensor, "sensor")]:
        names = f"{driver}_word", f"{driver}_read", f"{driver}_poll"
        assert told(frames[0]) + told(frames[1]) == source(*names)
        assert frames[0]["candidates"] == []
    assert told(left[0]) + told(right[0]) == source("left", "right")

    both = [source(f"{driver}_word", f"{driver}_read") for driver in ("sensor", "uart")]
    for frame, *_ in (forwarded, hooked, guessed):
        assert sorted(map(told, frame["candidates"])) == both
        assert sorted(frame["function"].split("|")) == ["sensor_read", "uart_read"]
        assert (frame["line"], frame["inlined"]) == (None, [])
    text = unspool("decode", save(tmp_path, report(found[-1])), "--elf", image).stdout
    assert len(re.findall(r"_read at \S+  \(identical code: \d of 2\)", text)) == 2

    assert device_name(image, found[0][0]) == "uart_read|sensor_read"
    assert device_name(image, found[2][0]) in ("left|right", "left|?", "right|?")


def test_triage_keeps_apart_what_the_callers_prove(tmp_path):
    image = build(LINKERS["lld"], tmp_path)
    uart, sensor, *_, forwarded, hooked = map(report, stacks(image))
    log = save(tmp_path, uart + sensor + forwarded + hooked + uart)
    groups = json.loads(unspool("triage", log, "--elf", image, "--json").stdout)["groups"]
    assert {" ".join(group["functions"]): group["count"] for group in groups} == {
        "uart_word uart_read uart_poll": 2,
        "sensor_word sensor_read sensor_poll": 1,
        "sensor_read|uart_read main": 2,
    }


def test_with_no_debug_information_every_name_is_given(tmp_path):
    weak = SOURCE.replace("KEEP int sensor_read", "__attribute__((weak)) KEEP int sensor_read")
    image = build(LINKERS["lld"] + " -g0", tmp_path, weak)
    stack = next(stacks(image))
    ((frame, _),) = frames_of(image, [report(stack)])
    assert frame["function"] == device_name(image, stack[0]) == "uart_read|sensor_read"


def test_gcc_keeps_a_symbol_for_what_it_folds_unless_it_clones_the_other(tmp_path):
    image = build("gcc", tmp_path)
    _, _, *found, _, _ = stacks(image)
    assert found[0][0] == found[1][0] and device_name(image, found[0][0]) == "left|right"
    assert [f[0]["function"] for f in frames_of(image, map(report, found))] == ["left", "right"]

    image = build("gcc", tmp_path, argument="&sink")
    assert " right" not in run("nm", image).stdout
    uart, _, *found, _, _ = frames_of(image, map(report, stacks(image)))
    assert [frames[0]["function"] for frames in found] == ["left|right"] * 2
    assert told(uart[0]) == source("uart_word", "uart_read")


ALIASES = """
volatile int sink;
__attribute__((noinline)) void Default_Handler(void) { sink = 1; }
__attribute__((noinline)) void to_network(void) { sink = 2; }
void to_host(void) __attribute__((alias("to_network")));
void (*volatile hook)(void) = to_host;
int main(void) { hook(); return 0; }
""" + "".join(
    f'void IRQ{n}_Handler(void) __attribute__((weak, alias("Default_Handler")));\n'
    for n in range(40)
)


@pytest.mark.parametrize("command", ["gcc", "clang-19 -fuse-ld=lld", "clang-19 -fuse-ld=lld -g0"])
def test_no_one_alias_is_given_for_the_others(command, tmp_path):
    image = build(command, tmp_path, ALIASES)
    addresses = [address_of(image, name) for name in ("Default_Handler", "to_host")]
    (handler,), (swap,) = frames_of(image, (report([address, 1]) for address in addresses))
    assert device_name(image, addresses[1]) == "to_host|to_network"
    if "-g0" in command:  # so nothing says that they were not folded
        assert re.fullmatch(
            r"Default_Handler(\|IRQ\d_Handler){4}\|36 more", device_name(image, addresses[0])
        )
        assert len(handler["candidates"]) == 41
    else:
        assert told(handler) == [(device_name(image, addresses[0]), 3)] == [("Default_Handler", 3)]
        assert sorted(map(told, swap["candidates"])) == [[("to_host", 4)], [("to_network", 4)]]


def test_functions_of_one_name_in_two_files_are_told_apart(tmp_path):
    text = "static __attribute__((noinline)) int init(volatile int *d) { return d[3] + 1; }\n"
    save(tmp_path, text + "int other(int *d) { return init(d) * 7; }", "b.c")
    main = "int other(int *), *volatile p; int main(void) { int n = init(p); return other(p) + n; }"
    image = build(LINKERS["lld"] + " b.c", tmp_path, "\n" + text + main)
    own, other = stacks(image)
    assert own[0] == other[0]
    found = [frames[0] for frames in frames_of(image, map(report, [own, other, [own[0], 1]]))]
    assert [(f["file"] and f["file"][-3:], f["line"]) for f in found] == [
        ("a.c", 2),
        ("b.c", 1),
        (None, None),
    ]
    assert (found[2]["function"], len(found[2]["candidates"])) == ("init", 2)
