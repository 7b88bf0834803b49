"""A file that a command writes while it reads crashes."""

import shutil
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from unspool.errors import UserError


@contextmanager
def replacing(path: Path, args: Namespace) -> Iterator[IO[bytes]]:
    """It gets its contents only if the command comes to its end. It may not be among the inputs,
    where it could replace a device's only copy of a crash, or be read as one by the next run."""
    place = path.resolve()
    taken = [*args.inputs, *(args.elf if path.exists() else ())]
    if any(place.is_relative_to(each.resolve()) for each in taken):
        raise UserError(f"{path} is among the inputs, so write to another place")
    if not place.parent.is_dir():
        raise UserError(f"{path}: its folder does not exist")
    with TemporaryFile() as draft:
        yield draft
        draft.seek(0)
        with path.open("wb") as file:
            shutil.copyfileobj(draft, file)
