"""The same words in the same context."""

import re
import unicodedata
from collections.abc import Iterator

from graphgen.gates.framework.subject import Subject
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.model.tree import Node

# What can be added to a text, or swapped in it, with no change that a reader would see.
_UNSEEN = re.compile(r"[\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufe00-\ufe0f\ufeff]")
_LOOKALIKES = str.maketrans("аеорсхуіѕјАВЕКМНОРСТХο‘’“”‐‑–—−", "aeopcxyisjABEKMHOPCTXo''\"\"-----")
_DIGITS = re.compile(r"\d+")
_LONE_CAPITAL = re.compile(r"\b[A-Z]\b")
_MARKED_COPY = re.compile(r" ?[(\[](?:copy|again|duplicate|repeat(?:ed)?)(?: \d+)?[)\]]$")
_FILLERS = frozenset(
    ["a", "an", "the", "is", "are", "was", "were", "has", "have", "been", "be", "that", "also", "again"]
)


def overlaps(subject: Subject) -> Iterator[Overlap]:
    contexts: dict[tuple[int, str, str], int] = {}
    context_of: dict[Node | None, int] = {None: -1}
    alike = []
    for node in subject.folder.tree.nodes:
        text = f"{node.task.title} {node.task.details}" if node.task.details else node.task.title
        words, above = _words(text), context_of[node.parent]
        context_of[node] = contexts.setdefault((above, words, _symbols(text)), len(contexts))
        if node.scored and not node.children:
            alike.append(((above, frozenset(words.split()) - _FILLERS, *_DIGITS.findall(words)), node))
    fix = "Remove the copies. If they are different work, let each title say how."
    for leaves in sharing((context_of[leaf], leaf) for leaf in subject.leaves).values():
        yield Overlap(leaves, "repeat(s), under the same ancestors, the wording of", fix)
    for leaves in sharing(alike).values():
        yield Overlap(leaves, "use(s) nearly the same words as", "If it is the same work, keep one.", certain=False)


def _words(text: str) -> str:
    if not text.isascii():
        text = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).translate(_LOOKALIKES)
    words = " ".join(text.lower().replace(", ", " ").replace("`", "").replace('"', "").split()).rstrip(".!;: ")
    return _MARKED_COPY.sub("", words).rstrip(". ") if words.endswith((")", "]")) else words


def _symbols(text: str) -> str:
    """Letter case means nothing in prose, but in a formula K is not k."""
    formulas = text.split("$")[1::2]
    return "".join(_LONE_CAPITAL.findall(" ".join(formulas))) if formulas else ""
