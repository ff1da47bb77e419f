"""The words by which a heading or a caption says that it names a setting, a result or a reference."""

import re

REFERENCE = re.compile(r"(?:eqn?s?|equation|refs?|references?|sec|section|fig|figure|year|id|no|index|#)\.?", re.I)
SYMBOL = re.compile(r"(?:[^\W\d_]|[^\W\d_][_^]\S{1,8}|[^\W\d_] ?/ ?[^\W\d_])")
SETTING = re.compile(
    r"\b(?:size|dim|dimensions?|epochs?|steps?|layers?|depth|width|shots?|seeds?|levels?|budget|samples?|length|ratio"
    r"|learning rate|lr|batch|noise|threshold|temperature|horizon|bits?|sparsity|case|trial|exp|experiment|fold)\b",
    re.I,
)
COUNTED_SETTING = re.compile(
    r"\b(?:epoches|iters?|heads|resolution|queries|blocks|channels|frames|views|rounds|clients|experts|dropout|gpus)\b"
    r"|^\W*(?:ep|res|bs|patch|stage|hidden|window|batchsize)\W*$",
    re.I,
)
"""Settings only where their numbers are round, since a paper may also report how many were needed."""
TRAINING = re.compile(
    r"\b(?:learning.rate|lr|batch|epochs?|decay|dropout|warm-?up|optimi[sz]er|momentum|schedule?r?|seeds?|clip\w*"
    r"|(?:hidden|embedding|vocab\w*) (?:size|dim\w*)|layers|heads|smoothing|architecture|gpus)\b|β",
    re.I,
)
CHOICE = re.compile(r"optimi[sz]er|activation(?: function)?|architecture|backbone|schedule?r?|loss function", re.I)
"""Settings whose values are words."""
VARIANT = re.compile(r"[-+–−↪↳] ?\S|w/|with(?:out)? ", re.I)
"""How a row's label starts when it varies the row or the title above it."""
GAIN = re.compile(r"[Δ△∆]|(?:rel\w*\.? )?(?:gain|impro?v|diff(?:\.|erence|$))", re.I)
"""How a label starts when its numbers are changes from those just before."""
GENERIC = re.compile(
    r"\b(?:method|model|approach|algorithm|system|name|data ?set|task|metric|variable|characteristic|parameter)s?\b",
    re.I,
)
"""Headings of a column of labels, which title nothing."""
SUMMARY = re.compile(r"(?:average|avg|mean|median|total|overall)\b", re.I)
_METRICS = r"acc|accuracy|err|error|score|[rn]?mse|mae|auc|f1|bleu|ppl|fid|precision|recall|speed-?up"
METRIC = re.compile(rf"\b(?:{_METRICS})\b|[↑↓]", re.I)
RESULT = re.compile(
    rf"\b(?:{_METRICS}|loss|time|mean|avg|average|median|std|sd|value|estimate|iterations)\b|[↑↓]", re.I
)

_SETTINGS_CAPTION = re.compile(
    r"hyper-? ?parameters?|\b(?:training|experiment(?:al)?|parameter|simulation|model|default|implementation) "
    r"(?:settings?|configurations?|details|set-?up)\b|^(?:the )?(?:settings|configurations?|parameters used)\b",
    re.I,
)
_RESULTS_CAPTION = re.compile(
    r"\b(?:results?|accurac|performance|errors?|effects?|sensitivit|ablation|compar|impact|influence|scores?|robust"
    r"|analysis|study|lowest|highest|varying)",
    re.I,
)
_TIMED_CAPTION = re.compile(
    r"(?P<kind>[\w -]*?)\b(?:run)?times? ?(?:[(\[](?:in )?|in )(?P<unit>m?s|sec(?:ond)?s?|min(?:ute)?s?|hours)\b[)\]]?",
    re.I,
)
_ANOTHER_MEASURE = re.compile(r"\b(?:and|with|vs|versus|against|at|after|within|given)\b|[(\[]", re.I)


def unit_of_time(caption: str) -> str | None:
    """The unit, if the caption opens by saying that the table holds times, and names nothing else that it might."""
    opening = re.split(r"(?<=[a-z)])\. ", caption, maxsplit=1)[0]
    found = _TIMED_CAPTION.match(opening)
    if not found or METRIC.search(caption) or _ANOTHER_MEASURE.search(found["kind"]):
        return None
    rest = opening[found.end() :]
    alone = re.match(r"\.?$| (?:of|for|on|over|per|by)\b", rest, re.I) and not _ANOTHER_MEASURE.search(rest)
    return found["unit"].lower() if alone else None


def names_setting(text: str) -> bool:
    return bool(SYMBOL.fullmatch(text) or SETTING.search(text))


def is_round(text: str) -> bool:
    """Whether a number looks chosen and not measured."""
    digits = re.sub(r"\D", "", re.split(r"[eE×^]", text)[0])
    is_power_of_two = text.isdecimal() and int(text).bit_count() == 1
    return len(digits.strip("0")) <= 2 or is_power_of_two


def lists_settings(caption: str, corner: str, headings: list[str], rows: list[str]) -> bool:
    """In doubt a table holds results, because those are what a graph must cover."""
    opening = re.split(r"(?<=[a-z)])\. ", caption, maxsplit=1)[0]
    named = _SETTINGS_CAPTION.search(opening[:70]) or re.fullmatch(r"hyper-? ?parameters?", corner, re.I)
    trained = {found[0].lower() for row in rows if (found := TRAINING.search(row)) and not VARIANT.match(row)}
    shown = len(trained) > 2 and 2 * len(trained) >= len(rows) and not METRIC.search(" ".join(rows))
    measures = METRIC.search(" ".join(headings))
    return bool(named or shown) and not _RESULTS_CAPTION.search(opening) and not measures
