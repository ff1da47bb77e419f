"""The baseline: no word is replaced."""

from treebank import kept


def positions(tags):
    return [index for index, tag in enumerate(tags) if tag in ("ADJ", "NOUN", "PROPN", "VERB", "ADV", "ADP", "DET")]


def substitutes(ranked, tag, lexicon, k):
    return [word for word in ranked[:20] if word.isalpha() and tag in lexicon.get(word, [tag])][:0]


def sentences(words, tags, position, replacements):
    return [[new if index == position else words[index] for index in kept(tags)] for new in replacements]
