"""Tell an arXiv id or a URL from a path, and where its forms are to be had."""

import hashlib
import os
import re
from dataclasses import dataclass
from urllib.parse import unquote

from graphgen.downloads.web import public as public

_ID = r"(?:\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z]+(?:-[a-z]+)?(?:\.[a-z]{2})?/\d{7})(?:v[1-9]\d*)?"
_TYPED = re.compile(rf"(?:arxiv[:\s]\s*)?({_ID})(?:\s*\[[\w.-]+\])?", re.IGNORECASE)
_LINKED = re.compile(
    rf"""(?:https?://)?(?:(?:www\.|export\.|ar5iv\.labs\.)?(?:arxiv|ar5iv)\.org/(?:abs|pdf|src|e-print|html)/
    |(?:dx\.)?doi\.org/10\.48550/arxiv\.)({_ID})(?:\.pdf)?/?(?:[?\#].*)?""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Address:
    id: str
    """Names the manifest and the cache's folder."""
    page: str
    downloads: tuple[str, ...]
    """The best form first."""
    arxiv: str | None = None


def address_of(text: str) -> Address | None:
    text = re.sub(r"(?i)^(https?:/)(?=[^/])", r"\1/", text.strip())  # A URL that went through `Path` has lost a slash.
    if found := _TYPED.fullmatch(text) or _LINKED.fullmatch(text):
        number = re.sub(r"\.[a-z]{2}/", "/", found[1].lower())
        site = os.environ.get("GRAPHGEN_ARXIV", "https://arxiv.org").rstrip("/")
        downloads = (f"{site}/e-print/{number}", f"{site}/pdf/{number}")
        return Address(f"arxiv-{number.replace('/', '-')}", f"{site}/abs/{number}", downloads, number)
    if not re.match(r"https?://[^/\s]", text, re.IGNORECASE):
        return None
    url = text.partition("#")[0]
    last = unquote(public(url).partition("?")[0].rstrip("/").rpartition("/")[2])
    words = re.findall(r"[a-z0-9]+", re.sub(r"\.[a-z]+$", "", last.lower()))
    digest = hashlib.sha256(public(url).encode(errors="replace")).hexdigest()[:10]
    return Address(f"{'-'.join(words)[:40] or 'paper'}-{digest}", public(url), (url,))
