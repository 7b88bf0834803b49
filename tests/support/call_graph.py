"""An upper bound on the stack that a function takes, with all that it calls.

GCC gives each function's frame and its calls, but not where a call through a pointer goes. In C
that can only be a function of the pointer's type, whose address is taken or can be taken from
outside. For -fsanitize=kcfi, clang labels just those functions, and every such call, with a hash of
the type. So clang reads the same source, and its labels complete GCC's graph.
"""

import re
from collections import defaultdict
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from support import CORTEX_M, cpu_flags, run, tool
from support.library import (
    FAULT_ENTRY_BYTES,
    FAULT_HANDLER,
    TRIGGER_ENTRY_BYTES,
    TRIGGER_HANDLERS,
    Unit,
)

# The pointers that lead to the user's code.
HOOKS = {
    "unspool_port": "write read find_stack",
    "unspool_cpus": "is_online",
    "unspool_region": "step_hook return_hook",
    "unspool_sink": "write",
    "unspool_store": "flush",
    "unspool_flash_port": "read program erase",
    "unspool_platform": "next_task feed_watchdog microseconds find_origin cpu try_lock unlock "
    "stop_other_cpus resume_other_cpus reset on_safe_stack",
    "unspool_fault_setup": "finish",
}
# These call a fact's hook, whose type an RTOS's port uses too.
CALL_A_HOOK = {"unspool_call_text_fact_", "unspool_call_number_fact_"}
# An RTOS's port sets these, and its own test bounds it with them. Here they take no stack.
PORT_HOOKS = {"unspool_scheduler": "running_task describe", "struct unspool_fault_saver_": "scan_"}
# A timeline's have the type of one of those on a 32-bit CPU, and are called only near the top.
PORT_HOOKS |= {"unspool_timeline": "clock cpu"}
HOOK = "(a hook)"
ANYWHERE = "through a pointer"
# The library's is weak, and the macros that save a fault define another.
REPLACEABLE = "unspool_fault_respond_"
# It has the type of many hooks, but only the program's `on_safe_stack` calls it.
CALLED_BACK = {"dump_for_platform"}
# It has the type of the hook that it calls, but that is never itself.
NEVER_AT_ALL = [("write_checked", "write_checked")]
# A slot's plain store is no archive.
NEVER_AT_ALL += [("unspool_ask_plain_store", "unspool_archive_medium_")]
# x86_64 has no decoder, so the pointer by which this function checks a row is always NULL.
NEVER_SET = {("x86_64", "unspool_step_by_rules")}
# The ready entry frees the dumper's own emitter first, so an action puts none on the stack. The
# whole firmware's painted stack would pass its bound if it did.
NOT_AFTER_A_FAULT = [("emit_dump", "unspool_emit_event"), ("examine_frame", "examine_on_stack")]


class UnboundedError(Exception):
    """The code does something that this bound cannot account for."""


class CallGraph:
    def __init__(self, library, image, *units, hook_frame=0, never_called=()):
        """Of the library and other `units`, as far as `image` has linked them. Each hook is taken
        to need `hook_frame` bytes. A call is a pair of names."""
        self.target, self.never_called = library.target, {*never_called, *NEVER_AT_ALL}
        self.frames, self.direct = defaultdict(int), defaultdict(set)
        self.pointers = defaultdict(set)  # for each caller: the calls' places and types
        self.candidates = defaultdict(set)  # for each type: the functions that have it
        self.hook_types, self.port_types = _hook_types(library), _hook_types(library, of_port=True)
        for unit in (library.unit, *units):
            self._add(library.target, unit)
        self._link(library.target, image)
        self.called = _call_instructions(library.target, image)
        self.frames[HOOK] = hook_frame

    def _add(self, target, unit):
        graph = unit.code.with_suffix(".ci").read_text()
        defined, _, types_at = _types_in(target, unit)
        if REPLACEABLE in defined:
            for table in self.frames, self.direct, self.pointers:
                table.pop(REPLACEABLE, None)
        for name, kind in defined.items():
            self.candidates[kind].add(name)
        node = r'title: "(?:[^"]*:)?([^"]+)" label: .*\\n(\d+) bytes \(([^)]*)\)'
        for name, size, kind in re.findall(node, graph):
            if kind == "dynamic":
                raise UnboundedError(f"the frame of {name} has no fixed size")
            self.frames[name] = max(self.frames[name], int(size))
        edge = (
            r'sourcename: "(?:[^"]*:)?([^"]+)" targetname: "(?:[^"]*:)?([^"]+)"(?: label: "(.*)")?'
        )
        for caller, callee, place in re.findall(edge, graph):
            if callee != "__indirect_call":
                self.direct[caller].add(callee)
                continue
            path, line, _ = (place or "?:0:0").rsplit(":", 2)
            kinds = types_at.get((Path(path).name, int(line)), [None])
            self.pointers[caller].update((place, kind) for kind in kinds)

    def _link(self, target, image):
        listing = run(tool(target, "nm"), "--defined-only", image).stdout
        symbols = re.findall(r"^(\w+) [tTwW] (\S+)$", listing, re.M)
        thumb_bit = int(target in CORTEX_M)
        self.linked = {name: int(address, 16) & ~thumb_bit for address, name in symbols}
        compiled = {self.linked[name]: name for name in self.frames if name in self.linked}
        depths = _cfa_offsets(target, image)
        for name, address in self.linked.items():
            if name not in self.frames and address in compiled:
                # GCC has folded it into an identical function.
                self.frames[name], self.direct[name] = 0, {compiled[address]}
            elif address in depths:
                # Only the CFI knows the frame of an assembly function. And on Arm, GCC's figure
                # leaves out the argument registers that a variadic function pushes.
                self.frames[name] = max(self.frames[name], depths[address])

    def _callees(self, function):
        if function not in self.frames:
            raise UnboundedError(f"{function} is called, but has neither a call graph nor CFI")
        callees = set(self.direct[function])
        if function in CALL_A_HOOK:
            return callees | {HOOK} if self.frames[HOOK] else callees
        for place, kind in self.pointers[function]:
            is_known = (
                kind in self.hook_types | self.port_types or (self.target, function) in NEVER_SET
            )
            if not self.candidates[kind] and not is_known:
                raise UnboundedError(
                    f"{function} calls through an unknown pointer at {place}: no function has its "
                    f"type. If it is a new hook, add it to HOOKS in {__file__}"
                )
            is_ours = "/unspool.c:" in place
            callees |= self.candidates[kind] & self.linked.keys() - (
                CALLED_BACK if is_ours else set()
            )
            if kind in self.hook_types and self.frames[HOOK]:
                callees.add(HOOK)
        return {name for name in callees if (function, name) not in self.never_called}

    def _is_tail_call(self, function, callee):
        """Then the caller's frame is gone by the time the callee makes its own."""
        called = self.called.get(self.linked.get(function), {ANYWHERE})
        return ANYWHERE not in called and self.linked.get(callee) not in called

    def _reachable(self, root):
        callees, pending = {}, [root]
        while pending:
            if (function := pending.pop()) not in callees:
                callees[function] = self._callees(function)
                pending += callees[function]
        return callees

    def deepest(self, root):
        """The chain of calls from `root` that needs the most stack, as names with their bytes."""
        callees = self._reachable(root)
        below = {function: frozenset(self._reachable(function)) for function in callees}
        try:
            TopologicalSorter({name: self.direct[name] for name in callees}).prepare()
        except CycleError as error:
            raise UnboundedError(f"recursion: {' < '.join(error.args[1])}") from None

        # Two unrelated pointers of one type can close a cycle that never runs, since the library
        # has no recursion. So a chain does not enter a function that it is already in.
        @cache
        def chain(function, active):
            active |= {function}
            chains = [((function, self.frames[function]),)]
            for name in sorted(callees[function] - active):
                kept = 0 if self._is_tail_call(function, name) else self.frames[function]
                chains.append(((function, kept), *chain(name, active & below[name])))
            return max(chains, key=total)

        return chain(root, frozenset())

    def deepest_after_fault(self):
        """From the top of the reserve stack."""
        return (("the entry", FAULT_ENTRY_BYTES.get(self.target, 0)), *self.deepest(FAULT_HANDLER))

    def deepest_after_trigger(self, handlers=TRIGGER_HANDLERS):
        chain = max(map(self.deepest, handlers), key=total)
        return (("unspool_fault_call", TRIGGER_ENTRY_BYTES.get(self.target, 16)), *chain)

    def bound(self, root):
        return total(self.deepest(root))


def total(chain):
    return sum(size for _, size in chain)


@cache
def _types_in(target, unit):
    """The types of the functions that a unit defines and declares, and of each line's calls."""
    triple = tool(target, "").rstrip("-")
    # The level stays, because it defines macros, but no call is optimised away.
    flags = [flag for flag in unit.flags if re.match("-[OID]|-ffreestanding", str(flag))]
    flags += ["-fsanitize=kcfi", "-gline-tables-only", "-Xclang", "-disable-llvm-passes"]
    command = ["clang-19", f"--target={triple}", *cpu_flags(target), *flags]
    code = run(*command, "-S", "-emit-llvm", unit.source, "-o", "-").stdout
    nodes = dict(re.findall(r"^(!\d+) = (.*)", code, re.M))

    def functions(keyword):
        lines = re.findall(rf"^{keyword} .*!kcfi_type .*", code, re.M)
        types = (nodes[re.search(r"!kcfi_type (!\d+)", line)[1]] for line in lines)
        names = (re.search(r"@([\w.]+)\(", line)[1] for line in lines)
        return {name: kind.strip("!{}") for name, kind in zip(names, types, strict=True)}

    types_at = defaultdict(set)
    for kind, location in re.findall(r'"kcfi"\((i32 -?\d+)\) \].*!dbg (!\d+)', code):
        line, scope = re.search(r"line: (\d+).*?scope: (!\d+)", nodes[location]).groups()
        file = nodes[re.search(r"file: (!\d+)", nodes[scope])[1]]
        types_at[Path(re.search(r'filename: "(.*?)"', file)[1]).name, int(line)].add(kind)
    return functions("define"), functions("declare"), dict(types_at)


@cache
def _hook_types(library, of_port=False):
    hooks = PORT_HOOKS if of_port else HOOKS
    if not of_port and library.target.endswith("64"):
        hooks = hooks | {"unspool_config": "find_image"}
    members = [f"(({name} *)0)->{member}" for name in hooks for member in hooks[name].split()]
    source = library.folder / ("port-hooks.c" if of_port else "hooks.c")
    source.write_text(
        "#include <unspool/fault.h>\n"
        + "".join(
            f"__typeof__(*{member}) hook{n}, *pointer{n} = hook{n};\n"
            for n, member in enumerate(members)
        )
    )
    return set(_types_in(library.target, Unit(source, None, library.unit.flags))[1].values())


def _call_instructions(target, image):
    """For each function's address, those that it calls by an instruction that leaves a way back."""
    listing = run(tool(target, "objdump"), "-d", "--no-show-raw-insn", image).stdout
    call = r"\t(?:blx?(?:eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?|blr|call|jalr?)\s+(.*)"
    starts, called = {}, defaultdict(set)
    functions = re.findall(r"^(\w+) <(.*)>:\n((?:.+\n)*)", listing, re.M)
    for start, name, _ in functions:
        starts[name] = int(start, 16)
    for _, name, code in functions:
        found = called[starts[name.removesuffix(".cold")]]
        for operand in re.findall(call, code):
            direct = re.fullmatch(r"(\w+) <[^+]*>", operand)
            found.add(int(direct[1], 16) if direct else ANYWHERE)
    return called


def _cfa_offsets(target, image):
    """For each function's address, the furthest that its CFI puts the CFA above a register."""
    listing = run(tool(target, "readelf"), "--debug-dump=frames-interp", image).stdout
    return {
        int(start, 16): max(map(int, re.findall(r"^\w+ +\w+\+(\d+)", rows, re.M)), default=0)
        for start, rows in re.findall(r" FDE cie=\w+ pc=(\w+)\.\.\w+\n((?:.+\n)*)", listing)
    }
