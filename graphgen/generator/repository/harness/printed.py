"""Name the numbers in a log: `accuracy: 0.81`, `0.5 ± 0.1`, and the cells of printed tables.

A name holds only as much of its heading, row and leading numbers as tells it from the others. Of a number that is
printed at each epoch or step, the last is kept.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

_DIGITS = r"[-+]?(?:\d+\.\d+|\.\d+|\d+\.?)(?:[eE][-+]?\d+)?"
_NUMBER = re.compile(rf"(?<![\w.@^])(?<![A-Za-z\d]-)({_DIGITS})(?:%|m?s\b)?(?![\w]|\.\d|-[A-Za-z])")
_CELL = re.compile(rf"({_DIGITS})%?\**(?:±({_DIGITS})%?|\(({_DIGITS})%?\))?|nan|NaN|-+|N/?A")
_CLEANING = [
    (r"\x1b\[[0-9;?]*[A-Za-z]|\\(?:hline|toprule|midrule|bottomrule|text\w+|math\w+|\\)|[$]", ""),
    (
        r"\d{4}[-/]\d\d[-/]\d\d[ T_]?|\b\d+:\d\d:\d\d(?:[.,]\d+)?|\b(?:INFO|DEBUG)\b(?::[\w.]+:)?|\[[\w.]*\](?=\[| -)",
        "",
    ),
    (r"\b(?:np\.\w+|tensor|array)\(|, (?:device|dtype|grad_fn)=[^)]*", " "),
    (r"\s*(?:\+/?-|\\pm|±)\s*", "±"),
    (r"[│┃║|&\t]", " | "),
    (r"−", "-"),
    (r"\\%", "%"),
    (r"[{}]", ""),
]
_NOISE = re.compile(r"\d(?:it/s|s/it)|Warning\b|^\s*File \"|^Namespace\(|^usage:")
_COUNTER = re.compile(r"(?:^|_)(?:epochs?|ep|iter\w*|it|steps?|batch|episode|round|generation|run|trial|fold|seed)$")
_MOST_KEYS = 40
_MOST_IN_A_LINE = 40


@dataclass(frozen=True)
class Number:
    value: float
    context: str = ""
    """Words near it that are no part of its name."""
    meaning: str = ""
    """What it is, where its name cannot say."""


@dataclass(frozen=True)
class _Found:
    label: str
    value: float
    scopes: dict[str, str] = field(default_factory=dict)
    """The latest heading of each form, and then what comes before it in its own line."""


def slug(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z][a-z])(?=[A-Z][a-z])", " ", text)
    return "_".join(re.findall(r"\d+\.\d+|[^\W_]+", spaced.lower())[-8:])


def numbers_in(text: str) -> dict[str, Number]:
    by_label = defaultdict(list)
    for found in _found([line for line in map(_cleaned, text.split("\n")) if re.search(r"[^\W_]", line)]):
        by_label[found.label].append(found)
    return {name: number for label, group in by_label.items() for name, number in _named(label, group)}


def _cleaned(line: str) -> str:
    line = line.rstrip("\r").rpartition("\r")[2][:2000]
    if _NOISE.search(line):
        return ""
    for pattern, replacement in _CLEANING:
        line = re.sub(pattern, replacement, line)
    return line.strip()


def _found(lines: list[str]) -> Iterator[_Found]:
    headings: dict[str, str] = {}
    headers: list[str] = []
    repeated = Counter(lines)
    for line in lines:
        if cells := _row(line, headers):
            yield from (_Found(label, value, dict(headings)) for label, value in cells)
            continue
        headers = [line, *headers[:1]]
        pairs, lead = list(_pairs(line)), dict[str, str]()
        for index, (label, text) in enumerate(pairs[:_MOST_IN_A_LINE]):
            yield _Found(label, float(text), headings | lead)
            if index == 0:
                lead["line"] = label
            if index < 3 and len(lead) == index + 1 and _is_key(label, text):
                lead[f"line {index}"] = f"{label}_{float(text):g}"
        if not pairs and (key := re.match(r"([^:=]+)[:=]\s*\S", line)):
            headings[slug(key[1])] = slug(line[key.end() - 1 :])
        elif not pairs and repeated[line] <= max(1, len(lines) // 50):
            headings["heading"] = slug(line)
        elif pairs and len(pairs) <= 3 and all(_is_key(*pair) for pair in pairs):
            headings[_NUMBER.sub("#", line)] = "_".join(f"{label}_{float(text):g}" for label, text in pairs)


def _is_key(label: str, text: str) -> bool:
    """A setting is short and round, as results seldom are."""
    digits = text.lower().partition("e")[0]
    return not _COUNTER.search(label) and len(digits.replace(".", "").strip("-0")) <= (2 if "." in digits else 4)


def _pairs(line: str) -> Iterator[tuple[str, str]]:
    """Each number, with the words before it."""
    end, label, count = 0, "", 0
    matches = list(_NUMBER.finditer(line))
    for found in matches:
        between, end = line[end : found.start()], found.end()
        if words := slug(between):
            label, count = words, 0
            yield label, found[1]
        elif "±" in between:
            yield f"{label}_std", found[1]
        elif not label and len(matches) == 1 and (after := slug(line[end:])):
            yield after, found[1]
        elif label and "/" not in between:
            count += 1
            yield f"{label}_percent" if found[0].endswith("%") and count == 1 else f"{label}.{count}", found[1]


def _split(line: str) -> list[str]:
    line = re.sub(rf"(?<=[\d%]) +(?=\({_DIGITS}%?\))", "", line)
    return [cell.strip() for cell in line.strip("| ").split("|")] if "|" in line else re.split(r" {2,}", line)


def _row(line: str, headers: list[str]) -> list[tuple[str, float]]:
    """The cells of a line that is a row of the table under one of the `headers`."""
    cells = _split(line)
    cells = cells if "|" in line else [word for cell in cells for word in _words(cell)]
    count = next((index for index, cell in enumerate(reversed(cells)) if not _CELL.fullmatch(cell)), len(cells))
    spaced = "|" in line or "  " in line
    if count < (1 if spaced else 2) or cells[: len(cells) - count][-1:] == ["="]:
        return []
    for header in headers:
        names = next((names for names in (_split(header), header.split()) if len(names) >= max(count, 2)), None)
        names = names or (header.split() if len(header.split()) == count - 1 and cells[0].isdigit() else None)
        if names and len(names) <= len(cells) + 1 and not re.search(r"\d\.\d{3}|: ", header):
            return list(row_cells(names, cells, count))
    return []


def _words(cell: str) -> list[str]:
    """A label keeps its spaces, and numbers that stand one space apart are cells."""
    words = cell.split()
    count = next((index for index, word in enumerate(reversed(words)) if not _CELL.fullmatch(word)), len(words))
    count = count if count > 1 or count == len(words) else 0
    return [*filter(None, [" ".join(words[: len(words) - count])]), *words[len(words) - count :]]


def row_cells(names: list[str], cells: list[str], count: int) -> Iterator[tuple[str, float]]:
    """The last `count` cells are numbers. A row with no label is named by its first."""
    names = [""] * (len(cells) - len(names)) + names[-len(cells) :]
    row = slug(" ".join(cells[: len(cells) - count]))
    if not row and count > 1:
        count -= 1
        key = slug(names[0])
        row = "last" if _COUNTER.search(key) and key not in ("run", "seed", "fold") else slug(f"{key} {cells[0]}")
    for name, cell in zip(names[-count:], cells[-count:], strict=True):
        if (found := _CELL.fullmatch(cell)) and found[1]:
            label = ".".join(filter(None, (row, slug(name))))
            yield label, float(found[1])
            if spread := found[2] or found[3]:
                yield f"{label}_std", float(spread)


def is_cell(text: str) -> bool:
    return bool(_CELL.fullmatch(text))


def _named(label: str, group: list[_Found]) -> Iterator[tuple[str, Number]]:
    names = [""] * len(group)
    # A line that first comes after the number belongs to its block's end, and is not the next block's heading.
    for scope in group[0].scopes if len(group) > 1 else ():
        longer = [f"{name}{found.scopes.get(scope, '')}." for name, found in zip(names, group, strict=True)]
        if len(set(names)) < len(set(longer)) <= _MOST_KEYS * len(set(names)):
            names = longer
    for name, found in zip(names, group, strict=True):
        context = " ".join(found.scopes.get(scope, "") for scope in ("heading", "line"))
        yield name + label, Number(found.value, context.strip())
