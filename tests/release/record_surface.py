"""Write surface.json from a release. In a checkout of that release, run:

PYTHONPATH=THIS_CHECKOUT/tests python -m release.record_surface
"""

import json
from pathlib import Path

import graphgen

from . import surface

HERE = Path(__file__).parent


def main():
    if HERE.is_relative_to(Path(graphgen.__file__).parents[1]):
        raise SystemExit(__doc__)
    paths = surface.import_paths()
    parts = {
        "paths": {own: others for own, *others in paths},
        "python": surface.python_facts(paths),
        "commands": surface.command_facts(),
        "routes": surface.route_facts(),
        "inspect": surface.inspect_task_facts(),
    }
    # A line for each subject, so that the next release's changes can be read in a diff.
    blocks = (
        f'"{part}": {{\n' + ",\n".join(f" {json.dumps(key)}: {json.dumps(each[key])}" for key in each) + "\n}"
        for part, each in parts.items()
    )
    (HERE / "surface.json").write_text("{\n" + ",\n".join(blocks) + "\n}\n")


if __name__ == "__main__":
    main()
