"""What figures of a million segments cost, as a ratio to PDFium's own loading of the same file.

python benchmarks/figure_speed.py

reading_speed.py times whole papers, figures included, beside camelot.
"""

import os
import sys
import tempfile
from pathlib import Path

import matplotlib
import numpy as np
import pypdfium2
from matplotlib.figure import Figure

sys.path.insert(0, str(Path(__file__).parent))
from figure_samples import write_paper

from graphgen.reading import read_paper


def timed(work):
    start = sum(os.times()[:4])
    result = work()
    return sum(os.times()[:4]) - start, result


def main():
    matplotlib.rcParams["path.simplify"] = False
    for count, suffix in ((200_000, "pdf"), (1_000_000, "pdf"), (50_000, "svg"), (1_000_000, "svg")):
        with tempfile.TemporaryDirectory() as scratch:
            figure, file = Figure(), Path(scratch, f"curve.{suffix}")
            figure.subplots().plot(np.random.default_rng(0).normal(size=count).cumsum())
            figure.savefig(file)
            source = write_paper([f"\\includegraphics{{{file.name}}}"], Path(scratch, "paper.tex"))
            seconds, paper = timed(lambda source=source: read_paper(source))
            points = sum(claim.kind == "point" for claim in paper.ledger.claims)
            outcome = f"{points} points" if points else paper.notes[0].message
            if suffix == "pdf":
                loading, _ = timed(lambda file=file: pypdfium2.PdfDocument(file)[0])
                outcome = f"{seconds / max(loading, 0.01):.1f} times PDFium's loading; {outcome}"
            print(f"{count:>9,} segments, {suffix}: {seconds:.2f} s; {outcome}")


if __name__ == "__main__":
    main()
