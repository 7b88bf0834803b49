"""Error codes and verdicts: the public C, their page of the manual and the host tool's list."""

import json

from lib.generate.spec import CODES, ROOT, VERDICTS
from lib.generate.text import c_file, c_header, notice

SOURCE = "spec/codes.toml"


def _enum(name: str, members: list[tuple[str, int, str]]) -> str:
    body = "".join(f"    /* {text} */\n    {key} = {number},\n" for key, number, text in members)
    body += "    /* So that its size is the same with and without -fshort-enums. */\n"
    return f"typedef enum {name} {{\n{body}    {name.upper()}_MAX_ = 0x7fffffff\n}} {name};"


def _lookup(signature: str, argument: str, cases: dict[str, str], default: str) -> str:
    body = "".join(f"    case {key}: return {json.dumps(text)};\n" for key, text in cases.items())
    return (
        f"\nconst char *{signature}\n{{\n    switch ({argument}) {{\n{body}"
        f"    default: return {json.dumps(default)};\n    }}\n}}"
    )


def _error_header() -> str:
    return c_header(
        SOURCE,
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
    return c_header(
        SOURCE,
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
    return c_file(
        SOURCE,
        "#include <unspool/error.h>",
        _lookup(f"unspool_error_name{code}", "code", names, "ERR_UNKNOWN"),
        _lookup(f"unspool_error_description{code}", "code", meanings, unknown),
        _lookup(f"unspool_verdict_name{verdict}", "verdict", verdict_names, "unknown"),
        _lookup(f"unspool_verdict_description{verdict}", "verdict", verdict_meanings, unknown),
    )


def _manual() -> str:
    verdicts = "\n".join(f"| `{v.name}` | {v.meaning} |" for v in VERDICTS)
    codes = "\n".join(f"| {c.number} | `{c.name}` | {c.meaning} | {c.advice} |" for c in CODES)
    return f"""<!-- {notice(SOURCE)} -->
# Verdicts and error codes

A report closes with `end: VERDICT (ERROR)`. The verdict says how far to trust the trace, and the
code says what went wrong.

## Verdicts

| Verdict | Meaning |
| --- | --- |
{verdicts}

## A trace that stops early

1. Run `unspool decode` on it. It names the last frame, and gives the advice below for the code.
2. Run [`unspool check`](check.md) on the image. It lists the functions that
   have no CFI, and finds tables that the linker dropped.
3. Call `unspool_check_config` at boot.
4. If it stops in a vector stub, [declare the stub](interrupts.md). If it stops in a task or an
   interrupt handler, [declare its stack](integrating.md#configuration).
5. If it stops in code that will never have CFI, turn on the [fallbacks](recovery.md#guesses).

If none of that explains it, the damage may be the bug. The last frame is then the one whose return
address was overwritten.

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


def files() -> dict[str, str]:
    return {
        "core/include/unspool/error.h": _error_header(),
        "core/include/unspool/errorcode.h": _plain_header(),
        "core/text/error_text.c": _strings(),
        "docs/errors.md": _manual(),
        "tool/unspool/codes.toml": (ROOT / SOURCE).read_text("utf-8"),
    }
