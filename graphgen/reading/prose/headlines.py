"""Which numbers of a sentence report a result, and of what."""

import re

from graphgen.reading.prose.sentences import Sentence, StatedNumber

_MEASURE = (
    r"(?:top-?\d )?(?:accurac(?:y|ies)|error(?: rate)?s?)|(?:success|win|failure|rejection|acceptance) rates?|BLEU"
    r"|ROUGE|F1|AU(?:RO|PR)?C|FID|ECE|[RN]?MSE|MAE|[WC]ER|mAP|m?IoU|PSNR|SSIM|NLL|ARI|NMI|perplexity|precision|recall"
    r"|loss|score|speed-?ups?|correlation|coverage|regret|rewards?|latency|throughput|memory|R\^2"
    r"|(?:run|training |inference )time|sensitivity|specificity|(?:odds|hazard) ratio|(?:log-)?likelihood|deviance"
    r"|[AB]IC|variance|bias|power|performance|improvements?|reductions?|gains?|faster|slower|fewer|costs?|efficiency"
    r"|probability"
)
_NEXT = re.compile(
    rf" ?(?:times |-fold |points? )?(?:(?:in|of) )?(?:(?!and|or|with|while)[\w-]+ )??({_MEASURE})\b", re.I
)
_NAMED = re.compile(rf"\b({_MEASURE})(?: scores?)?\b", re.I)
_STANDS_ALONE = re.compile(
    r"[.,;:)]|$| ?\(| ?(?:x|times|-fold|on|in|for|with|and|to|while|whereas|compared|over|across|when|after|using"
    r"|vs|versus|higher|lower|more|less|better|worse|respectively|at|but|without|against|relative|absolute"
    r"|points?|of the time)\b"
)
"""What may follow a result. A noun there makes it a setting: 10% outliers."""
_LINKED = re.compile(r"(?:\b(?:of|is|was|are|were|to|from|by|at|about|only|over|reach\w*|achiev\w+|vs\.?)|[=≈:(]) ?$")
_REPORTS = re.compile(
    r"\b(?:achiev|attain|obtain|reach|improv|outperform|reduc|increas|decreas|drop|yield|surpass|exceed|boost|gain|beat"
    r"|lower|higher|better|worse|faster|slower|sav(?:e|ing)|converge|estimat|measur|observ|f(?:i|ou)nd|show)",
    re.I,
)
_RESULT_SECTION = re.compile(
    r"result|experiment|evaluat|empirical|benchmark|ablation|simulation|^(?:main |key )?findings|conclu|discussion"
    r"|performance|comparison|case stud|numerical|application",
    re.I,
)
_SETUP_SECTION = re.compile(r"set-?up|setting|details|hyper-?param|data ?sets?\b|related|protocol", re.I)
_LEVEL = re.compile(
    r" ?(?:confidence|credible|CIs?\b|significance|quantile|percentile|level|sparsity|of the data)", re.I
)
_ORDER_WORDS = re.compile(r" ?(?:times|-fold) ")
_COUNTED = re.compile(r" (iterations|steps|epochs|evaluations|seconds|minutes|hours|days|ms|[MG]B)\b")


def place_of(sentence: Sentence) -> str | None:
    """`abstract`, `text` for a section of the main text that reports results, or None."""
    headings = sentence.headings
    if any(re.fullmatch(r"abstract\W*", heading, re.I) for heading in headings[:1] + headings[-1:]):
        return "abstract"
    reports = any(map(_RESULT_SECTION.search, headings))
    is_setup = bool(headings) and _SETUP_SECTION.search(headings[-1]) and "result" not in headings[-1].lower()
    return "text" if reports and not is_setup and sentence.paragraph.part == "main" else None


def measure_of(stated: StatedNumber, sentence: Sentence) -> str | None:
    """What the number measures, `value` if the sentence does not say, or None if it is no result."""
    quantity, before, after = stated.quantity, stated.before, stated.after
    if _LEVEL.match(after) or (re.search(r"[=<>≤≥∈+*{\[] ?$", before) and not _NAMED.search(before[-16:])):
        return None
    marked = quantity.unit in ("%", "×", "x") or quantity.spread is not None or bool(_ORDER_WORDS.match(after))
    exact = quantity.precision < 1
    following, earlier = _NEXT.match(after), _NAMED.findall(before)
    linked, reports = _LINKED.search(before), _REPORTS.search(before + after[:20])
    if following and (marked or (exact and not re.search(r"[A-Z]\w* $", before[1:]))):
        return following[1]
    if (counted := _COUNTED.match(after)) and reports and re.search(r"\b(?:in|only|just|needs?|takes?|took) $", before):
        return counted[1]
    if not _STANDS_ALONE.match(after) or re.search(r"\b(?:for|under|with) $|instead of $|i\.e\., $", before):
        return None
    if earlier and (marked or (linked and (exact or re.search(rf"(?:{_MEASURE}) (?:of|is|was) $", before, re.I)))):
        return str(earlier[-1])
    return "value" if marked and reports else None
