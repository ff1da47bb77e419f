"""The files that the last release wrote. `record_stored.py` says what they are."""

import tarfile
from pathlib import Path


def unpack(into, prefix=""):
    with tarfile.open(Path(__file__).with_name("stored.tar.gz")) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(into, [member for member in tar if member.name.startswith(prefix)])
    return into
