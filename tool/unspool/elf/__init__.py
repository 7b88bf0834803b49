"""Reading a linked image: its code, its symbols and its call frame information."""

import sys
from importlib import import_module
from types import ModuleType

# pyelftools imports pdb for a debugging aid that it never uses, and pdb imports asyncio. That would
# be a fifth of the start-up time of every link.
if "pdb" not in sys.modules:
    sys.modules["pdb"] = ModuleType("pdb")
    try:
        import_module("elftools.construct")
    finally:
        del sys.modules["pdb"]
