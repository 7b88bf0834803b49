"""Which of unspool's own functions need no rows, and which no names. See docs/tables.md.

A trace passes through our code only where the program has called it. What runs under the ready
fault entry alone is never walked. Whatever cannot be told keeps its rows and its name.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Flag, auto

from unspool.elf.graph import Node, build_graph, reachable
from unspool.elf.image import STT_FUNC, STT_OBJECT, Image
from unspool.elf.references import Reference

PREFIX = "unspool_"
ENTRY = "unspool_fault_entr"  # unspool_fault_entry, its variants, and x86_64's _entries
ENTRY_SETUP = "unspool_fault"


class Plugin(Flag):
    """The kinds of function that constant data names, for the library to call."""

    NONE = 0
    WALK = auto()
    NAMES = auto()
    MEDIUM = auto()
    ACTION = auto()
    ALL = WALK | NAMES | MEDIUM | ACTION


# Both tables match a global function's name after the prefix.
_PLUGINS = {
    r"eh_frame|compact_tables|follows_call|guess_\w+|step_by_\w+_|undo_patch_": Plugin.WALK,
    r"rtos_(leave_handler|find_stack)": Plugin.WALK,
    r"rtos_(next_task|find_origin)": Plugin.ACTION,
    r"name_table": Plugin.NAMES,
    r"\w+_facts?_|emit_timeline_": Plugin.WALK,
    r"retained_ram|flash|archive_medium_|\w+_slots_": Plugin.MEDIUM,
    r"\w+_action_?": Plugin.ACTION,
}
# The plug-ins that a public function may run. One that is not listed may run them all.
_RUNS = {
    r"(regs|error|verdict|agents)_\w+|capture_|fault_install\w*|print_nested_fault": Plugin.NONE,
    r"record_(find|at|read|drop|clear|print_lines)|upload_\w+": Plugin.MEDIUM,
    r"record_print": Plugin.MEDIUM | Plugin.NAMES,
    r"backtrace|cursor_\w+|timeline_sample_": Plugin.WALK,
    r"timeline_(add_|name|keep_time|start|drain)": Plugin.NONE,
    r"print_backtrace|print_panic_|print_event|check_config": Plugin.WALK | Plugin.NAMES,
}
# The STT_FILE names that GCC and LLVM give to code that they made at link time.
LINK_TIME_FILE = re.compile(r"|<artificial>|ld-temp\.o|.*\.ltrans.*")


@dataclass(frozen=True)
class LeftOut:
    """Functions, each as its range of addresses, in order."""

    rows: Sequence[range] = ()
    names: Sequence[range] = ()

    def has_rows(self, address: int) -> bool:
        index = bisect_right(self.rows, address, key=lambda extent: extent.start)
        return not index or address not in self.rows[index - 1]


def _look_up(table: dict[str, Plugin], node: Node, default: Plugin) -> Plugin:
    """A function that the linker has folded with others does what any of them does."""
    found = Plugin.NONE if node.global_names else default
    for name in node.global_names:
        matches = (kind for key, kind in table.items() if re.fullmatch(f"{PREFIX}({key})", name))
        found |= next(matches, default)
    return found


def _is_entry(node: Node) -> bool:
    return any(name.startswith(ENTRY) for name in node.global_names)


def _is_public(node: Node) -> bool:
    is_ours = all(name.startswith(PREFIX) for name in node.global_names) or _is_entry(node)
    return node.kind == STT_FUNC and bool(node.global_names) and is_ours


def _has_our_prefix(node: Node) -> bool:
    return node.kind == STT_FUNC and any(name.startswith(PREFIX) for name in node.names)


def _own_nodes(nodes: Sequence[Node]) -> set[Node]:
    """The global functions that have our prefix, and the static things that only our code uses."""
    own = reachable(filter(_is_public, nodes), lambda node: not node.global_names)
    while shared := {n for n in own if not n.global_names and not n.users <= own}:
        own -= shared
    return own


def _shows_every_use(image: Image, nodes: Sequence[Node], own: set[Node]) -> bool:
    """A call within one section has no relocation. So without -ffunction-sections, some static
    function seems to have no user."""
    files = {n.file for n in nodes if n.file and (n in own or _has_our_prefix(n))}
    exported = image.section(".dynsym")
    return not (
        any(node.has_unknown_use for node in own)
        or any(LINK_TIME_FILE.fullmatch(name) for _, name in files)
        or any(n.kind == STT_FUNC and n.file in files and not n.users for n in nodes)
        or (exported and PREFIX.encode() in image.sections[exported["sh_link"]].data())
    )


def _is_called(node: Node, own: set[Node]) -> bool:
    """Whether the program itself may call a public function."""

    def may_call(user: Node) -> bool:
        # Data may hold a private function's address, as the start of the code may be, but a
        # program does not call it from there.
        if user.kind == STT_OBJECT and all(name.endswith("_") for name in node.global_names):
            return False
        if ENTRY_SETUP in user.global_names:
            return not user.users <= own
        return user.kind != STT_OBJECT or not _look_up(_PLUGINS, node, Plugin.NONE)

    # With no user at all, it may have been kept for another image to call.
    return not node.users or any(map(may_call, node.users - own))


def _ranges(nodes: Iterable[Node]) -> list[range]:
    functions = (node for node in nodes if node.kind == STT_FUNC)
    return [range(node.start, node.end) for node in sorted(functions, key=lambda n: n.start)]


def left_out(image: Image, references: Sequence[Reference]) -> LeftOut:
    if not references:
        return LeftOut()
    nodes = build_graph(image, references)
    own = _own_nodes(nodes)
    if not _shows_every_use(image, nodes, own):
        return LeftOut()

    public = {node for node in own if node.global_names and not _is_entry(node)}
    called = {node for node in public if _is_called(node, own)}
    # Our code that could not be told from the program's may run anything.
    running = Plugin.ALL if any(_has_our_prefix(n) and n not in own for n in nodes) else Plugin.NONE
    for node in called:
        running |= _look_up(_RUNS, node, Plugin.ALL)
    plugged_in = {
        n for n in public if n.users - own and _look_up(_PLUGINS, n, Plugin.NONE) & running
    }
    walked = reachable(called | plugged_in, lambda node: node in own and not _is_entry(node))
    # On Cortex-M, an NMI on the entry's first instructions is traced through them to the fault.
    walked |= {n for n in own if _is_entry(n) and running & Plugin.ACTION}
    return LeftOut(_ranges(own - walked), _ranges(own - called))
