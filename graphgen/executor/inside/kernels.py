"""Carry the kernels that JAX compiled in a rehearsal to later runs. It finds each by a hash of its computation."""

from __future__ import annotations

import base64
import contextlib
import os
import sys
from pathlib import Path

_MOST_BYTES = 2**24


def keep_kernels(folder: str) -> None:
    """JAX is to write all that it compiles to `folder`."""
    os.mkdir(folder)
    _cache_in(folder, least_seconds=0.0)


def offer_kernels(folder: str, kernels: dict[str, str]) -> None:
    """JAX is to find these in `folder`, and add none."""
    if kernels:
        os.mkdir(folder)
        for name, content in kernels.items():
            Path(folder, name).write_bytes(base64.b64decode(content))
        _cache_in(folder, least_seconds=float("inf"))


def _cache_in(folder: str, least_seconds: float) -> None:
    if not (jax := sys.modules.get("jax")):
        return
    settings = {
        "compilation_cache_dir": folder,
        "persistent_cache_min_compile_time_secs": least_seconds,
        "persistent_cache_min_entry_size_bytes": -1,
        # Those caches would put the folder's name into every hash.
        "persistent_cache_enable_xla_caches": "none",
    }
    for name, value in settings.items():
        with contextlib.suppress(AttributeError):
            jax.config.update(f"jax_{name}", value)


def kernels_in(folder: str) -> dict[str, str]:
    files = [file for file in Path(folder).glob("*") if file.is_file()]
    if sum(file.stat().st_size for file in files) > _MOST_BYTES:
        return {}
    return {file.name: base64.b64encode(file.read_bytes()).decode() for file in files}
