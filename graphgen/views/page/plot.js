// A plot of points and curves, as SVG.

const HUES = 6;
const PLOT_MARGIN = { left: 56, right: 14, top: 22, bottom: 38 };

/** Round numbers that enclose the range, about `wanted` steps apart. */
function roundTicks(low, high, wanted) {
  const rough = (high - low || Math.abs(high) || 1) / wanted;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((times) => times * unit >= rough * 0.999);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(last - first, 1) + 1 }, (_, index) => (first + index) * step);
}

/** An axis over these values: its ticks as [value, text], and where a value lies between `from` and `to`. */
function plotAxis(values, [from, to], { log, wanted, format = (value) => figure(value, 4) }) {
  if (values.some((value) => typeof value === "string")) {
    const names = [...new Set(values)];
    const every = Math.ceil(names.length / (wanted + 2));
    return {
      ticks: names.filter((_, index) => index % every === 0).map((name) => [name, shortened(String(name), 12)]),
      at: (name) => from + ((to - from) * (names.indexOf(name) + 0.5)) / names.length,
    };
  }
  const logged = log && values.every((value) => value > 0);
  const scaled = values.map((value) => (logged ? Math.log10(value) : value)).sort((a, b) => a - b);
  const [low, high] = [scaled[0], scaled.at(-1)];
  const steps = logged
    ? roundTicks(Math.floor(low), Math.ceil(high), Math.min(wanted, Math.ceil(high) - Math.floor(low) || 1))
    : roundTicks(low, high, wanted);
  return {
    ticks: steps.map((step) => (logged ? 10 ** step : step)).map((value) => [value, format(value)]),
    at: (value) => from + ((to - from) * ((logged ? Math.log10(value) : value) - steps[0])) / (steps.at(-1) - steps[0]),
  };
}

function plotMark(point, { across, up, width }, radius) {
  const [x, y] = [across.at(point.x), up.at(point.y)];
  const [anchor, aside] = x > width / 2 ? ["end", -8] : ["start", 8];
  return h(
    "g",
    { onclick: () => point.href && (location.href = point.href) },
    h("title", point.title),
    point.low !== undefined &&
      point.high !== undefined &&
      h("path", { d: `M${x} ${up.at(point.low)}V${up.at(point.high)}` }),
    h("circle", { cx: x, cy: y, r: radius }),
    point.label && h("text", { x: x + aside, y: y - 5, "text-anchor": anchor }, shortened(point.label, 22)),
  );
}

/** A series has `points` ({x, y, low, high, title, label, href}) and a `hue`, and may be `joined` or `hollow`. */
function plot(series, { title, width, x, y }) {
  const height = Math.round(Math.max(220, width * 0.55));
  const { left, right, top, bottom } = PLOT_MARGIN;
  const all = series.flatMap((each) => each.points);
  const xs = [...all.map((point) => point.x), ...(x.including ?? [])];
  const ys = [...all.flatMap((point) => [point.y, point.low, point.high]), ...(y.including ?? [])];
  const across = plotAxis(xs, [left, width - right], { wanted: Math.floor(width / 100), ...x });
  const up = plotAxis(ys.filter(Number.isFinite), [height - bottom, top], { wanted: 5, ...y });
  const drawn = ({ points: some, hue, joined, hollow }) =>
    h(
      `g.series.hue${hue % HUES}.${hollow ? "hollow" : ""}`,
      joined && h("path.curve", { d: `M${some.map((point) => `${across.at(point.x)} ${up.at(point.y)}`).join("L")}` }),
      some.map((point) => plotMark(point, { across, up, width }, hollow ? 5.5 : 3)),
    );
  return h(
    "svg",
    { width, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
    up.ticks.map(([value, text]) => [
      h("path.grid", { d: `M${left} ${up.at(value)}H${width - right}` }),
      h("text", { x: left - 6, y: up.at(value) + 4, "text-anchor": "end" }, text),
    ]),
    across.ticks.map(([value, text]) =>
      h("text", { x: across.at(value), y: height - bottom + 16, "text-anchor": "middle" }, text),
    ),
    h("text", { x: 0, y: 10 }, y.title),
    h("text", { x: (left + width - right) / 2, y: height - 4, "text-anchor": "middle" }, x.title),
    series.filter((each) => each.points.length).map(drawn),
  );
}

/** So that a plot's text is never scaled down on a phone. */
function plotWidth(most) {
  return Math.min(most, innerWidth - 60);
}
