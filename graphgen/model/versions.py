"""The versions of packages and models that a graph was published with, which its pack carries too."""

from graphgen.model.environment import Versions
from graphgen.model.folder import GraphFolder
from graphgen.model.validation import read_record

PACK_FILE = "versions.json"


def versions_of(folder: GraphFolder) -> Versions:
    """Empty for a draft."""
    if report := folder.report():
        return Versions(packages=report.packages, huggingface=report.huggingface)
    file = folder.path / PACK_FILE
    return read_record(file, Versions) if file.is_file() else Versions()
