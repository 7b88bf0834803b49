"""The linker fragments for a script that has MEMORY, where each section must name its region."""

import re
from pathlib import Path

from lib.generate.spec import ROOT
from lib.generate.text import notice

REGION_CHECK = """\
/* GNU ld only warns of a region that is not declared, and takes it for all of memory. */
ASSERT(LENGTH(UNSPOOL_FLASH) != ~0,
       "unspool: name the flash region with REGION_ALIAS, as UNSPOOL_FLASH")

"""


def _for_flash(path: Path) -> str:
    _, statements = path.read_text("utf-8").split("*/\n\n", 1)
    statements = re.sub(r"^INCLUDE ", "INCLUDE flash/", statements, flags=re.M)
    statements = re.sub(r"^\}$", "} > UNSPOOL_FLASH", statements, flags=re.M)
    # With no address, a section that is not loaded would still be given a region.
    statements = statements.replace(" (INFO)", " 0 (INFO)")
    return (
        f"/* {notice(f'port/{path.name}')}\n"
        ' * For a script with MEMORY that says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */\n\n'
        + REGION_CHECK * (path.name == "unspool-image.ld")
        + statements
    )


def files() -> dict[str, str]:
    in_flash = (path for path in ROOT.glob("port/*.ld") if path.name != "unspool-store.ld")
    return {f"port/flash/{path.name}": _for_flash(path) for path in in_flash}
