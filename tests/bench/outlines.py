"""Outlines against the shadow stack, and the data that they let through: see tests/oracle/outline.

`scripts/bench outlines --only PRESET[/IMAGE]...` runs a part, and lists each miss.
The images are those of the accuracy benchmark, and `leaks`.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

from support import COMPILERS, CORTEX_M, TARGETS, leaks
from support.oracle import Tally
from support.oracle_outlines import PLACES, WRITERS, sample

from bench.accuracy import images_of, key_of, percentage
from bench.table import markdown

INTERVAL = 80  # instructions to a sample
LEAK_WORDS = 1 << 21
KINDS = {"random": "Random", "small": "Below 65,536", "text": "Text"}


def parts_of(part):
    names = [(preset, name.removeprefix("oracle-")) for preset, name in images_of(part)]
    return names + [(part, "leaks")] * (part in TARGETS)


def count_leaks(target):
    tally = Tally()
    for (writer, kind), found in leaks.measure(leaks.image_of(target), LEAK_WORDS).items():
        counts = {"words": found.words, "whole": found.whole, "partial": found.partial}
        tally.counts.update({f"{writer}_{kind}_{name}": count for name, count in counts.items()})
    return tally


def measure_part(preset, name):
    return count_leaks(preset) if name == "leaks" else sample(preset, f"outline-{name}", INTERVAL)


def measure(only=None):
    presets = only or [target + compiler for target in TARGETS for compiler in COMPILERS]
    parts, totals = [part for preset in presets for part in parts_of(preset)], {}
    with ProcessPoolExecutor(os.cpu_count(), get_context("fork")) as pool:
        tallies = pool.map(measure_part, *zip(*parts, strict=True))
        for (preset, name), tally in zip(parts, tallies, strict=True):
            print(f"{preset} {name}", file=sys.stderr)
            if tally.misses:
                print(tally.listing(None if only else 1), file=sys.stderr)
            totals.setdefault(preset.removesuffix("-clang"), Tally()).add(tally)
    return {
        key_of(target, name): value
        for target, total in totals.items()
        for name, value in figures_of(total.counts).items()
    }


def figures_of(counts):
    figures = {}
    for way in map("_".join, product(WRITERS, PLACES)):
        if samples := counts[f"{way}_samples"]:
            figures[f"{way}_samples"] = samples
            figures[f"{way}_shown_exact_in_error"] = counts[f"{way}_shown_exact_in_error"]
            figures[f"{way}_complete_fraction"] = counts[f"{way}_complete"] / samples
            figures[f"{way}_guessed_fraction"] = counts[f"{way}_guessed"] / samples
    for way in map("_".join, product(WRITERS, KINDS)):
        if words := counts[f"{way}_words"]:
            figures[f"{way}_words"] = words
            figures[f"{way}_whole_per_million"] = counts[f"{way}_whole"] * 1e6 / words
            figures[f"{way}_partial_per_million"] = counts[f"{way}_partial"] * 1e6 / words
    return figures


def label_of(target, writer):
    return f"{target}, {writer} writer" if target in CORTEX_M else target


def describe(figures):
    def cell(value, name):
        if name.endswith("fraction"):
            return percentage(value)
        return round(value, 1) if 0 < value < 10 else round(value)

    def table(title, columns):
        rows = [
            [label_of(target, writer)]
            + [cell(figures[key_of(target, f"{writer}_{name}")], name) for name in columns.values()]
            for target in TARGETS
            for writer in WRITERS
            if key_of(target, f"{writer}_{next(iter(columns.values()))}") in figures
        ]
        return [markdown([title, *columns], rows)] if rows else []

    def accuracy(place):
        return {
            "Samples": f"{place}_samples",
            "Wrong frame shown as exact": f"{place}_shown_exact_in_error",
            "Whole": f"{place}_complete_fraction",
            "With a guess": f"{place}_guessed_fraction",
        }

    leaked = {}
    for kind, title in KINDS.items():
        leaked[f"{title}: whole"] = f"{kind}_whole_per_million"
        leaked[f"{title}: in part"] = f"{kind}_partial_per_million"
    tables = table("Outline at a fault", accuracy("fault"))
    tables += table("Outline from a handler", accuracy("handler"))
    return "\n\n".join(tables + table("Words kept per million", leaked))
