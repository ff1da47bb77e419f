"""Published graphs: where they are kept, how one gets there, and how it is found again."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphgen.library.search_path import published, resolve, versions

__all__ = ["Publication", "open_for_run", "publish", "published", "resolve", "versions"]

if TYPE_CHECKING:
    from graphgen.library.opening import open_for_run
    from graphgen.library.publishing import Publication, publish
else:
    # These import the models, which takes several times as long as `graphgen list` does.
    _LATE = {"open_for_run": "opening", "Publication": "publishing", "publish": "publishing"}

    def __getattr__(name: str) -> Any:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)
