"""C++ and Rust symbols as their source has them. No library does this on every system that pip
serves, and most machines that build firmware have no c++filt."""

import re
from functools import lru_cache

from unspool.demangle import cpp, rust
from unspool.demangle.cursor import MalformedError

MAX_SYMBOL_LENGTH = 16 << 10
# An operator's own angle brackets are not a template's.
_TOKENS = re.compile(r"operator ?(?:<=>|<<=?|>>=?|[<>]=?|->\*?)|->|.")


def _without_template_arguments(name: str) -> str:
    kept, depth = [], 0
    for token in _TOKENS.findall(re.sub(r"\[abi:\w+\]", "", name)):
        depth -= token == ">" and depth > 0
        if depth == 0:
            kept.append(token)
        depth += token == "<"
    return "".join(kept).replace("(anonymous namespace)::", "")


def _demangled(symbol: str, is_brief: bool) -> str:
    if legacy := rust.legacy_path(symbol):
        return legacy
    stem, dot, suffix = symbol.partition(".")
    if symbol.startswith("_R"):
        return rust.path(stem, is_brief)
    if is_brief:
        return _without_template_arguments(cpp.name(stem, has_parameters=False)) + dot + suffix
    return cpp.name(stem, has_parameters=True) + f" [clone .{suffix}]" * bool(dot)


@lru_cache(maxsize=1 << 16)
def demangled(symbol: str, is_brief: bool = False) -> str:
    """A brief name has no parameters or template arguments. What is not understood is kept."""
    if not symbol.startswith(("_Z", "_R")) or len(symbol) > MAX_SYMBOL_LENGTH:
        return symbol
    try:
        return _demangled(symbol, is_brief)
    except (MalformedError, LookupError, ValueError, OverflowError, RecursionError):
        return symbol
