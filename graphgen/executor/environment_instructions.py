"""What a solver is told of the boxes that its code runs in."""

from collections.abc import Iterator

from graphgen.data import describe
from graphgen.executor.spelling import code
from graphgen.model.folder import GraphFolder
from graphgen.model.versions import versions_of


def environment_lines(folder: GraphFolder) -> Iterator[str]:
    environment = folder.graph.environment
    limits = environment.limits
    packages = f"{', '.join(map(code, environment.packages))} and " if environment.packages else ""
    more = (
        "List any other packages in `requirements.txt`, at the top of your folder. Those that have wheels are "
        "installed before grading, beside these, whose versions stay as they are."
        if environment.solver_packages
        else "Nothing else can be installed."
    )
    yield f"- Python, with {packages}the standard library. {more}"
    if environment.packages and (pins := versions_of(folder).packages):
        yield f"- The versions are {', '.join(code(f'{name}=={version}') for name, version in pins.items())}."
    yield f"- {limits.cpus} CPU, {limits.memory_mb} MB of memory and {limits.disk_mb} MB of disk."
    yield f"- {limits.seconds:g} s for each call, unless stated otherwise."
    if environment.image:
        yield f"- The container image {code(environment.image)}, with {environment.gpus} GPU."
    elif environment.gpus:
        yield f"- {environment.gpus} NVIDIA GPU."
    if (folder.path / "inputs").is_dir():
        yield "- The files in `inputs/` are read-only at `./inputs` in your folder."
    yield from (f"- {describe(entry, code)}" for entry in environment.data)
    if folder.level == "guided" and (folder.path / "starter").is_dir():
        yield "- Begin by copying what is in `starter/` into your folder."
    if environment.setup:
        yield f"- {code(environment.setup)} is run once in your folder, first; what it makes there is kept."
