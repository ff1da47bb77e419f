"""Install the packages that a solver asks for while it works. Its box keeps running, and still has no network."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.executor.packages import with_solver_packages
from graphgen.executor.requirements_file import MOST_REQUIREMENTS
from graphgen.files import write_file
from graphgen.model.folder import GraphFolder
from graphgen.sandbox import Box, Runtime, Sandbox
from graphgen.sandbox.installer import plain_requirement
from graphgen.sandbox.inventory import inventory_of

FLAG = "--install"
SCRIPT = """\
#!/bin/sh
(set -- {flag} "$@"; {call}) || exit
file="$(dirname "$0")/submission/requirements.txt"
[ -s "$file" ] && [ -n "$(tail -c1 "$file")" ] && echo >>"$file"
for each; do grep -qsxF -- "$each" "$file" || printf '%s\\n' "$each" >>"$file"; done
"""
_START = """\
import site, sys
before = list(sys.path)
site.addsitedir({added!r})
new = sys.path[len(before):]
at = next((n for n, path in enumerate(before) if path.endswith("site-packages")), len(before))
sys.path[:] = before[:at] + new + before[at:]
"""


class AgentPackages:
    """What is added appears in a folder that the box can only read, and that its Python looks in."""

    def __init__(self, folder: GraphFolder, sandbox: Sandbox, base: Runtime, scratch: Path) -> None:
        self._folder, self._sandbox, self._base = folder, sandbox, base
        self._shown = scratch / "packages"
        self._count = 0
        self._shown.mkdir()

    def fit(self, box: Box) -> Box:
        env = {**box.env, "PYTHONPATH": self._sandbox.inside(self._shown)}
        return replace(box, readable=(*box.readable, self._shown), env=env)

    def install(self, listed: Sequence[str], asked: Sequence[str]) -> tuple[int, str]:
        """Show just what grading would install if `asked` were added to `listed`. Returns a status and words."""
        if not asked or len(listed) + len(asked) > MOST_REQUIREMENTS:
            return 2, f"usage: ./install PACKAGE..., as in ./install 'einops>=0.7'; {MOST_REQUIREMENTS} at most"
        try:
            wanted = [plain_requirement(each) for each in asked]
            found = with_solver_packages(self._folder, self._sandbox, self._base, [*listed, *wanted])
        except GraderError as error:
            return error.exit_status, str(error)
        if refused := [
            f"{each} cannot be installed: {found.refused[each]}." for each in wanted if each in found.refused
        ]:
            return 1, "\n".join([*refused, "Nothing was changed."])
        self._show(found.runtime)
        added = (f"{name} {version}" for name, version in found.runtime.packages.items() - self._base.packages.items())
        return 0, f"Beside the graph's own packages there are now: {', '.join(sorted(added)) or 'none'}."

    def restore(self, listed: Sequence[str]) -> None:
        """What the starter files list, or an attempt that is being resumed."""
        if listed:
            self._show(with_solver_packages(self._folder, self._sandbox, self._base, listed).runtime)

    def _show(self, runtime: Runtime) -> None:
        """In a new folder each time, so that a program that is running keeps what it has."""
        self._count += 1
        added, base = self._shown / str(self._count), inventory_of(self._base.folder)
        files = {name: mark for name, mark in inventory_of(runtime.folder).items() if "/site-packages/" in name}
        differing = (name for name, mark in files.items() if name not in base or base[name].sha256 != mark.sha256)
        tops = {_within_site(name).parts[0] for name in differing if not name.endswith(".pyc")}
        for name in files:
            if (place := _within_site(name)).parts[0] in tops:
                (added / place).parent.mkdir(parents=True, exist_ok=True)
                with suppress(OSError):
                    os.link(runtime.folder / name, added / place)
                    continue
                shutil.copy2(runtime.folder / name, added / place)
        start = _START.format(added=f"{self._sandbox.inside(self._shown)}/{added.name}")
        write_file(self._shown / "sitecustomize.py", start)


def _within_site(name: str) -> Path:
    return Path(name.partition("/site-packages/")[2])
