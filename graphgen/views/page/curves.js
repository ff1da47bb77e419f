// The paper's curves, with the submission's beside them.

/** The number that the run gave for a point, in the figure's units. The paper's own setting is preferred. */
function obtainedAt(point) {
  const own = (measuredFor.get(point.id) ?? []).filter((each) => isValue(each) && Number.isFinite(each.obtained));
  const best = own.find((each) => each.full) ?? own[0];
  return best && best.obtained * (best.field === "fraction" ? 100 : 1);
}

function curvePlot({ figure: name, panel, axes, log, curves }, width) {
  const series = curves.flatMap((curve, hue) => {
    const mark = (point, y, whose) => {
      const href = claimById.has(point.id) && address({ tab: "paper", claim: point.id });
      return { x: point.x ?? "", y, href, title: `${curve.name} at ${figure(point.x)}: ${whose} ${figure(y)}` };
    };
    const paper = curve.points.map((point) => ({ ...point, ...mark(point, point.value, "the paper has") }));
    const given = curve.points.filter((point) => obtainedAt(point) !== undefined);
    const got = given.map((point) => mark(point, obtainedAt(point), "this run got"));
    return [
      { points: paper, hue, joined: true },
      { points: got, hue, joined: true, hollow: true },
    ];
  });
  const title = [heading(name), panel].filter(Boolean).join(", ");
  const [x, y] = ["x", "y"].map((axis, index) => ({ title: axes[index], log: log?.includes(axis) }));
  const compared = series.some((each) => each.hollow && each.points.length);
  const held = curves.some((curve) => curve.points.some((point) => claimById.get(point.id)?.standing === "held"));
  return h(
    "figure.plot",
    plot(series, { title, width, x, y }),
    h(
      "figcaption.note",
      h(
        "span.legend",
        curves.map((curve, hue) => h(`span.key.hue${hue % HUES}`, shortened(curve.name, 40))),
      ),
      `${title}. ● The paper's points, as read from its drawing.`,
      compared && " ○ This run's, dashed.",
      held && " These are held to the reference, so a run's curve need not lie on the paper's.",
    ),
  );
}

function plotsOf(task) {
  const expected = new Set((task.targets ?? []).map((target) => target.claim));
  const read = (each) => each.curves.some((curve) => curve.points.some((point) => expected.has(point.id)));
  return data.plots.filter(read).map((each) => curvePlot(each, plotWidth(350)));
}
