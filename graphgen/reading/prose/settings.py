"""Which numbers of a sentence are hyperparameters, and their names."""

import re

from graphgen.reading.prose.sentences import Sentence, StatedNumber

_NAMES = (
    r"learning[ -]rate|step[ -]?size|(?:mini-?)?batch[ -]size|weight[ -]decay|momentum|dropout(?: rate| probability)?"
    r"|temperature|discount factor|(?:hidden|embedding|latent) (?:size|dimension)"
    r"|(?:population|sample|beam|buffer) size|label smoothing|warm-?up(?: steps)?|(?:random )?seed|tolerance|threshold"
    r"|significance level|(?:sequence|context) length|regulari[sz]ation(?: \w+)?|decay (?:rate|factor)"
    r"|number of \w+(?: (?!(?:is|was|are|were|to|as|exceeds)\b)\w+)?"
)
_SYMBOL = r"[^\W\d_][\u0300-\u036f]?(?:[_^]?\d|_\(?\w{1,12}\)?)?"
_BEFORE = re.compile(
    rf"\b({_NAMES})s?(?: \(?{_SYMBOL}\)?)?(?: ?[=:]| (?:(?:is|was|are|were) )?(?:(?:set|fixed|equal) )?(?:of|to|at|as)"
    r"| is| was| are| were)? ?$",
    re.I,
)
_AFTER = re.compile(
    r" (?:(?:training|random|independent|hidden|attention|different|warm-?up|Monte Carlo) )?"
    r"(epochs|iterations|steps|seeds|runs|trials|repetitions|replicat(?:es|ions)|layers|heads|units|folds|chains)\b"
)
_ASSIGNED = re.compile(rf"(?:^|[ (,])({_SYMBOL}|[a-z]+_\w+)(?: ?=| (?:is|was) (?:set|fixed) (?:to|at|as)| to) ?$")
_CHOOSES = re.compile(
    r"\b(?:set|use[sd]?|using|cho(?:o?se|sen)|fix(?:ed)?|default|train(?:ed)?|r[au]n|employ\w*)\b", re.I
)
_THEORY = re.compile(r"proof|theor|lemma|related work|background|preliminar", re.I)


def setting_of(stated: StatedNumber, sentence: Sentence) -> str | None:
    if stated.quantity.unit == "×":
        return None
    if re.match(r" ?(?:[-+*/(=<>≤≥]|, ?(?:\.\.\.|…|⋯|\d+ ?,))", stated.after.replace(" (", " ")):
        return None
    if named := _BEFORE.search(stated.before):
        return named[1].lower()
    if not _CHOOSES.search(sentence.text) or any(map(_THEORY.search, sentence.headings)):
        return None
    counted = _AFTER.match(stated.after) if stated.quantity.precision >= 1 else None
    if counted and re.search(r"(?:\b(?:for|over|with|of|used?|and)|,) $", stated.before):
        return counted[1]
    assigned = _ASSIGNED.search(stated.before)
    if not assigned or (stated.before.endswith(" to ") and not re.search(r"\bset ", stated.before[-30:])):
        return None
    return assigned[1]
