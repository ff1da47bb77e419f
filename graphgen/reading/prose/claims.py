"""One claim for each headline number and each hyperparameter in a paper's sentences."""

from collections.abc import Iterable, Iterator

from graphgen.model.ledger import Claim
from graphgen.reading.document import Document
from graphgen.reading.ids import Namer, slug
from graphgen.reading.prose.headlines import measure_of, place_of
from graphgen.reading.prose.sentences import Sentence, StatedNumber, sentences_of, stated_in
from graphgen.reading.prose.settings import setting_of


def prose_claims(document: Document, cells: Iterable[Claim], namer: Namer) -> Iterator[Claim]:
    """A number counts once. The text's repeats of a table's cells are left to the table; the abstract's are kept."""
    tabled = {(claim.value, claim.precision) for claim in cells if _is_distinctive(claim.value, claim.precision)}
    seen: set[tuple[str, float]] = set()
    for sentence in sentences_of(document):
        place = place_of(sentence)
        for stated in stated_in(sentence):
            value, precision = stated.quantity.value, stated.quantity.precision
            if name := setting_of(stated, sentence):
                path, key = ["setting"], slug(name)
            elif place and (name := measure_of(stated, sentence)):
                if place == "text" and (value, precision) in tabled:
                    continue
                path = [place] if place == "abstract" else [place, slug(sentence.headings[-1])]
                key = "" if _is_distinctive(value, precision) else f"{path}{name}"
            else:
                continue
            if (key, value) not in seen:
                seen.add((key, value))
                yield _claim(namer("/".join(filter(None, [*path, slug(name)]))), name, stated, sentence)


def _is_distinctive(value: float | None, precision: float | None) -> bool:
    """With three digits, the same number twice is no accident."""
    return bool(value and precision and abs(value) >= 99.5 * precision)


def _claim(claim_id: str, name: str, stated: StatedNumber, sentence: Sentence) -> Claim:
    return Claim(
        id=claim_id,
        kind="hyperparameter" if claim_id.startswith("setting/") else "number",
        **{key: value for key, value in vars(stated.quantity).items() if key != "name"},
        row=(name,),
        part="appendix" if sentence.paragraph.part == "appendix" else "main",
        position=sentence.paragraph.position,
    )
