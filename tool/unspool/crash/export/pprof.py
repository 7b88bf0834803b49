"""A profile as the protocol buffer of pprof's profile.proto, in gzip."""

import gzip
from collections import defaultdict
from itertools import count

from unspool import leb128
from unspool.crash.export.profile import Place, Profile, shown_places

# The fields of a Profile.
_SAMPLE_TYPE, _SAMPLE, _MAPPING, _LOCATION, _FUNCTION, _STRING, _COMMENT = 1, 2, 3, 4, 5, 6, 13


def _message(*fields: tuple[int, int | bytes]) -> bytes:
    """Each field is its number, and then an integer or what follows a length."""
    return b"".join(
        leb128.unsigned(number << 3) + leb128.unsigned(value)
        if isinstance(value, int)
        else leb128.unsigned(number << 3 | 2) + leb128.unsigned(len(value)) + value
        for number, value in fields
    )


class _Tables:
    """Whatever is looked up in one of these gets the next number."""

    def __init__(self) -> None:
        self.strings: defaultdict[str, int] = defaultdict(count(1).__next__, {"": 0})
        self.places: defaultdict[Place, int] = defaultdict(count(1).__next__)
        self.functions: defaultdict[tuple[str, str], int] = defaultdict(count(1).__next__)
        self.builds: defaultdict[tuple[str, str], int] = defaultdict(count(1).__next__)

    def label(self, key: str, text: str) -> tuple[int, bytes]:
        return 3, _message((1, self.strings[key]), (2, self.strings[text]))

    def _location(self, place: Place, number: int) -> bytes:
        lines = [
            (4, _message((1, self.functions[at.function or "", at.file or ""]), (2, at.line or 0)))
            for at in place.locations
        ]
        mapping = self.builds[place.build or ("", "")]
        return _message((1, number), (2, mapping), (3, place.address), *lines)

    def fields(self) -> list[tuple[int, bytes]]:
        text = self.strings
        fields = [(_LOCATION, self._location(*each)) for each in self.places.items()]
        for (name, file), number in self.functions.items():
            fields.append((_FUNCTION, _message((1, number), (2, text[name]), (4, text[file]))))
        for (file, build_id), number in self.builds.items():
            # It has its functions, files, lines and inlined calls, so pprof looks for no binary.
            is_symbolised = [(field, 1) for field in range(7, 11)]
            names = (5, text[file]), (6, text[build_id])
            fields.append((_MAPPING, _message((1, number), (3, 2**64 - 1), *names, *is_symbolised)))
        return fields + [(_STRING, string.encode(errors="replace")) for string in text]


def as_pprof(profile: Profile) -> bytes:
    tables = _Tables()
    unit = _message((1, tables.strings["samples"]), (2, tables.strings["count"]))
    fields: list[tuple[int, int | bytes]] = [(_SAMPLE_TYPE, unit)]
    for stack, doubts, times in profile.counted():
        places = [(1, tables.places[place]) for place in shown_places(stack, doubts)]
        labels = [("task", stack.task), ("cpu", str(stack.cpu)), ("verdict", stack.verdict)]
        labels += [("code", stack.code), *(("doubt", doubt) for doubt in doubts)]
        tags = (tables.label(*label) for label in labels)
        fields.append((_SAMPLE, _message(*places, (2, times), *tags)))
    fields.append((_COMMENT, tables.strings[profile.summary()]))
    return gzip.compress(_message(*fields, *tables.fields()), mtime=0)
