"""Colour, progress and tables. A terminal gets them from rich, and anything else gets plain text.
What a device or a file sent is never read as markup."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Paint = Callable[[str, str], str]  # a text, and a style as rich names it


def painter() -> Paint:
    """For standard output."""
    if not sys.stdout.isatty():
        return lambda text, _: text
    from rich.console import Console
    from rich.style import Style

    console = Console()
    if console.no_color or not console.color_system:
        return lambda text, _: text
    return lambda text, style: Style.parse(style).render(text)


def with_progress(things: Sequence[T]) -> Iterator[T]:
    """Meanwhile, what is printed to standard error appears above the bar."""
    if not sys.stderr.isatty():
        yield from things
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True, soft_wrap=True, markup=False, emoji=False, highlight=False)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        yield from progress.track(things)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], figures: int) -> None:
    """The first `figures` columns are set to the right. A terminal's long cells are folded."""
    if not sys.stdout.isatty():
        lines = [headings, *rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            right = map(str.rjust, line[:figures], widths)
            print("  ".join([*right, *map(str.ljust, line[figures:], widths[figures:])]).rstrip())
        return
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for index, heading in enumerate(headings):
        is_figure = index < figures
        table.add_column(
            heading, justify="right" if is_figure else "left", no_wrap=is_figure, overflow="fold"
        )
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)
