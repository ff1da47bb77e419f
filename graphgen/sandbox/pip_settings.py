"""Tell uv of the places where the user's pip would look for packages."""

import configparser
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from graphgen.errors import GraderError


def pip_settings() -> dict[str, str]:
    """pip's settings, from its files and then its environment variables. uv reads neither."""
    import platformdirs

    name = "pip.ini" if sys.platform == "win32" else "pip.conf"
    shared = platformdirs.site_config_dir("pip", appauthor=False, multipath=True).split(os.pathsep)
    own = platformdirs.user_config_dir("pip", appauthor=False, roaming=True)
    folders = [*shared, "/etc", os.path.expanduser("~/.pip"), os.path.expanduser("~/.config/pip"), own, sys.prefix]
    chosen = os.environ.get("PIP_CONFIG_FILE", "")
    parser = configparser.RawConfigParser(strict=False)
    if chosen != os.devnull:
        try:
            parser.read([*(Path(folder, name) for folder in folders), chosen], encoding="utf-8-sig")
        except (configparser.Error, UnicodeError) as error:
            raise GraderError(f"pip's settings cannot be read: {error}") from error
    found = [pair for section in ("global", "install") if section in parser for pair in parser.items(section)]
    found += [(key[4:].lower(), value) for key, value in os.environ.items() if key.startswith("PIP_")]
    return {key.replace("_", "-"): value for key, value in found}


def has_own_index(settings: Mapping[str, str]) -> bool:
    own = ("UV_INDEX", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_TORCH_BACKEND")
    return any(map(os.environ.get, own)) or any(map(settings.get, ("index-url", "extra-index-url", "no-index")))


def source_options(settings: Mapping[str, str]) -> list[str]:
    words = [f"--find-links={place}" for place in find_links(settings)]
    words += [f"--allow-insecure-host={host}" for host in settings.get("trusted-host", "").split()]
    if settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
        return [*words, "--no-index"]
    if settings.get("extra-index-url") and not os.environ.get("UV_INDEX_STRATEGY"):
        words.append("--index-strategy=unsafe-best-match")  # As pip does.
    return words


def source_variables(settings: Mapping[str, str]) -> dict[str, str]:
    """pip's indexes and certificates as uv's variables. An address may hold a password, so it is on no command line."""
    found = {
        "UV_DEFAULT_INDEX": "" if os.environ.get("UV_INDEX_URL") else settings.get("index-url", ""),
        "UV_INDEX": " ".join(settings.get("extra-index-url", "").split()),
        "SSL_CERT_FILE": os.path.expanduser(settings.get("cert", "")),
    }
    return {name: value for name, value in found.items() if value}


def find_links(settings: Mapping[str, str]) -> list[str]:
    places = [*settings.get("find-links", "").split(), *filter(None, os.environ.get("UV_FIND_LINKS", "").split(","))]
    whole = [place if "://" in place else os.path.abspath(os.path.expanduser(place)) for place in places]
    return [place for place in whole if "://" in place or os.path.exists(place)]


def constraint_lines(settings: Mapping[str, str]) -> list[str]:
    """Those of pip's constraint files that lie on this machine, less their comments."""
    files = (Path(os.path.expanduser(place)) for place in settings.get("constraint", "").split())
    lines = (line for file in files if file.is_file() for line in file.read_text("utf-8-sig", "replace").splitlines())
    return list(filter(None, (line.partition("#")[0].strip() for line in lines)))
