"""Write the authors' code as a graph's reference/: their modules, their other files, and the harness."""

import json
import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from graphgen.files import write_file
from graphgen.generator.repository.files import base_of
from graphgen.generator.repository.modules import Modules, source_of
from graphgen.generator.repository.packages import TRACKERS
from graphgen.generator.repository.rewriting import adapted, guarded
from graphgen.sandbox import remove_tree

_HARNESS = Path(__file__).with_name("harness")
_FIRST_TENSORFLOW = re.compile(
    r"\btf\.(?:(?:Interactive)?Session|placeholder|(?:app|flags|gfile|logging)\.|set_random_seed|variable_scope|get_variable)"
)
_NEVER_READ = (".py", ".pyc", ".ipynb", ".pdf")
_READ_BY_LIBRARIES = (".h5", ".hdf5", ".nc", ".db", ".sqlite", ".parquet", ".feather", ".safetensors", ".png", ".jpg")


def write_reference(modules: Modules, target: Path, absent: Collection[str], read: Collection[str] | None) -> None:
    """`absent` are the imports that are not installed. With `read`, files that no run reads are left out."""
    remove_tree(target)
    repository, sources = modules.repository, list[str]()
    for module, name in modules.files().items():
        place = module.replace(".", "/") + ("/__init__.py" if name.endswith("__init__.py") else ".py")
        sources.append(text := source_of(repository, name))
        # One that is not Python is never imported, or its script would have been refused.
        with suppress(SyntaxError, ValueError):
            text = adapted(guarded(text) if name in modules.scripts else text, name if name != place else None)
        write_file(target / place, text)
    code = "\n".join(sources)
    for name in repository.files:
        wanted = read is None or name in read or (name.endswith(_READ_BY_LIBRARIES) and base_of(name) in code)
        if (wanted and not name.endswith(_NEVER_READ)) or name in repository.licence_files():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(repository.root / name, target / name)
    shutil.copytree(
        _HARNESS, target / "_harness", ignore=shutil.ignore_patterns("__pycache__"), copy_function=shutil.copyfile
    )
    settings = {
        "absent": sorted(set(absent) - TRACKERS),
        "trackers": sorted(TRACKERS - modules.tops.keys()),
        "cuda": "cuda" in code or ".to(" in code,
        "tensorflow1": bool(_FIRST_TENSORFLOW.search(code)),
    }
    write_file(target / "_harness" / "settings.json", json.dumps(settings, indent=1) + "\n")
