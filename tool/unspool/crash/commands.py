"""decode, core and triage, once their arguments are parsed."""

import json
import shlex
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from unspool.crash import outputs, ranking, terminal
from unspool.crash.build_files import files_under
from unspool.crash.builds import Builds
from unspool.crash.census import sightings
from unspool.crash.console import filter_console
from unspool.crash.core import core_file, gdb_commands, threads, unknown_word
from unspool.crash.inputs import Input, crashes_in
from unspool.crash.json_form import as_json
from unspool.crash.model import Crash, Problem, printable
from unspool.crash.page import Page
from unspool.crash.problems import Problems
from unspool.crash.render import DIM, TextRenderer
from unspool.crash.resolve import Resolved, Resolver
from unspool.crash.triage import Triage
from unspool.errors import UserError


def _resolver(args: Namespace, needs_lines: bool) -> Resolver:
    return Resolver(Builds(args.elf, args.force), args.symbolizer, needs_lines)


class _Decoding:
    def __init__(self, resolver: Resolver, paths: list[Path]) -> None:
        self._resolver, self._paths, self.problems = resolver, paths, Problems()
        self.count = self.failures = self.timelines = 0

    def __iter__(self) -> Iterator[Resolved]:
        for source, found in crashes_in(files_under(self._paths)):
            if isinstance(found, Problem):
                if not found.is_elf or (source and source.path in self._paths):
                    self.problems.add(found)
                    self.failures += 1
                continue
            if found.is_only_timeline:
                self.timelines += 1
                continue
            resolved = self._resolver.resolve(found)
            self.problems.complain_of(resolved)
            if resolved.is_refused:
                self.failures += 1
                continue
            self.count += 1
            yield resolved
            self.problems.complain_of(resolved, self._resolver.complaints)


def _print_json(decoding: _Decoding) -> None:
    """One crash at a time, since there may be any number."""
    print('{\n  "crashes": [', end="")
    try:
        for resolved in decoding:
            text = textwrap.indent(json.dumps(as_json(resolved), indent=2), "    ")
            print("," * (decoding.count > 1), text, sep="\n", end="")
    finally:
        problems = json.dumps(decoding.problems.as_json(), indent=2).replace("\n", "\n  ")
        print(f'\n  ],\n  "problems": {problems}\n}}')


def _print_text(decoding: _Decoding, entries: int) -> None:
    renderer = TextRenderer(terminal.painter())
    for resolved in decoding:
        title = renderer.paint(f"Crash {decoding.count}, from {resolved.crash.source}", DIM)
        print("\n" * (decoding.count > 1) + title, renderer.crash(resolved, entries), sep="\n")


def decode(args: Namespace) -> int:
    if args.inputs == [Path("-")] and not args.json:
        open_resolver = partial(_resolver, args, needs_lines=True)
        return filter_console(Input(Path("-")), open_resolver, args.entries)
    with _resolver(args, needs_lines=True) as resolver:
        decoding = _Decoding(resolver, args.inputs)
        if args.json:
            _print_json(decoding)
        else:
            _print_text(decoding, args.entries)
    if decoding.timelines:
        what = f"records that hold only a timeline: {decoding.timelines:,}"
        print(f"unspool: {what}; `unspool export` reads those", file=sys.stderr)
    return 2 if decoding.count == 0 else int(decoding.failures > 0)


def _choose_record(path: Path, number: int | None) -> Crash:
    problems, records, has_reports = Problems(), [], False
    for found in Input(path).crashes(merges=False):
        if isinstance(found, Problem):
            problems.add(found)
        elif not found.is_record:
            has_reports = True
        elif not found.is_only_timeline:
            records.append(found)
    if not records:
        why = "a printed report has no stack, so " if has_reports else ""
        raise UserError(f"{why}a core needs a whole record, and {printable(str(path))} has none")
    if (len(records) == 1 and not number) or (number and number <= len(records)):
        return records[(number or 1) - 1]
    choices = ", ".join(f"{n} ({crash.source})" for n, crash in enumerate(records[:10], 1))
    raise UserError(f"choose a record with --number: {choices}" + ", ..." * (len(records) > 10))


def core(args: Namespace) -> int:
    script = Path(f"{args.output}.gdb")
    for output in args.output, script:
        if output.exists() and args.input.exists() and output.samefile(args.input):
            raise UserError("the output would overwrite the record")
    crash = _choose_record(args.input, args.number)
    crash.read_state()
    if args.elf:
        with Resolver(Builds(args.elf, args.force), needs_lines=False) as resolver:
            resolved = resolver.resolve(crash)
        if resolved.is_refused:
            raise UserError(f"{crash.source}: {resolved.complaints[-1]}")
        Problems().complain_of(resolved)
    elif crash.outline:
        raise UserError(f"{crash.source}: an outline must be unwound, so name its build with --elf")
    core_threads = threads(crash)
    if not core_threads:
        raise UserError(f"{crash.source}: the record has neither registers nor frames")
    args.output.write_bytes(core_file(crash, core_threads))
    for number, thread in enumerate(core_threads, 1):
        print(f"Thread {number}: {thread.description}")
    if args.output.is_file() and (crash.origin or crash.traces[1:]):
        script.write_text(gdb_commands(core_threads), "ascii")
        print(f"For their names in GDB, add: -x {shlex.quote(printable(str(script)))}")
    for image in crash.images:
        place = f", so load it with `symbol-file -o {image.bias:#x}`" if image.bias else ""
        print(f"Build {image.build_id or 'unknown'} was loaded at {crash.show(image.start)}{place}")
    for image in crash.found_images:
        named = f' "{image.name}"' if image.name else ""
        where = f"build {image.build_id or 'unknown'}, was loaded at {crash.show(image.start)}"
        print(f"Image{named}, {where}, so add it with `add-symbol-file FILE -o {image.bias:#x}`")
    for cpu in (t.cpu for t in crash.traces if t.cpu and not t.cpu.has_answered):
        print(f"CPU {cpu.number} did not answer, so it has no thread")
    if crash.outline:
        filler = crash.show(unknown_word(crash))
        print(f"This is an outline: a register or a word of a stack that reads {filler} is unknown")
    elif not crash.memory:
        print("The record has no stack, so GDB can show only each first frame", file=sys.stderr)
    return 0


def _rank(args: Namespace, ranked: Triage, problems: Problems, page: Page | None = None) -> None:
    with _resolver(args, needs_lines=bool(page)) as resolver:
        for sighting in sightings(args.inputs, args.where, problems):
            ranked.unsaved += sighting.unsaved
            if sighting.count > 0:
                resolved = resolver.resolve(sighting.crash)
                group = ranked.add(resolved, sighting.count)
                if page:
                    page.offer(group, resolved)
                problems.complain_of(resolved, resolver.complaints)
    if ranked.count == 0:
        raise UserError("found no crash" + " with such facts" * bool(args.where))
    for at, name in enumerate(args.by):
        if all(group.split[at] is None for group in ranked.groups()):
            problems.add(Problem("--by", f'no crash has a fact called "{printable(name)}"'))


def triage(args: Namespace) -> int:
    problems, ranked = Problems(), Triage(args.depth, args.ignore, args.by)
    if args.html:
        # A link can make an input of a file that lies outside every folder of inputs.
        inputs = filter(Path.exists, files_under([*args.inputs, *args.elf]))
        if args.html.exists() and any(map(args.html.samefile, inputs)):
            raise UserError(f"{args.html} is among the inputs, so write to another place")
        with outputs.replacing(args.html, args) as file:
            _rank(args, ranked, problems, page := Page(ranked))
            file.write(page.html(args.where, problems.found))
        return 0
    _rank(args, ranked, problems)
    if args.json:
        print(json.dumps(ranking.as_json(ranked) | {"problems": problems.as_json()}, indent=2))
    elif args.folded:
        print(*ranked.stacks.lines(), sep="\n")
    else:
        terminal.print_table(*ranking.table(ranked))
        lines = *ranking.unsaved(ranked), *ranking.suspects(ranked)
        sys.stdout.writelines(f"{line}\n" for line in lines)
    return 0
