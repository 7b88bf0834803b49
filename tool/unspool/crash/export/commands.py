"""The formats of `unspool export`, once their arguments are parsed."""

import sys
from argparse import Namespace
from collections.abc import Callable

from unspool.crash import outputs
from unspool.crash.builds import Builds
from unspool.crash.export import profile
from unspool.crash.export import sentry as to_sentry
from unspool.crash.export.batches import batches
from unspool.crash.export.perfetto import Run
from unspool.crash.export.pprof import as_pprof
from unspool.crash.export.tracks import TraceFile
from unspool.crash.problems import Problems
from unspool.crash.resolve import Resolver
from unspool.crash.timeline.cells import is_added
from unspool.errors import UserError
from unspool.generated.items import DRAIN_OCCASION


def _resolver(args: Namespace) -> Resolver:
    return Resolver(Builds(args.elf, args.force), args.symbolizer)


def sentry(args: Namespace) -> int:
    return to_sentry.export(args)


def timeline(args: Namespace) -> int:
    problems, open_runs, runs, entries, lost = Problems(), dict[int, Run](), 0, 0, 0
    with _resolver(args) as resolver, outputs.replacing(args.output, args) as file:
        trace = TraceFile(file)
        for batch in batches(args.inputs, resolver, problems):
            run = open_runs.pop(batch.run, None) or Run(trace, batch)
            run.add(batch)
            if batch.timeline.occasion == DRAIN_OCCASION:
                open_runs[batch.run] = run
            else:
                run.close()
            runs = max(runs, batch.run)
            entries += sum(is_added(entry) for _, news, _ in batch.news for entry in news)
            lost += batch.lost
        if not runs:
            raise UserError("found no timeline that can be read")
        for run in open_runs.values():
            run.close()
        trace.close()
    print(f"runs: {runs:,}; entries: {entries:,}; entries lost: {lost:,}", file=sys.stderr)
    return int(bool(problems.found))


def _export_samples(args: Namespace, as_bytes: Callable[[profile.Profile], bytes]) -> int:
    problems, samples = Problems(), profile.Profile()
    with _resolver(args) as resolver, outputs.replacing(args.output, args) as file:
        for batch in batches(args.inputs, resolver, problems):
            samples.add(batch)
        if samples.is_empty:
            raise UserError("found no sample; unspool_timeline_sample adds those")
        file.write(as_bytes(samples))
    print(samples.summary(), file=sys.stderr)
    return int(bool(problems.found))


def pprof(args: Namespace) -> int:
    return _export_samples(args, as_pprof)


def folded(args: Namespace) -> int:
    return _export_samples(args, profile.folded)
