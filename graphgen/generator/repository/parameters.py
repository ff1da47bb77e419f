"""Which of a script's flags and constants are the experiment's parameters, and which of those set how long it runs."""

import keyword
import re
from collections.abc import Mapping
from math import prod
from typing import Any

from graphgen.generator.repository.harness.printed import slug
from graphgen.generator.repository.probing import Flag

_HOUSEKEEPING = re.compile(
    r"(?:^|_)(?:paths?|dirs?|director(?:y|ies)|folders?|files?|filenames?|fname|prefix|suffix|root|out|output|outdir|save\w*|load"
    r"|resume|checkpoints?|ckpt|logs?|logging|logdir|verbose|verbosity|quiet|debug|print|display|show|plot\w*|fig\w*|dpi|colou?r\w*"
    r"|font\w*|marker\w*|line(?:style|width)\w*|legend\w*|[xy]_?label|labels|titles?|format|render|device|cuda|gpus?"
    r"|cpus?|workers|jobs|threads|cores|pool|processes|parallel|wandb|tensorboard"
    r"|help|version|progress|pause|manual|tag|config|cfg|url)(?:_|$)"
)
_REPEATS = r"runs|reps|repeats?|repetitions|replic\w+|seeds|sims?|simulations|experiments?|reali[sz]\w+"
_REPEATS += r"|boot\w*|perm\w*|mc"
_LENGTH = r"epochs?|iters?|iterations?|steps|timesteps|trials?|episodes|rounds|generations|updates|horizon"
_SIZE = r"samples|examples|size|points|train|test|n"
_EFFORT = [re.compile(rf"(?:^|_)(?:n|num)?(?:{words})(?:_|$)") for words in (_REPEATS, _LENGTH, _SIZE)]
_NO_EFFORT = re.compile(
    r"batch|hidden|layer|embed|every|interval|warm|per_|decay|step_size|window|kernel|class|dim|feat"
)
_FEWEST = (2, 10, 50)
_MOST_PARAMETERS = 40


def visible(flags: Mapping[str, Flag]) -> dict[str, str]:
    """The solver's name for each parameter that can bear on a result, by the code's own."""
    names: dict[str, str] = {}
    for own, flag in sorted(flags.items(), key=lambda pair: pair[1].source == "constant"):
        name = own if own.isidentifier() and len(own) <= 2 else slug(own.replace(".", " ")).replace(".", "_")
        name += "_" * keyword.iskeyword(name)
        texts = [each for each in (flag.value if type(flag.value) is list else [flag.value]) if type(each) is str]
        path = any(re.search(r"[/\\#$]|\.[a-z]{1,4}$|^.{40}|^-?$", text) for text in texts)
        if name.isidentifier() and not path and not _HOUSEKEEPING.search(name.lower()) and name not in names.values():
            names[own] = name
    return dict(list(names.items())[:_MOST_PARAMETERS])


def effort(flags: Mapping[str, Flag]) -> dict[str, tuple[int, int]]:
    """The value of each count that sets a run's length, and the least that it may be. Repetitions come first."""
    found = []
    for own, name in visible(flags).items():
        rank = next((index for index, words in enumerate(_EFFORT) if words.search(name.lower())), None)
        value = flags[own].value
        if rank is not None and type(value) is int and value > _FEWEST[rank] and not _NO_EFFORT.search(name):
            found.append((rank, -value, own))
    return {own: (-value, _FEWEST[rank]) for rank, value, own in sorted(found)}


def scaled(counts: Mapping[str, tuple[int, int]], share: float) -> dict[str, Any]:
    """Counts whose product is about `share` of what it was. Each is cut fully before the next is touched."""
    values = {}
    for own, (value, fewest) in counts.items():
        if share < 0.75:
            # A round count still reaches the lines that print at every tenth step.
            values[own] = max(fewest, int(float(f"{value * share:.1g}")))
            share *= value / values[own]
    return {own: value for own, value in values.items() if value < counts[own][0]}


def share_of(counts: Mapping[str, tuple[int, int]], values: Mapping[str, Any]) -> float:
    return float(prod(values[own] / value for own, (value, _) in counts.items() if own in values))
