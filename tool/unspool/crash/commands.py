"""decode, core and triage, once their arguments are parsed."""

import gc
import json
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from unspool.crash import log, ranking, terminal
from unspool.crash.builds import Builds, files_under
from unspool.crash.core import core_file, gdb_commands, threads, unknown_word
from unspool.crash.json_form import as_json
from unspool.crash.model import Crash, End, Frame, Problem, printable
from unspool.crash.render import DIM, TextRenderer
from unspool.crash.resolve import Resolved, Resolver
from unspool.crash.triage import Triage
from unspool.errors import UserError

STDIN = "standard input"
NO_CRASH = "holds no crash report or record"


class _Problems:
    """Tells of each at once. A complaint about a build is made only for its first crash."""

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self._said: set[str] = set()

    def add(self, problem: Problem) -> None:
        self.found.append(problem)
        sys.stdout.flush()
        print(f"unspool: {problem}", file=sys.stderr)

    def complain_of(self, resolved: Resolved) -> None:
        for text in resolved.complaints:
            if text not in self._said:
                self._said.add(text)
                self.add(Problem(resolved.crash.source, text))

    def as_json(self) -> list[dict[str, str]]:
        return [{"source": problem.source, "text": problem.text} for problem in self.found]


def _resolver(args: Namespace, needs_lines: bool) -> Resolver:
    return Resolver(Builds(args.elf, args.force), args.symbolizer, needs_lines)


def _scan_stdin() -> Iterator[log.Found]:
    return log.scan(cast(BufferedIOBase, sys.stdin.buffer), STDIN)


def _read(path: Path, merges: bool = True) -> Iterator[Crash | Problem]:
    """Never empty."""
    is_stdin = str(path) == "-"
    found = log.crashes(_scan_stdin(), merges) if is_stdin else log.read_file(path, merges)
    yield next(found, Problem(STDIN if is_stdin else printable(str(path)), NO_CRASH))
    yield from found


def _filter_console(resolver: Resolver) -> int:
    """Shows each line as it comes, and a crash that it cannot resolve with the device's names."""
    gc.enable()  # this may run for days
    renderer, problems = TextRenderer(terminal.painter()), _Problems()
    resolved: Resolved | None = None
    has_all_images = has_failed = False
    for found in _scan_stdin():
        if isinstance(found, bytes):
            sys.stdout.buffer.write(found)
        elif isinstance(found, Problem):
            problems.add(found)
            has_failed = True
        elif isinstance(found, log.Progress) or found.is_record:
            crash, item = (found, None) if isinstance(found, Crash) else (found.crash, found.item)
            is_traced = item is None or isinstance(item, Frame | End)
            # Its builds are known only once all its images are.
            if not resolved or resolved.crash is not crash or (is_traced and not has_all_images):
                resolved, has_all_images = resolver.resolve(crash), is_traced
            if is_traced:
                problems.complain_of(resolved)
                has_failed |= resolved.is_refused
            if isinstance(item, Frame) and item.number == 0:
                resolved.mark_yield(crash.traces[-1])
            print(renderer.item(resolved, item) if item else renderer.crash(resolved))
        sys.stdout.flush()
    return int(has_failed)


def decode(args: Namespace) -> int:
    with _resolver(args, needs_lines=True) as resolver:
        if str(args.input) == "-" and not args.json:
            return _filter_console(resolver)
        renderer, problems, decoded = TextRenderer(terminal.painter()), _Problems(), []
        count = failures = 0
        for found in _read(args.input):
            if isinstance(found, Problem):
                problems.add(found)
                failures += 1
                continue
            resolved = resolver.resolve(found)
            problems.complain_of(resolved)
            if resolved.is_refused:
                failures += 1
                continue
            count += 1
            if args.json:
                decoded.append(as_json(resolved))
            else:
                title = renderer.paint(f"Crash {count}, from {found.source}", DIM)
                print("\n" * (count > 1) + title, renderer.crash(resolved), sep="\n")
    if args.json:
        print(json.dumps({"crashes": decoded, "problems": problems.as_json()}, indent=2))
    return 2 if count == 0 else int(failures > 0)


def _choose_record(path: Path, number: int | None) -> Crash:
    problems, records, has_reports = _Problems(), [], False
    for found in _read(path, merges=False):
        if isinstance(found, Problem):
            problems.add(found)
        elif found.is_record:
            records.append(found)
        else:
            has_reports = True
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
        with Resolver(Builds(args.elf, force=False), needs_lines=False) as resolver:
            resolved = resolver.resolve(crash)
        if resolved.is_refused:
            raise UserError(f"{crash.source}: {resolved.complaints[0]}")
        _Problems().complain_of(resolved)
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
    if crash.outline:
        filler = crash.show(unknown_word(crash))
        print(f"This is an outline: a register or a word of a stack that reads {filler} is unknown")
    elif not crash.memory:
        print("The record has no stack, so GDB can show only each first frame", file=sys.stderr)
    return 0


def triage(args: Namespace) -> int:
    problems, tally = _Problems(), Triage(args.depth, args.ignore)
    with _resolver(args, needs_lines=False) as resolver:
        for path in terminal.with_progress(list(dict.fromkeys(files_under(args.inputs)))):
            for found in _read(path):
                if isinstance(found, Crash):
                    resolved = resolver.resolve(found)
                    problems.complain_of(resolved)
                    tally.add(resolved)
                elif not found.is_elf:
                    problems.add(found)
    if tally.count == 0:
        raise UserError("found no crash")
    if args.json:
        print(json.dumps(ranking.as_json(tally) | {"problems": problems.as_json()}, indent=2))
    elif args.folded:
        print(*ranking.folded(tally), sep="\n")
    else:
        terminal.print_table(ranking.HEADINGS, ranking.rows(tally), ranking.FIGURES)
        sys.stdout.writelines(f"{line}\n" for line in ranking.suspects(tally))
    return 0
