"""How many points of figures whose data is known are read right, and how many are invented.

    python benchmarks/figure_accuracy.py [--set SET] [--seed N] [--tool NAME] [--keep DIR] [-v]

The reader was tuned on `tuning`, and then on `first-held-out` once that had been scored. `held-out` has other styles
and data again. `papers` are real ones that also print the numbers which they plot.

A point is right if it is in the right panel and series, and within 1% of the range of its panel's data, which is
stricter than 1% of the axis. Of a dense curve, the end and four more points are wanted. A point that was read is
invented if it lies on no series of its figure. Tools that are not installed are skipped: gnuplot, Rscript with ggplot2,
and pdflatex with pgfplots.
"""

import argparse
import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parent))
import figure_samples as samples

from graphgen.reading import read_paper

PAPERS = Path(__file__).with_name("figure_truth.json")
SETS = {
    "tuning": [
        ("matplotlib", "pdf", ["default", "ggplot", "seaborn-v0_8-whitegrid"]),
        ("matplotlib", "svg", ["default"]),
        ("gnuplot", "pdf", ["set grid"]),
        ("gnuplot", "svg", [""]),
        ("r", "pdf", ["pdf"]),
        ("ggplot2", "pdf", ["theme_grey"]),
        ("pgfplots", "tex", ["grid=major"]),
        ("pgfplots", "typeset", ["grid=major"]),
    ],
    "first-held-out": [
        ("matplotlib", "pdf", ["bmh", "fivethirtyeight", "classic"]),
        ("matplotlib", "typeset", ["seaborn-v0_8-paper", "tableau-colorblind10"]),
        ("matplotlib", "svg", ["seaborn-v0_8-darkgrid"]),
        ("gnuplot", "pdf", ["set key outside; set border 3; set tics nomirror out"]),
        ("gnuplot", "svg", ["set grid; set key left Left reverse box"]),
        ("r", "pdf", ["cairo_pdf"]),
        ("ggplot2", "pdf", ["theme_bw", "theme_minimal", "theme_classic"]),
        ("pgfplots", "tex", ["legend pos=outer north east"]),
        ("pgfplots", "typeset", ["axis lines=left, enlargelimits=0.12, legend pos=south east"]),
    ],
    "held-out": [
        ("matplotlib", "pdf", ["Solarize_Light2", "seaborn-v0_8-white", "grayscale"]),
        ("matplotlib", "typeset", ["seaborn-v0_8-ticks", "petroff10"]),
        ("matplotlib", "svg", ["bmh"]),
        ("gnuplot", "pdf", ["set key below box; set mytics 2; set grid ytics mytics; set zeroaxis"]),
        ("gnuplot", "svg", ["set key bottom right; set border 3; set tics nomirror"]),
        ("r", "pdf", ["cairo_pdf", "pdf"]),
        ("ggplot2", "pdf", ["theme_light", "theme_linedraw"]),
        ("pgfplots", "tex", ["legend columns=2"]),
        (
            "pgfplots",
            "typeset",
            ["axis x line*=bottom, axis y line*=left, ymajorgrids, tick align=outside, legend columns=2"],
        ),
    ],
}
_PROGRAMS = {"gnuplot": "gnuplot", "r": "Rscript", "ggplot2": "Rscript"}


def drawn(tool, form, styles, seed, folder):
    """The samples, and a paper that has a figure for each. A `typeset` one is the PDF that pdflatex makes of it."""
    cases = [(samples.sample(kind, seed + at), style) for at, style in enumerate(styles) for kind in samples.KINDS]
    paper = folder / ("paper.pdf" if form == "typeset" else "paper.tex")
    if not paper.exists():
        folder.mkdir(parents=True, exist_ok=True)
        files = [folder / f"{at}.{'svg' if form == 'svg' else 'pdf'}" for at in range(1, len(cases) + 1)]
        jobs = [(own, file, style) for (own, style), file in zip(cases, files, strict=True)]
        bodies = [f"\\include{'svg' if form == 'svg' else 'graphics'}[width=\\linewidth]{{{f.stem}}}" for f in files]
        if tool == "pgfplots":
            bodies = [samples.pgfplots_picture(*case) for case in cases]
        elif tool in ("r", "ggplot2"):
            samples.run_r([(samples.r_script if tool == "r" else samples.ggplot_script)(*job) for job in jobs], folder)
        else:
            for job in jobs:
                (samples.gnuplot_figure if tool == "gnuplot" else samples.matplotlib_figure)(*job)
        samples.write_paper(bodies, folder / "paper.tex")
        if form == "typeset":
            subprocess.run(["pdflatex", "-interaction=batchmode", "paper"], cwd=folder, check=True, capture_output=True)
    return [own for own, _ in cases], paper


def score(own, points):
    """Counts of the points wanted, right, read and invented, and of the error bars wanted and right."""
    counts, used = Counter(read=len(points)), set()
    for title, series in own.panels.items():
        scale = math.log10 if own.log_y else float
        heights = [scale(y) for ys in series.values() for y in ys] + [0] * (own.kind == "bars")
        slack = (max(heights) - min(heights)) / 100
        for name, ys in series.items():
            on = [(point, at) for point in points if (at := _place(own, ys, point, scale, slack)) is not None]
            used.update(point.id for point, _ in on)
            right = {at: point for point, at in on if point.row == (name,) and title in (point.panel or "")}
            if own.kind == "dense":
                end = len(ys) - 1
                counts.update(wanted=5, right=(end in right) + min(4, len(right.keys() - {end})))
            else:
                counts.update(wanted=len(ys), right=len(right))
            if own.kind == "errors":
                barred = (
                    p for p in right.values() if p.low is not None and abs(p.high - p.low - 2 * own.error) < slack
                )
                counts.update(bars=len(ys), bars_right=sum(1 for _ in barred))
    return counts + Counter(invented=len(points) - len(used))


def _place(own, ys, point, scale, slack):
    """Which of the series' points this one is, if any."""
    if own.log_y and point.value <= 0:
        return None
    if own.kind == "bars":
        at = own.xs.index(point.x) if point.x in own.xs else None
        return at if at is not None and abs(ys[at] - point.value) <= slack else None
    if isinstance(point.x, str) or (own.log_x and point.x <= 0):
        return None
    along = math.log10 if own.log_x else float
    xs, x = [along(each) for each in own.xs], along(point.x)
    at = min(range(len(xs)), key=lambda at: abs(xs[at] - x))
    y = float(np.interp(x, xs, ys)) if own.kind == "dense" else ys[at]
    return at if abs(xs[at] - x) <= (xs[-1] - xs[0]) / 100 and abs(scale(y) - scale(point.value)) <= slack else None


def measure(tool, form, styles, seed, folder, verbose=False):
    cases, file = drawn(tool, form, styles, seed, folder)
    paper, points, total = read_paper(file), defaultdict(list), Counter()
    for claim in paper.ledger.claims:
        points[claim.group] += [claim] * (claim.kind == "point")
    for number, own in enumerate(cases, 1):
        total += (counts := score(own, found := points[f"figure{number}"]))
        if verbose and (
            counts["right"] < counts["wanted"] or counts["invented"] or counts["bars_right"] < counts["bars"]
        ):
            print(f"  figure {number} ({own.kind}): {dict(counts)} {dict(Counter(point.row[0] for point in found))}")
    for note in paper.notes if verbose else ():
        print(f"  {note.message}")
    return total


def measure_paper(truth, shared, verbose=False):
    """Against the numbers that a real paper also prints. Only the series and places that it prints are judged."""
    points = [claim for claim in read_paper(shared / truth["paper"]).ledger.claims if claim.kind == "point"]
    counts = Counter()
    for plot in truth["plots"]:
        own = [p for p in points if p.group == plot["figure"] and plot["where"] in f"{p.panel} {p.column}"]
        for name, values in plot["series"].items():
            for x, value in zip(plot["x"], values, strict=True):
                found = [p.value for p in own if p.row == (name,) and p.x == x]
                right = any(abs(each - value) <= plot["range"] / 100 for each in found)
                counts.update(wanted=1, right=right, read=len(found), invented=len(found) - right)
                if verbose and not right:
                    print(f"  {plot['figure']} {plot['where']} {name} at {x}: {found}, and the paper prints {value}")
    return counts


def _row(name, counts):
    shares = f"{counts['right'] / counts['wanted']:7.1%} of {counts['wanted']:5} right"
    shares += f" {counts['invented'] / max(counts['read'], 1):6.1%} of {counts['read']:5} invented"
    print(f"{name:34}{shares}" + f"   error bars {counts['bars_right']} of {counts['bars']}" * bool(counts["bars"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--set", choices=[*SETS, "papers"], default="held-out")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tool", action="append")
    parser.add_argument("--keep", type=Path, help="Draw the figures here, or use those that are here.")
    parser.add_argument("--shared", type=Path, default=Path(__file__).parents[2] / "shared")
    parser.add_argument("-v", "--verbose", action="store_true")
    given, total = parser.parse_args(), Counter()
    for truth in json.loads(PAPERS.read_text("utf-8")) if given.set == "papers" else ():
        total += (counts := measure_paper(truth, given.shared, given.verbose))
        _row(truth["paper"].split("/")[1], counts)
    with tempfile.TemporaryDirectory() as scratch:
        for at, (tool, form, styles) in enumerate(SETS.get(given.set, ())):
            programs = filter(None, (_PROGRAMS.get(tool), "pdflatex" * (form == "typeset")))
            if tool not in (given.tool or [tool]) or not all(map(shutil.which, programs)):
                continue
            seed = 1000 * given.seed + 10 * at + {"tuning": 0, "first-held-out": 500, "held-out": 700}[given.set]
            folder = (given.keep or Path(scratch)).resolve() / f"{tool}-{form}-{seed}"
            total += (counts := measure(tool, form, styles, seed, folder, given.verbose))
            _row(f"{tool}, {form}", counts)
    _row("all", total)


if __name__ == "__main__":
    main()
