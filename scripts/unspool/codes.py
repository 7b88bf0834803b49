"""Error codes and verdicts: the data in codes.toml, and the files generated from it."""

import json
import tomllib
from dataclasses import dataclass
from importlib.resources import files

NOTICE = "Generated from scripts/unspool/codes.toml by `scripts/gen_tables.py codes`."


@dataclass(frozen=True)
class Code:
    name: str
    number: int
    meaning: str
    advice: str


@dataclass(frozen=True)
class Verdict:
    name: str
    number: int
    meaning: str

    @property
    def constant(self) -> str:
        return "UNSPOOL_VERDICT_" + self.name.upper().replace("-", "_")


_DATA = tomllib.loads(files(__package__).joinpath("codes.toml").read_text(encoding="utf-8"))
CODES = [Code(f"ERR_{name}", *fields) for name, fields in _DATA["codes"].items()]
VERDICTS = [Verdict(name, i, text) for i, (name, text) in enumerate(_DATA["verdicts"].items())]


def _c_file(*lines: str) -> str:
    return "\n".join([f"/* {NOTICE} */", "/* clang-format off */", *lines, ""])


def _header(guard: str, *lines: str) -> str:
    return _c_file(f"#ifndef {guard}", f"#define {guard}", "", *lines, "", "#endif")


def _enum(name: str, members: list[tuple[str, int, str]]) -> str:
    body = "".join(f"    /* {text} */\n    {key} = {number},\n" for key, number, text in members)
    return f"typedef enum {name} {{\n{body}}} {name};"


def _lookup(signature: str, argument: str, cases: dict[str, str], default: str) -> str:
    body = "".join(f"    case {key}: return {json.dumps(text)};\n" for key, text in cases.items())
    return (
        f"\nconst char *{signature}\n{{\n    switch ({argument}) {{\n{body}    }}\n"
        f"    return {json.dumps(default)};\n}}"
    )


def _error_header() -> str:
    return _header(
        "UNSPOOL_ERROR_H",
        '#ifdef __cplusplus\nextern "C" {\n#endif\n',
        "/* What went wrong. A number never changes meaning. */",
        _enum("unspool_error_code", [(f"UNSPOOL_{c.name}", c.number, c.meaning) for c in CODES]),
        "\n/* How far to trust a trace. */",
        _enum("unspool_verdict", [(v.constant, v.number, v.meaning) for v in VERDICTS]),
        '\n/* A name ("ERR_OK", "complete") or one sentence. Never NULL, whatever the number. */',
        "const char *unspool_error_name(unspool_error_code code);",
        "const char *unspool_error_description(unspool_error_code code);",
        "const char *unspool_verdict_name(unspool_verdict verdict);",
        "const char *unspool_verdict_description(unspool_verdict verdict);",
        "\n#ifdef __cplusplus\n}\n#endif",
    )


def _plain_header() -> str:
    return _header(
        "UNSPOOL_ERRORCODE_H",
        "/* The codes in plain spelling. It is opt-in because lwIP and many SDKs own ERR_OK. */",
        "#include <unspool/error.h>\n",
        "typedef unspool_error_code ErrorCode;\n",
        *(f"#define {c.name} UNSPOOL_{c.name}" for c in CODES),
    )


def _strings() -> str:
    code, verdict = "(unspool_error_code code)", "(unspool_verdict verdict)"
    codes = {f"UNSPOOL_{c.name}": c for c in CODES}
    names = {key: c.name for key, c in codes.items()}
    meanings = {key: c.meaning for key, c in codes.items()}
    verdict_names = {v.constant: v.name for v in VERDICTS}
    verdict_meanings = {v.constant: v.meaning for v in VERDICTS}
    unknown = "This release does not know the number."
    return _c_file(
        "#include <unspool/error.h>",
        _lookup(f"unspool_error_name{code}", "code", names, "ERR_UNKNOWN"),
        _lookup(f"unspool_error_description{code}", "code", meanings, unknown),
        _lookup(f"unspool_verdict_name{verdict}", "verdict", verdict_names, "unknown"),
        _lookup(f"unspool_verdict_description{verdict}", "verdict", verdict_meanings, unknown),
    )


def _manual() -> str:
    verdicts = "\n".join(f"| `{v.name}` | {v.meaning} |" for v in VERDICTS)
    codes = "\n".join(f"| {c.number} | `{c.name}` | {c.meaning} | {c.advice} |" for c in CODES)
    return f"""<!-- {NOTICE} -->
# Verdicts and error codes

A report closes with `end: VERDICT (ERROR)`. The verdict says how far to trust the trace, and the
code says what went wrong.

## Verdicts

| Verdict | Meaning |
| --- | --- |
{verdicts}

## Codes

In C the type is `unspool_error_code` and each name has the prefix `UNSPOOL_`. The opt-in header
`<unspool/errorcode.h>` adds the plain spelling, `ErrorCode` and `ERR_*`.

A number never changes meaning. The numbers and names below 7000 are those of the OpenTelemetry
eBPF profiler, so tools that know its codes read these. 4, 5, 1000 to 3999 and 5000 to 6999 are
reserved.

| No. | Name | Meaning | What to do |
| --: | --- | --- | --- |
{codes}
"""


def generated_files() -> dict[str, str]:
    """The text of each generated file, by its path in the source tree."""
    return {
        "core/include/unspool/error.h": _error_header(),
        "core/include/unspool/errorcode.h": _plain_header(),
        "core/report/error_text.c": _strings(),
        "docs/errors.md": _manual(),
    }
