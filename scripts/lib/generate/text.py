"""What every generated file has."""

import textwrap


def notice(source: str) -> str:
    return f"Generated from {source} by scripts/generate."


def c_file(source: str, *lines: str) -> str:
    return "\n".join([f"/* {notice(source)} */", "/* clang-format off */", *lines, ""])


def c_header(source: str, guard: str, *lines: str) -> str:
    return c_file(source, f"#ifndef {guard}", f"#define {guard}", "", *lines, "", "#endif")


def c_comment(text: str, indent: str = "") -> str:
    first, rest = f"{indent}/* ", f"{indent} * "
    return textwrap.fill(text, 97, initial_indent=first, subsequent_indent=rest) + " */"
