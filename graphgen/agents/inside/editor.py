"""The file tools. They run in the box, so that no path or link can lead them out of it."""

from __future__ import annotations

import base64
import json
import os
import struct
import sys
from itertools import islice
from pathlib import Path

_MOST_TEXT = 40_000
_MOST_ENTRIES = 300
_LARGEST_IMAGE = 3_500_000
_LONGEST_SIDE = 8000
_IMAGES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}

Result = dict[str, object]


def view(path: str, start: int | None, end: int | None) -> Result:
    file = Path(path)
    if file.is_dir():
        return {"text": _listing(file)}
    _require_file(file)
    with file.open("rb") as stream:
        head = stream.read(_LARGEST_IMAGE + 1)
    for magic, kind in _IMAGES.items():
        if head.startswith(magic):
            _require_showable(path, head)
            return {"text": path, "image": {"media_type": kind, "base64": base64.b64encode(head).decode()}}
    if b"\0" in head[:8000]:
        raise ValueError(f"{path} is neither text nor a PNG or JPEG image of under 3.5 MB")
    return {"text": _lines(file, start or 1, end)}


def _require_showable(path: str, image: bytes) -> None:
    """A server refuses the whole request for one image that is too large."""
    if len(image) > _LARGEST_IMAGE:
        raise ValueError(f"{path} is an image of over 3.5 MB; view a smaller copy")
    width, height = _pixels(image)
    if max(width, height) > _LONGEST_SIDE:
        raise ValueError(f"{path} has {width} by {height} pixels; view a copy with at most {_LONGEST_SIDE} on a side")


def _pixels(image: bytes) -> tuple[int, ...]:
    """The width and the height, or zeros where the header does not give them."""
    if image.startswith(b"\x89PNG"):
        return struct.unpack(">II", image[16:24].ljust(8, b"\0"))
    at = 2
    while at + 9 <= len(image) and image[at] == 0xFF:
        marker, length, height, width = struct.unpack_from(">BHxHH", image, at + 1)
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):  # The start of a JPEG's frame.
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _require_file(file: Path) -> None:
    file.stat()
    if not file.is_file():
        raise ValueError(f"{file} is not a regular file")


def _listing(folder: Path) -> str:
    names = []
    for entry in sorted(folder.glob("[!.]*")):
        names.append(f"{entry}{'/' * entry.is_dir()}")
        names += [f"{inner}{'/' * inner.is_dir()}" for inner in sorted(entry.glob("[!.]*"))]
    more = [f"[and {len(names) - _MOST_ENTRIES} more]"] if len(names) > _MOST_ENTRIES else []
    return "\n".join([*names[:_MOST_ENTRIES], *more]) or "The folder is empty."


def _lines(file: Path, start: int, end: int | None) -> str:
    shown, size = [], 0
    with file.open(encoding="utf-8", errors="replace") as stream:
        for number, line in islice(enumerate(stream, 1), start - 1, end):
            if size > _MOST_TEXT:
                shown.append(f"[There is more: view it with start={number}.]")
                break
            cut = "[the rest of this line is left out]" if len(line) > _MOST_TEXT else ""
            shown.append(f"{number}\t{line[:_MOST_TEXT].rstrip(os.linesep)}{cut}")
            size += len(shown[-1])
    return "\n".join(shown) or "There are no lines here."


def create_file(path: str, content: str) -> Result:
    data, file = content.encode(), Path(path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    return {"text": f"Wrote {path}."}


def str_replace(path: str, old: str, new: str) -> Result:
    file = Path(path)
    _require_file(file)
    data, before, after = file.read_bytes(), old.encode(), new.encode()
    if before not in data and b"\r\n" in data:  # `view` does not show line ends.
        before, after = before.replace(b"\n", b"\r\n"), after.replace(b"\n", b"\r\n")
    if before not in data:
        raise ValueError(f"`old` is not in {path}; view the file, and copy the text with its spaces")
    if data.find(before) != data.rfind(before):
        raise ValueError(f"`old` is in {path} more than once; include more of the text around it")
    file.write_bytes(data.replace(before, after))
    line = data[: data.find(before)].count(b"\n") + 1
    return {"text": f"Changed {path} at line {line}."}


if __name__ == "__main__":
    try:
        result = globals()[sys.argv[1]](**json.load(sys.stdin))
    except (OSError, ValueError) as error:
        result = {"text": f"Error: {error}", "failed": True}
    json.dump(result, sys.stdout)
