"""What a box sees of the host: which folders, which environment, and as which user."""

import os
import site
import sys
import sysconfig
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox.interface import Box
from graphgen.sandbox.leftovers import walk

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
OWN_HOSTS = "127.0.0.1 localhost box\n::1 localhost\n"
SPARE_PROCESSES = 8
"""The kernel's limit lies a little above the quota, so that the watchdog sees the excess and can name it."""

_PROGRAMS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share")
_SETTINGS = (
    *("alternatives", "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "fonts", "matplotlibrc", "mime.types"),
    *("ssl/openssl.cnf", "R", "java*", "python3*"),
)
_NETWORK = (
    *("resolv.conf", "hosts", "nsswitch.conf", "gai.conf", "services", "protocols"),
    *("ssl/certs", "ssl/cert.pem", "pki/tls/certs", "pki/tls/cert.pem", "pki/ca-trust"),
    *("ca-certificates", "crypto-policies"),
)
_THREAD_COUNTS = (
    *("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS", "NUMEXPR_NUM_THREADS"),
    *("NUMBA_NUM_THREADS", "RAYON_NUM_THREADS", "LOKY_MAX_CPU_COUNT", "PYTHON_CPU_COUNT"),
)


def interpreter() -> Path:
    """The Python behind graphgen's own virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def lay_out_runtime(folder: Path, python: str, version: str) -> Path:
    """Make an empty virtual environment without running its Python, and return where its packages go."""
    packages = folder / "lib" / f"python{version}" / "site-packages"
    packages.mkdir(parents=True)
    (folder / "lib64").symlink_to("lib")
    (folder / "bin").mkdir()
    for name in ("python", "python3", f"python{version}"):
        (folder / "bin" / name).symlink_to(python)
    settings = f"home = {python.rpartition('/')[0]}\ninclude-system-site-packages = false\n"
    (folder / "pyvenv.cfg").write_text(settings, "utf-8")
    return packages


def system_paths(network: bool) -> list[Path]:
    """The system's programs and Python, which every box may read."""
    return [*_programs(), *(path for name in _NETWORK if network and (path := Path("/etc", name)).exists())]


@cache
def _programs() -> tuple[Path, ...]:
    paths = [Path(top, name) for top in ("/usr", "/usr/local", "/") for name in _PROGRAMS]
    paths += [*(path for name in _SETTINGS for path in Path("/etc").glob(name)), Path("/nix/store")]
    prefix = Path(sys.base_prefix).resolve()
    for path in (prefix / "lib", prefix / "lib64", prefix / "include", interpreter()):
        if not any(path.is_relative_to(other) for other in paths):
            paths.append(path)
    return tuple(path for path in paths if path.exists())


def hidden_paths(box: Box) -> list[Path]:
    """The folders that lie within the system's and must not be seen: graphgen, its libraries, graphs and caches."""
    named = [Path(value) for name in ("GRAPHGEN_CACHE", "GRAPHGEN_LIBRARY") if (value := os.environ.get(name))]
    wanted = {*_installation(), *(path.resolve() for path in (*named, *box.hidden))}
    found = {path for path in wanted if not set(path.parents).isdisjoint(_programs()) and path.is_dir()}
    return sorted(path for path in found if found.isdisjoint(path.parents))


@cache
def _installation() -> frozenset[Path]:
    paths = [Path(__file__).parents[2], *map(Path, site.getsitepackages([sys.prefix, sys.base_prefix]))]
    paths.append(Path(sysconfig.get_path("purelib")))
    if sys.prefix != sys.base_prefix:
        paths.append(Path(sys.prefix))
    return frozenset(path.resolve() for path in paths)


def folders(box: Box) -> tuple[Path, list[Path]]:
    """The real places of the working directory and of the read-only folders."""
    workdir, *readable = (path.resolve() for path in (box.workdir, box.runtime.folder, *box.readable))
    for path in (workdir, *readable):
        if not path.exists():
            raise GraderError("a folder that the sandbox needs is missing", where=str(path))
    return workdir, list(dict.fromkeys(readable))


def environment(box: Box, *, runtime: str, home: str, tmp: str) -> dict[str, str]:
    return {
        "PATH": f"{runtime}/bin:{SYSTEM_PATH}",
        "HOME": home,
        "TMPDIR": tmp,
        "USER": "box",
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "Agg",
        **dict.fromkeys(_THREAD_COUNTS, str(box.quota.cpus)),
        **box.env,
    }


def hand_over(workdir: Path, like: Path | None = None) -> int | None:
    """If graphgen is root, give `workdir` to a user id of its own and return that id. Root ignores process limits.

    With `like`, the id is the one that that folder gets.
    """
    if os.geteuid() != 0:
        return None
    ids = _spare_ids()
    user = ids[zlib.crc32(bytes(like or workdir)) % len(ids)]
    try:
        os.chown(workdir, user, user)
    except OSError as error:
        raise GraderError(f"cannot give this folder to an unprivileged user: {error}", where=str(workdir)) from error
    for folder, name, status in walk(workdir):
        # A file with a second name may be someone else's too.
        if status.st_uid != user and (status.st_nlink == 1 or status.st_mode & 0o170000 == 0o040000):
            with suppress(FileNotFoundError):
                os.chown(name, user, user, dir_fd=folder, follow_symlinks=False)
    return user


@cache
def _spare_ids() -> range:
    """Ids that no account has. Within a container there may be only 65,536 to choose from."""
    rows = [[int(word) for word in line.split()] for line in Path("/proc/self/uid_map").read_text().splitlines()]
    highest = max(first + count for first, _, count in rows)
    return range(0x7000_0000, 0x7FFE_0000) if highest >= 0x7FFE_0000 else range(40_000, 60_000)
