"""Small repositories in the styles that authors use, and the paper that they belong to."""

import json

PAPER = """\
# Damped descent

We minimise a quadratic by descent with momentum.

| Method | Error |
|---|---|
| Plain | 0.3585 |
| Momentum | 0.3351 |
| Smith et al. | 0.1200 |

Table 1: The error after 20 steps.
"""

SOLVER = '''\
import random

try:
    import an_accelerator
except ImportError:
    an_accelerator = None
assert an_accelerator is None


def _accelerated():
    import an_accelerator

    return an_accelerator


def coin(chance):
    return int(random.random() < chance)


def step(position, velocity, options):
    """One step on half the square."""
    velocity = options.momentum * velocity - options.rate * position
    return position + velocity, velocity


def distance(position, target):
    return abs(position - target)
'''

SCRIPT = """\
import argparse
import os
import time
import wandb
import never_used_here
from solver import coin, distance, step

parser = argparse.ArgumentParser()
parser.add_argument("--method", choices=["plain", "momentum"], required=True, help="Which update to use")
parser.add_argument("--rate", type=float, default=0.05)
parser.add_argument("--steps", type=int, default=20)
parser.add_argument("--log_dir", default="logs/today")
args = parser.parse_args()
args.momentum = 0.06 if args.method == "momentum" else 0.0
with open(os.path.join(os.path.dirname(__file__), "../data/start.txt")) as file:
    position, velocity = float(file.read()), 0.0
for count in range(args.steps):
    position, velocity = step(position, velocity, args)
    wandb.log({"speed": velocity, "late": coin(count / 19)})
    print(f"step {count} position={position:.5f} time: {time.time():.2f}s")
print(f"Final error: {distance(position, 0.0):.6f}")
"""

FLAGS = {
    "README.md": "Run it:\n\n```sh\ncd src\npython run-descent.py --method plain\npython other.py <file>\n```\n",
    "LICENSE": "MIT License\n\nPermission is hereby granted, free of charge, to any person",
    "src/solver.py": SOLVER,
    "src/run-descent.py": SCRIPT,
    "data/start.txt": "1.0\n",
    "results/old.txt": "error: 0.3585\n",
}


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]})


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder
