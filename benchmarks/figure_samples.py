"""Draws figures of known data, with Matplotlib, gnuplot, R, ggplot2 and pgfplots, for figure_accuracy.py."""

import math
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

KINDS = ("lines", "markers", "errors", "scatter", "bars", "dense", "log", "panels")
_NAMES = ("Ours", "Adam", "SGD", "BERT-base", "k-NN", "LoRA (r=8)", "Random", "ResNet-50", "Oracle", "No pretraining")
_CATEGORIES = ("MNIST", "Cora", "SST-2", "QQP", "IMDB", "SVHN", "RTE")
_COLOURS = ("#1b9e77", "#d95f02", "#7570b3", "#e7298a")


@dataclass(frozen=True)
class Sample:
    kind: str
    seed: int
    xs: list
    panels: dict
    """By title, the values of each series by name."""
    error: float
    log_x: bool

    @property
    def log_y(self):
        return self.kind == "log"


def sample(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    names, log_x = rng.sample(_NAMES, rng.randint(2, 4)), kind == "log" and rng.random() < 0.5
    if kind == "bars":
        xs = rng.sample(_CATEGORIES, rng.randint(3, 5))
    elif kind == "dense":
        step = rng.choice((1, 5, 2500))
        xs = [step * at for at in range(401)]
    else:
        start, step = rng.choice(((0, 1), (0.1, 0.1), (100, 50), (-4, 2), (2000, 4000)))
        xs = [2 ** (2 * at) if log_x else round(start + step * at, 6) for at in range(rng.randint(5, 9))]
    low, span = rng.choice(((0, 1), (60, 35), (-3, 5), (-900, 700), (0.001, 0.004), (0, 3e4)))
    low = 0 if kind == "bars" else low

    def values():
        if kind == "log":
            rate, top = rng.uniform(0.2, 0.7), rng.uniform(-1, 1)
            return [float(f"{10 ** (top - rate * at + rng.gauss(0, 0.1)):.4g}") for at in range(len(xs))]
        end, pace, noise = rng.uniform(0.3, 1), rng.uniform(2, 9), 0.002 if kind == "dense" else 0.05
        shares = (end * (1.15 - math.exp(-pace * at / len(xs))) + rng.gauss(0, noise) for at in range(len(xs)))
        return [float(f"{low + span * (abs(share) + 0.05) / 1.3:.5g}") for share in shares]

    titles = rng.sample(_CATEGORIES, rng.choice((2, 4))) if kind == "panels" else [""]
    return Sample(kind, seed, xs, {title: {name: values() for name in names} for title in titles}, span / 30, log_x)


def matplotlib_figure(own, path, style):
    import matplotlib
    import matplotlib.style
    from matplotlib.figure import Figure

    rng = random.Random(f"{own.kind} {own.seed} {style}")
    settings = {"pdf.fonttype": rng.choice((3, 42)), "svg.fonttype": rng.choice(("path", "path", "none"))}
    with matplotlib.style.context(style), matplotlib.rc_context(settings):
        rows, columns, shared = 1 + (len(own.panels) > 2), min(len(own.panels), 2), rng.random() < 0.5
        figure = Figure(figsize=(5.5 * columns**0.7, 4 * rows**0.7), layout="constrained")
        axes = figure.subplots(rows, columns, sharex=shared, sharey=shared, squeeze=False).ravel()
        for ax, (title, series) in zip(axes, own.panels.items(), strict=True):
            ax.set(title=title, xlabel="Setting", ylabel="Score")
            ax.set(xscale="log" if own.log_x else "linear", yscale="log" if own.log_y else "linear")
            _matplotlib_series(own, ax, series, random.Random(own.seed))
        if rng.random() < 0.3:
            figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
        else:
            axes[0].legend()
        figure.savefig(path)


def _matplotlib_series(own, ax, series, rng):
    markers, lying, banded = rng.sample("os^vDx*+p", 4), rng.random() < 0.3, rng.random() < 0.5
    for at, (name, ys) in enumerate(series.items()):
        if own.kind == "bars":
            width = 0.8 / len(series)
            places = [index + (at - (len(series) - 1) / 2) * width for index in range(len(ys))]
            errors = {"xerr" if lying else "yerr": own.error} if banded else {}
            (ax.barh if lying else ax.bar)(places, ys, width, label=name, color=f"C{at}", **errors)
            (ax.set_yticks if lying else ax.set_xticks)(range(len(ys)), own.xs, rotation=0 if lying else 30 * banded)
        elif own.kind == "scatter":
            ax.scatter(own.xs, ys, marker=markers[at], label=name, color=f"C{at}")
        elif own.kind == "errors":
            ax.errorbar(own.xs, ys, own.error, marker=markers[at], capsize=3 * banded, label=name)
        else:
            marker = None if own.kind in ("lines", "dense") else markers[at]
            (line,) = ax.plot(own.xs, ys, marker=marker, linestyle=("-", "--", "-.", ":")[at], label=name)
            if banded and not own.log_y:
                edges = ([y + side * own.error for y in ys] for side in (-1, 1))
                ax.fill_between(own.xs, *edges, color=line.get_color(), alpha=0.2)


def gnuplot_figure(own, path, style):
    terminal = "svg size 640,480" if path.suffix == ".svg" else "pdfcairo size 7in,5in"
    lines = [f"set terminal {terminal}", f"set output '{path}'", "set xlabel 'Setting'", "set ylabel 'Score'", style]
    lines += ["set logscale x"] * own.log_x + ["set logscale y"] * own.log_y
    lines += ["set style fill solid", "set yrange [0:*]"] * (own.kind == "bars")
    lines += [f"set multiplot layout {len(own.panels) // 2},2"] * (len(own.panels) > 1)
    styles = {"lines": "lines", "dense": "lines", "scatter": "points", "errors": "yerrorlines", "bars": "histograms"}
    using = {"bars": "2:xtic(1)", "errors": "1:2:3"}.get(own.kind, "1:2")
    for title, series in own.panels.items():
        plots = (f"'-' using {using} with {styles.get(own.kind, 'linespoints')} title '{name}'" for name in series)
        lines += [f"set title '{title}'", "plot " + ", ".join(plots)]
        for ys in series.values():
            lines += [*(f"{x} {y} {own.error}" for x, y in zip(own.xs, ys, strict=True)), "e"]
    subprocess.run(["gnuplot"], input="\n".join(lines), text=True, check=True, capture_output=True)


def _r_vector(values):
    return f"c({', '.join(map(repr, values))})"


def r_script(own, path, style):
    """Base graphics. `style` is the device."""
    lines = [f"{style}('{path}', 7, 5.5)", f"x <- {_r_vector(own.xs)}", f"colours <- {_r_vector(_COLOURS)}"]
    lines += [f"par(mfrow=c({len(own.panels) // 2}, 2))"] * (len(own.panels) > 1)
    kind = {"lines": "l", "dense": "l", "scatter": "p", "markers": "b"}.get(own.kind, "o")
    for title, series in own.panels.items():
        names, count = _r_vector(series), len(series)
        lines.append(f"y <- cbind({', '.join(map(_r_vector, series.values()))})")
        common = f"xlab='Setting', ylab='Score', main='{title}', col=colours[1:{count}]"
        if own.kind == "bars":
            lines.append(f"barplot(t(y), beside=TRUE, names.arg=x, legend.text={names}, {common})")
            continue
        lines.append(
            f"matplot(x, y, type='{kind}', pch=c(1,17,15,4), log='{'x' * own.log_x}{'y' * own.log_y}', {common})"
        )
        if own.kind == "errors":
            lines.append(f"arrows(x, y-{own.error}, x, y+{own.error}, 0.03, 90, 3, col=colours[col(y)])")
        looks = "lty=1:4, " * (kind != "p") + "pch=c(1,17,15,4), " * (kind != "l")
        lines.append(f"legend('bottomright', {names}, {looks}col=colours, cex=0.8)")
    return "\n".join([*lines, "dev.off()"])


def ggplot_script(own, path, style):
    rows = [
        (t, n, x, y)
        for t, series in own.panels.items()
        for n, ys in series.items()
        for x, y in zip(own.xs, ys, strict=True)
    ]
    columns = (
        f"{name}={_r_vector(values)}"
        for name, values in zip(("t", "n", "x", "y"), zip(*rows, strict=True), strict=True)
    )
    layers = {
        "lines": "geom_line(aes(linetype=n))",
        "dense": "geom_line()",
        "scatter": "geom_point(aes(shape=n))",
        "bars": "geom_col(aes(fill=n), position='dodge')",
        "errors": f"geom_line() + geom_point() + geom_linerange(aes(ymin=y-{own.error}, ymax=y+{own.error}))",
    }.get(own.kind, "geom_line() + geom_point(aes(shape=n))")
    layers += (
        " + scale_x_log10()" * own.log_x
        + " + scale_y_log10()" * own.log_y
        + " + facet_wrap(~t)" * (len(own.panels) > 1)
    )
    layers += f" + {style}() + labs(x='Setting', y='Score')"
    plot = f"ggplot(data.frame({', '.join(columns)}), aes(x, y, colour=n)) + {layers}"
    return f"library(ggplot2)\nggsave('{path}', {plot}, width=6.5, height=4.5)"


def run_r(scripts, folder):
    (folder / "draw.R").write_text("\n".join(scripts))
    subprocess.run(["Rscript", folder / "draw.R"], check=True, capture_output=True, cwd=folder)


def pgfplots_picture(own, style):
    options = ["xlabel=Setting", "ylabel=Score", style, *["xmode=log"] * own.log_x, *["ymode=log"] * own.log_y]
    options += ["width=6cm" if len(own.panels) > 1 else "width=11cm, height=7cm", "legend style={font=\\footnotesize}"]
    if own.kind == "bars":
        options += ["ybar", "ymin=0", "bar width=7pt", "xtick=data", f"symbolic x coords={{{','.join(own.xs)}}}"]
    look = {"lines": "no marks", "dense": "no marks", "scatter": "only marks"}.get(own.kind, "")
    look = "error bars/.cd, y dir=both, y explicit" if own.kind == "errors" else look
    pictures = []
    for title, series in own.panels.items():
        lines = [f"\\begin{{tikzpicture}}\\begin{{axis}}[title={{{title}}}, {', '.join(options)}]"]
        for name, ys in series.items():
            pairs = list(zip(own.xs, ys, strict=True))
            if own.seed % 2 and own.kind != "errors":
                data = "table[x=x, y=y] {\nx y\n" + "".join(f"{x} {y}\n" for x, y in pairs) + "}"
            else:
                error = f" +- (0,{own.error})" * (own.kind == "errors")
                data = "coordinates {" + " ".join(f"({x},{y}){error}" for x, y in pairs) + "}"
            lines += [f"\\addplot+[{look}] {data};", *[f"\\addlegendentry{{{name}}}"] * (not pictures)]
        pictures.append("\n".join([*lines, "\\end{axis}\\end{tikzpicture}"]))
    return "\n".join(pictures)


def write_paper(bodies, path: Path):
    """A LaTeX paper with a figure for each."""
    figures = "".join(
        f"\\begin{{figure}}\\centering\n{body}\n\\caption{{Scores of the methods.}}\\end{{figure}}\n\\clearpage\n"
        for body in bodies
    )
    packages = "\\usepackage{graphicx}" + "\\usepackage{pgfplots}\\pgfplotsset{compat=1.16}" * (
        "tikzpicture" in figures
    )
    text = "We compare the methods on several data sets, and give their scores in the figures. " * 12
    path.write_text(f"\\documentclass{{article}}{packages}\n\\begin{{document}}\n{text}\n{figures}\\end{{document}}\n")
    return path
