"""The NVIDIA devices and driver files that a bubblewrap box needs for its GPUs."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from graphgen.errors import GraderError

ROOT = Path("/")
_SHARED_DEVICES = ("nvidiactl", "nvidia-uvm", "nvidia-uvm-tools", "nvidia-modeset")
_DRIVER_STATE = ("sys/module/nvidia", "sys/module/nvidia_uvm", "sys/bus/pci/devices", "sys/devices/system")
# Where a driver's libraries lie if not among the system's: in NVIDIA's containers, and on NixOS.
_DRIVER_LIBRARIES = ("usr/local/nvidia/lib64", "usr/local/nvidia/lib", "run/opengl-driver/lib")


@dataclass(frozen=True)
class GpuAccess:
    mounts: tuple[str, ...] = ()
    """As bwrap's arguments."""
    libraries: str = ""
    """For LD_LIBRARY_PATH."""


def usable_gpus() -> list[str]:
    """The names of the devices that this process may use. A scheduler's CUDA_VISIBLE_DEVICES is kept to."""
    identities = dict(map(_identity, sorted(ROOT.glob("proc/driver/nvidia/gpus/*/information"))))
    numbered = sorted((path.name for path in ROOT.glob("dev/nvidia[0-9]*")), key=lambda name: (len(name), name))
    names = [name for name in identities or numbered if _opens(name)] if _opens("nvidiactl") else []
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return names
    chosen = []
    for word in map(str.strip, visible.split(",")):
        fitting = [name for index, name in enumerate(names) if _stands_for(word, index, identities.get(name, ""))]
        if len(fitting) != 1:
            break  # As CUDA does.
        chosen += fitting
    return list(dict.fromkeys(chosen))


def lack_of_gpus(count: int) -> str | None:
    if (found := len(usable_gpus())) >= count:
        return None
    return f"It found {found} of the {count} NVIDIA GPUs needed. Check `nvidia-smi` and CUDA_VISIBLE_DEVICES."


def gpu_access(count: int) -> GpuAccess:
    """Only the box's own GPUs are there, so it numbers them from 0."""
    if not count:
        return GpuAccess()
    if lack := lack_of_gpus(count):
        raise GraderError("the bubblewrap sandbox cannot give this graph its GPUs", fix=lack)
    devices = [f"dev/{name}" for name in (*usable_gpus()[:count], *_SHARED_DEVICES)]
    libraries = [path for path in _DRIVER_LIBRARIES if (ROOT / path).is_dir()]
    buses = [str(path.relative_to(ROOT)) for path in sorted(ROOT.glob("sys/devices/pci*"))]
    mounts = [("--dev-bind-try", path) for path in devices]
    mounts += [("--ro-bind-try", path) for path in (*_DRIVER_STATE, *buses, *libraries)]
    words = tuple(word for option, path in mounts for word in (option, str(ROOT / path), f"/{path}"))
    return GpuAccess(words, ":".join(f"/{path}" for path in libraries))


def _identity(information: Path) -> tuple[str, str]:
    facts = dict(re.findall(r"(?m)^([^:\n]+):[ \t]*(\S*)", information.read_text("utf-8", "replace")))
    return f"nvidia{facts.get('Device Minor')}", facts.get("GPU UUID", "")


def _stands_for(word: str, index: int, uuid: str) -> bool:
    return word == str(index) or (word.startswith("GPU-") and uuid.startswith(word))


def _opens(device: str) -> bool:
    """A job's control group may refuse a device whose permissions allow it."""
    try:
        os.close(os.open(ROOT / "dev" / device, os.O_RDWR))
    except OSError:
        return False
    return True
