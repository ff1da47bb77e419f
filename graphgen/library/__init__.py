"""Published graphs: where they are kept, how one gets there, and how it is found again."""

from graphgen.library.opening import open_for_run
from graphgen.library.publishing import Publication, publish
from graphgen.library.search_path import published, resolve, versions

__all__ = ["Publication", "open_for_run", "publish", "published", "resolve", "versions"]
