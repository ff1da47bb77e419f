"""Read CoNLL-U files."""

from pathlib import Path


def parse(text):
    sentences = []
    for block in text.split("\n\n"):
        rows = [row for row in (line.split("\t") for line in block.split("\n")) if row[0].isdigit()]
        if rows:
            words, tags, heads = ([row[column] for row in rows] for column in (1, 3, 6))
            sentences.append({"words": words, "tags": tags, "heads": [int(head) for head in heads]})
    return sentences


def load(scheme):
    return parse(Path(f"data/pud/en_pud-{scheme}-test.conllu").read_text(encoding="utf-8"))


def kept(tags):
    return [index for index, tag in enumerate(tags) if tag != "PUNCT"]


def gold_edges(tags, heads):
    place = {index + 1: new for new, index in enumerate(kept(tags))}
    return sorted(sorted([place[word], place[heads[word - 1]]]) for word in place if heads[word - 1] in place)
