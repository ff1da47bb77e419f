"""Pick a sandbox that works on this machine."""

import os
from collections.abc import Callable
from functools import cache, partial

from graphgen.errors import GraderError, GraphgenError
from graphgen.sandbox.bubblewrap import Bubblewrap
from graphgen.sandbox.container import Container
from graphgen.sandbox.engine import default_image, local_image
from graphgen.sandbox.gpus import lack_of_gpus, usable_gpus
from graphgen.sandbox.interface import Sandbox
from graphgen.sandbox.landlock import Landlock
from graphgen.sandbox.ruleset import kernel_version

SANDBOXES: dict[str, Callable[[], Sandbox]] = {
    "bubblewrap": Bubblewrap,
    "landlock": Landlock,
    "podman": partial(Container, "podman"),
    "docker": partial(Container, "docker"),
}
"""In order of preference."""


def choose(name: str | None = None, *, image: str | None = None, gpus: int = 0) -> Sandbox:
    """The sandbox that `name` or GRAPHGEN_SANDBOX asks for, and no other; or else the first that works."""
    name = (name or os.environ.get("GRAPHGEN_SANDBOX", "")).strip().lower()
    if name and name not in SANDBOXES:
        raise GraphgenError(f"there is no sandbox called {name!r}", fix=f"Choose from {', '.join(SANDBOXES)}.")
    names = [name] if name else list(SANDBOXES)
    need = "an image" if image else "a GPU" if gpus else None
    able = Container if image else (Bubblewrap, Container)
    if need and not (names := [each for each in names if isinstance(SANDBOXES[each](), able)]):
        fix = "Use podman or docker." if image else "Use bubblewrap, podman or docker."
        raise GraphgenError(f"this graph needs {need}, which {name} cannot give", fix=fix)
    reasons = []
    for each in names:
        sandbox, reason = probed(each)
        if reason is None and gpus and isinstance(sandbox, Bubblewrap):
            reason = lack_of_gpus(gpus)
        if reason is None:
            return sandbox
        reasons.append(f"{each}: {reason}")
    if name:
        raise GraderError(f"the {name} sandbox does not work on this machine", fix=reason)
    lack = f"this graph needs {need}, and no sandbox can give it" if need else "no sandbox works"
    raise GraderError(f"{lack} on this machine, so nothing was run", fix="\n  ".join(reasons))


@cache
def probed(name: str) -> tuple[Sandbox, str | None]:
    """A sandbox, and why it does not work, if it does not."""
    sandbox = SANDBOXES[name]()
    return sandbox, sandbox.unavailable()


def describe(sandbox: Sandbox) -> str:
    """What a sandbox that works gives on this machine."""
    if isinstance(sandbox, Landlock):
        return f"Version {kernel_version()}, with seccomp. A box can learn which host files exist, and has no loopback."
    if not isinstance(sandbox, Container):
        gpus = len(usable_gpus())
        return "A box has its own files, processes and network." + f" It can give {gpus} GPU." * bool(gpus)
    can, image = sandbox.abilities, default_image()
    words = ["Rootless." if can.rootless else "Its engine runs as root.", "Gives images and GPUs."]
    if "memory" not in can.limits:
        words.append("It has no control groups here, so only sampling limits memory.")
    if not local_image(sandbox.name, image):
        words.append(f"No box was tried: the first run will pull {image}.")
    return " ".join(words)
