"""Numbers as papers print them, with the precision that their digits promise."""

import math
import re
import unicodedata
from dataclasses import dataclass, replace

LONGEST_CELL = 200


@dataclass(frozen=True)
class Quantity:
    printed: str
    value: float
    precision: float
    spread: float | None = None
    low: float | None = None
    high: float | None = None
    unit: str | None = None
    name: str = ""
    """Which of a cell's several numbers this is: `1`, `2`, `low` and `high`, or the `U` of `U = 3.2`."""


_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_SPELLINGS = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣", "-")
    | dict.fromkeys("⩽≦≲⪅", "≤")
    | dict.fromkeys("⩾≧≳⪆", "≥")
    | dict.fromkeys("⋅∙•", "·")
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad\u2062", "")
)

_DIGITS = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+\.\d+|\d+|\.\d+)"
_POWER = r"10 ?\^ ?(?:[({][-+]? ?\d{1,3}[)}]|[-+]? ?\d{1,3})"
NUMBER = rf"[-+]?(?:{_POWER}|{_DIGITS}(?: ?[eE] ?[-+] ?\d{{1,3}}|[eE]\d{{1,3}}| ?[×x·*] ?{_POWER})?)"
_UNIT = (
    r"(?:%|‰|×|°[CF]?|(?:[xXkKMBGT]|[kKMGT]i?B|[GMT]?FLOPs?|[mµμn]?s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|d|days?"
    r"|[cmµμnk]?m|[kmµμ]?g|m[lL]|dB|[kMG]?Hz|pp|pts?|fps|FPS|bits?|nats?|[mb]illion|thousand|px|deg|k?[WJ]|[mkM]?eV|K|[pnµμmk](?:[AVFSM]|mol)|[kMG]?(?:Pa|Ω)|mol)"
    r"(?:\^[23])?(?:/(?:[mµμ]?[sLl]|[cmk]?m|[mk]?g|h|[a-z]{2,8})(?:\^[23])?)?(?![^\W\d]))"
)
_QUANTITY = re.compile(
    rf"(?P<bound>[<>≤≥≪≫]=?|[~∼≈↑↓▲▼△▽⇑⇓↗↘])? ?(?P<before>[$€£×])? ?(?P<value>{NUMBER})(?: ?(?P<unit>{_UNIT}))?"
    rf"(?: ?(?P<open>\()? ?± ?(?P<spread>{NUMBER})(?: ?(?P<late_unit>{_UNIT}))?(?(open) ?\)))?"
    r"(?P<asides>(?: ?(?:\([^()]*\)|\[[^\[\]]*\]|[↑↓▲▼△▽⇑⇓↗↘] ?[-+]?[\d.]+%?))*)"
)
_PAIR = re.compile(rf"({NUMBER})(?: ?({_UNIT}))? ?(?:[,;~∼-]|to) ?({NUMBER})(?: ?({_UNIT}))?")
_FACTORED = re.compile(rf"\( ?([-+]?{_DIGITS}) ?± ?({_DIGITS}) ?\) ?([×x·*] ?{_POWER}|[eE][-+]?\d{{1,3}}|%)")
_UNEVEN = re.compile(rf"({NUMBER})(%?) ?[_^]?\(?([-+]{_DIGITS})%?\)? ?[_^/,]? ?\(?([-+]{_DIGITS})%?\)?")
_GAIN = re.compile(rf"(\d*\.\d+%?(?: ?± ?{_DIGITS})?)(?: (?=\+|-\d*\.)|(?=\+)| ?[_^])([-+]{_DIGITS}%?)")
_FOOTNOTED = re.compile(rf"([-+]?{_DIGITS}%?(?: ?± ?{_DIGITS}%?)?)\^(\d{{1,2}}(?:,\d)*|\(\d(?:,\d)*\))")
_SIGNS = "[*∗⋆★☆†‡§¶♦♢◊⋄♠♣♡♯◦∘○●✓✗✘]"
_MARKS = re.compile(
    rf"\^?[(\[]{_SIGNS}(?:,?{_SIGNS})*[)\]]|\^?{_SIGNS}+(?:,{_SIGNS}+)*(?! ?10 ?\^)|[_^]?[↑↓▲▼△▽⇑⇓↗↘](?! ?[-+]?[\d.])"
    r"|(?<=[\d)%kKMB])\^[(\[]?[a-z](?:,[a-z])*[)\]]?$|(?<=[\d)%]) ?\^?[·#]$"
)
_MISSING = re.compile(
    r"[-/?.…·_ ]*|n[./]? ?[ads]\.?|nan|none|null|oo[mt]|dnf|time-?out|failed|diverge[sd]|out of memory|[-+]?(?:inf|∞)",
    re.I,
)
_GAPPED = re.compile(r"(?<![\w.,])[1-9]\d{0,2}(?:[\u2009\u200a\u202f\u00a0]\d{3}(?!\d))+")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(?:0,\d+|\d+,(?:\d{1,2}|\d{4,}))(?![\d.,])")


def normal(text: str) -> str:
    """One spelling for each sign, exponent and space."""
    if not text.isascii():
        text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda found: "^" + found[0].translate(_RAISED), text)
        text = re.sub(r"(?<=\d)[\u2009\u202f\u00a0’](?=\d{3}(?![\d]))", "", text)
        text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    return " ".join(text.replace("+/-", "±").replace("+-", "±").split())


def without_digit_gaps(text: str) -> str:
    """Thousands that thin or no-break spaces divide. A plain space may stand between two numbers."""
    return text if text.isascii() else _GAPPED.sub(lambda found: "".join(found[0].split()), text)


def is_missing(text: str) -> bool:
    """Whether a cell says that there is no value: blank, a dash, NA."""
    return _MISSING.fullmatch(normal(text)) is not None


def has_decimal_comma(text: str) -> bool:
    """Whether the text is a number that can only be read with a decimal comma, such as `0,85`."""
    text = normal(text)
    return text[:1] not in "([" and bool(_DECIMAL_COMMA.search(text)) and bool(parse_cell(text, decimal_comma=True))


def parse_cell(text: str, *, decimal_comma: bool = False) -> tuple[Quantity, ...]:
    """The numbers that a table cell reports. There are none if it holds anything else, such as `ResNet-50`."""
    if len(text) > LONGEST_CELL:
        return ()
    printed = " ".join(text.split())
    text = _cleaned(text, decimal_comma)
    if not any(character.isdigit() for character in text):
        return ()
    if re.match(r"[-+]?\d+\([^()]*[^\W\d]", text):  # A formula: 2(n-1).
        return ()
    found = _factored(text) or _uneven(text) or _range(text) or _series(text)
    if not found and text[0] + text[-1] == "()":
        found = _series(text[1:-1].strip())
    if not all(math.isfinite(quantity.value) for quantity in found):
        return ()
    return (replace(found[0], printed=printed),) if len(found) == 1 else found


def numbers_in(text: str) -> list[Quantity]:
    """Every number that stands by itself in running text."""
    return [read_number(found[0]) for found in re.finditer(rf"(?<![\w.]){NUMBER}", normal(text))]


def decimals_in(text: str) -> frozenset[str]:
    """The digits of each number with a decimal point that is no part of a name."""
    return frozenset(re.findall(r"(?<![^\W_]|\.)(?<![^\W\d]-)\d*\.\d+(?!\.?\d)", text))


def exponents_in(text: str) -> list[Quantity]:
    """The exponents of powers such as `10^269.14`, which are a way to print a logarithm."""
    powers = re.finditer(r"(?<![\w.])10 ?\^ ?[({]?([-+]?\d+\.\d+)[)}]?", normal(text))
    return [replace(read_number(found[1]), printed=found[0]) for found in powers]


def read_number(printed: str) -> Quantity:
    """A text that matches `NUMBER`."""
    text = re.sub(r"[ ,(){}]", "", printed)
    digits, exponent = text, "0"
    if scaled := re.fullmatch(r"(.*?)(?:[eE]|[×x·*]?10\^)([-+]?\d+)", text):
        digits, exponent = scaled[1] if scaled[1].strip("+-") else scaled[1] + "1", scaled[2]
    decimals = len(digits.partition(".")[2])
    return Quantity(printed, float(f"{digits}e{exponent}") + 0.0, float(f"1e{int(exponent) - decimals}"))


def _cleaned(text: str, decimal_comma: bool) -> str:
    text = _MARKS.sub("", normal(text)).strip()
    text = re.sub(r"_(?=[(±\[↑↓])|\^(?=\(?[±↑↓])|(\.\d+%?)\^(?=[(\[])", r"\1", text)
    text = re.sub(r"(?<=[\d%]) ?± ?(?:N/?A|n/a|[Nn]a[Nn]|-)$", "", text)
    text = re.sub(r"^([-+]) (?=[\d.])", r"\1", text)
    if "^" in text:
        text = _without_footnote(re.sub(r"(?<=\d) ?([eE])\^\(?([-+]?\d{1,3})\)?", r"\1\2", text))
    if at_least := re.fullmatch(rf"({_DIGITS} ?(?:{_UNIT})?)\+", text):
        text = f"≥{at_least[1]}"
    if (gain := _GAIN.fullmatch(text)) and abs(_leading(gain[2])) < _leading(gain[1]):
        text = f"{gain[1]} ({gain[2]})"
    text = re.sub(r"(?<=\d) ([eE]) (?=\d{1,2}$)|(?<=±) ?(\.) (?=\d)", r"\1\2", text)
    # After decimals, a lowered number is their spread. Of two spreads, the first is the statistical one.
    text = re.sub(r"(\.\d+%?) ?_(\d*\.\d+)$", r"\1 ± \2", text)
    text = re.sub(rf"(± ?{_DIGITS}%?) ?± ?{_DIGITS}%?$", r"\1", text)
    if decimal_comma:
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    elif spaced := re.match(r"[-+]?[1-9]\d{0,2}(?:[ ']\d{3})+(?:\.\d+)?(?=$| ?[(±]| [\d.]+%$)", text):
        text = re.sub("[ ']", "", spaced[0]) + text[spaced.end() :]
    return text.removesuffix(".") if text[-2:-1].isdigit() else text


def _leading(text: str) -> float:
    return numbers_in(text)[0].value


def _without_footnote(text: str) -> str:
    """A raised whole number is a footnote, except on a base such as 2 or 10, or on a side, as in 224^2."""
    if not (found := _FOOTNOTED.fullmatch(text)):
        return text
    if not found[1].lstrip("+-").isdecimal():
        return found[1]
    base = abs(int(found[1]))
    is_side = found[2] in ("2", "3") and base % (2 if base < 100 else 8) == 0
    return text if base <= 10 or is_side else found[1]


def _uneven(text: str) -> tuple[Quantity, ...]:
    """An error above and another below: `41.2 +0.8 -0.3`."""
    if not (found := _UNEVEN.fullmatch(text)) or {found[3][0], found[4][0]} != {"+", "-"}:
        return ()
    middle = read_number(found[1])
    low, high = sorted(float(f"{middle.value + read_number(found[at]).value:.12g}") for at in (3, 4))
    return (replace(middle, low=low, high=high, unit=found[2] or None),)


def _factored(text: str) -> tuple[Quantity, ...]:
    if not (found := _FACTORED.fullmatch(text)):
        return ()
    factor, unit = ("", "%") if found[3] == "%" else (found[3], None)
    return (replace(read_number(found[1] + factor), spread=read_number(found[2] + factor).value, unit=unit),)


def _range(text: str) -> tuple[Quantity, ...]:
    bracketed = text[0] in "[(" and text[-1] in ")]"
    if re.fullmatch(NUMBER, text) or not (found := _PAIR.fullmatch(text[1:-1].strip() if bracketed else text)):
        return ()
    if re.fullmatch(r"\(\d+,\d+\)", text):  # A set or a shape.
        return ()
    if not bracketed and re.search("[,;]", text[found.end(1) : found.start(3)]):
        return ()
    low = replace(read_number(found[1]), unit=found[2] or found[4], name="low")
    high = replace(read_number(found[3]), unit=found[4] or found[2], name="high")
    return (low, high) if low.value <= high.value or low.unit != high.unit else ()


def _series(text: str) -> tuple[Quantity, ...]:
    """One number, or several with a slash, a bar or a space between them; a missing one keeps its place."""
    quantities, at, place = [], 0, 0
    while at < len(text):
        place += 1
        if found := _QUANTITY.match(text, at):
            quantities.append(replace(_quantity(found), name=str(place)))
        elif not (found := re.compile(r"(?:[-_]+|N/?A|OO[MT])(?= ?/|$)").match(text, at)):
            return ()
        gap = re.compile(r" ?[/|;→] ?(?=.)|, (?=.)|(?<=[^\d ]),(?=.)| |$").match(text, found.end())
        if not gap or (gap[0] == " " and found[0][-1] in "×x" and found[0][-2] == " "):  # A size: 90 × 90.
            return ()
        at = gap.end()
    return (replace(quantities[0], name=""),) if place == 1 and quantities else tuple(quantities)


def _quantity(found: re.Match[str]) -> Quantity:
    quantity = replace(
        read_number(found["value"]),
        printed=found[0].strip(),
        unit=found["unit"] or found["late_unit"] or found["before"],
        spread=abs(read_number(found["spread"]).value) if found["spread"] else None,
    )
    if found["bound"] and found["bound"][0] in "<≤≪":
        quantity = replace(quantity, high=quantity.value)
    elif found["bound"] and found["bound"][0] in ">≥≫":
        quantity = replace(quantity, low=quantity.value)
    for aside in re.findall(r"[(\[] ?([^()\[\]]*?) ?[)\]]", found["asides"]):
        quantity = _with_aside(quantity, aside)
    return quantity


def _with_aside(quantity: Quantity, aside: str) -> Quantity:
    """Brackets hold a spread or an interval. A gain `(+1.8)`, a rank `(1)` or a share `(12%)` is neither."""
    if stated := re.fullmatch(rf"(?:±|(?i:s\.?[de]\.?m?|std\.?|σ) ?[=:]?) ?({NUMBER}) ?%?", aside):
        return replace(quantity, spread=abs(read_number(stated[1]).value)) if quantity.spread is None else quantity
    if alone := re.fullmatch(rf"(?![-+])({NUMBER}) ?({_UNIT})?", aside):
        other = read_number(alone[1])
        is_tie = alone[1].endswith(".5") and quantity.precision < 0.01 and other.value > abs(quantity.value)
        is_rank = is_tie or (other.precision == 1 and quantity.precision < 1)
        if quantity.spread is None and not is_rank and alone[2] in (None, quantity.unit):
            return replace(quantity, spread=other.value)
    elif pair := _PAIR.fullmatch(re.sub(r"^(?:\d\d ?% ?)?(?:CI|IQR):? ?", "", aside)):
        low, high = read_number(pair[1]).value, read_number(pair[3]).value
        if low <= high:
            return replace(quantity, low=low, high=high)
    return quantity
