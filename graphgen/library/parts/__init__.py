"""The library as an inventory of parts: every task and group of every published graph."""

from graphgen.library.parts.index import search
from graphgen.library.parts.summary import PartSummary

__all__ = ["PartSummary", "search"]
