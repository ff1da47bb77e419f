"""Compile a runtime's modules before any box needs them, since a box cannot write there."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from graphgen.sandbox import view
from graphgen.sandbox.inventory import FileMark, Inventory, inventory_of, is_intact

COMPILE = ("-I", "-S", "-m", "compileall", "-qq", "-x", "/tests/")


def compile_on_host(folder: Path, files: Inventory) -> Inventory:
    """Compile what no other runtime has compiled: PyTorch alone takes half a minute. Returns the marks now known."""
    borrowed = _borrow(folder, files)
    subprocess.run([view.interpreter(), *COMPILE, "-j0", folder / "lib"], capture_output=True, check=False)
    return {**files, **borrowed}


def _borrow(folder: Path, files: Inventory) -> dict[str, FileMark]:
    """Link the bytecode of identical sources from the runtimes that have the same releases of the same packages."""
    waiting = {name for name in files if name.endswith(".py") and "/tests/" not in name}
    borrowed: dict[str, FileMark] = {}
    releases = {path.relative_to(folder) for path in folder.glob("lib/*/site-packages/*.dist-info")}
    for other in (path.with_suffix("") for path in folder.parent.glob("*.inventory")):
        if not (shared := {release for release in releases if (other / release).is_dir()}):
            continue
        theirs, before = inventory_of(other), len(borrowed)
        for name in [name for name in waiting if name in theirs and theirs[name].sha256 == files[name].sha256]:
            place, _, module = name.rpartition("/")
            compiled = f"{place}/__pycache__/{module[:-3]}.{sys.implementation.cache_tag}.pyc"
            if (mark := theirs.get(compiled)) and is_intact(other / compiled, mark):
                with suppress(OSError):
                    (folder / compiled).parent.mkdir(exist_ok=True)
                    os.link(other / compiled, folder / compiled)
                    borrowed[compiled] = mark
                    waiting.remove(name)
                    # Bytecode names its source's time. A source that was copied, not linked, has a new one.
                    if files[name].time != theirs[name].time and (folder / name).stat().st_nlink == 1:
                        os.utime(folder / name, ns=(theirs[name].time, theirs[name].time))
        if len(borrowed) > before:
            releases -= shared
    return borrowed
