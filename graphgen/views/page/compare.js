// The Compare view: two names on the jobs that both have scored.

function meanOf(numbers) {
  return total(numbers) / numbers.length;
}

/** By graph, the pairs of scores of the same repeat. */
function pairsOf(first, second) {
  const scored = (name) => (jobsOf.get(name) ?? []).filter((job) => job.status === "scored");
  const slot = (job) => `${job.graph} ${job.repeat}`;
  const theirs = new Map(scored(second).map((job) => [slot(job), job.score]));
  const shared = scored(first).filter((job) => theirs.has(slot(job)));
  return grouped(shared.map((job) => [job.graph, [job.score, theirs.get(slot(job))]]));
}

/** As in evaluation/batch/paired.py, which can store only neighbours. A test holds the two together. */
function pairedDifference(pairs) {
  const groups = [...pairs.values()].map((some) => some.map(([own, other]) => own - other));
  const units = groups.length === 1 ? groups[0] : groups.map(meanOf);
  const value = meanOf(units);
  if (units.length < 2) return { value };
  const deviation = Math.sqrt(total(units.map((each) => (each - value) ** 2)) / (units.length - 1));
  const half = ((data.critical[units.length - 2] ?? data.critical.at(-1)) * deviation) / Math.sqrt(units.length);
  return { value, low: Math.max(value - half, -1), high: Math.min(value + half, 1) };
}

function signed(number) {
  return Math.abs(number) < 0.0005 ? "0.000" : `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(3)}`;
}

function differenceCard(first, second, pairs) {
  if (!pairs.size) return h("p.empty", "They have no scored job in common.");
  const { value, low, high } = pairedDifference(pairs);
  const number = total([...pairs.values()].map((some) => some.length));
  const ahead = low > 1e-9 ? first : high < -1e-9 ? second : null;
  const unsure =
    low === undefined ? "One pair gives no interval." : "The interval holds 0, so neither is surely ahead.";
  const at = (difference) => (difference + 1) / 2;
  return h(
    "div",
    { id: "difference" },
    h("p", h("strong", signed(value)), low !== undefined && ` 95% interval: ${signed(low)} to ${signed(high)}`),
    meter(["value", at(Math.min(0, value)), at(Math.max(0, value))], low !== undefined && ["span", at(low), at(high)], [
      "zero",
      0.5,
      0.5,
    ]),
    h("p.text", ahead === null ? unsure : `${ahead} is ahead.`),
    h(
      "p.note",
      `The first's score less the second's, over ${count(number, "pair")} of jobs with the same draws, on `,
      `${count(pairs.size, "graph")}. The interval is Student's, over the ${pairs.size > 1 ? "graphs" : "repeats"}.`,
    ),
  );
}

/** The tasks that the two pass at different rates, those that move the score most first. */
function differingTasks(first, second, graphs) {
  const rows = graphs.flatMap((graph) =>
    (data.tasks[graph]?.tasks ?? []).flatMap((task) => {
      const [own, other] = [first, second].map((name) => passesOf(graph, task, name));
      const gain = own && other && task.share * (own.passed / own.scored - other.passed / other.scored);
      return gain ? [{ graph, task, gain }] : [];
    }),
  );
  return rows.sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
}

function compareView({ first, second }) {
  if (names.length < 2) return h("p.empty", "There is only one name.");
  first = names.includes(first) ? first : names[0];
  second = names.includes(second) ? second : names.find((name) => name !== first);
  const pairs = pairsOf(first, second);
  const graphRow = ([graph, some]) => {
    const [own, other] = [0, 1].map((side) => meanOf(some.map((pair) => pair[side])));
    const cell = (name, value) => meanCell({ value }, jobsAddress(name, graph));
    return [graphName(graph), cell(first, own), cell(second, other), signed(own - other), String(some.length)];
  };
  const differing = differingTasks(first, second, [...pairs.keys()]);
  const taskRow = ({ graph, task, gain }) => [
    [task.title, h("small", `${graphName(graph)} · ${task.id}`)],
    ...[first, second].map((name) => passesCell(graph, task, name)),
    signed(gain),
  ];
  const sides = [first, second].map(plainHeading);
  return [
    section(
      "Paired difference",
      h("p.bar", chooser("First", "first", names, first), chooser("Second", "second", names, second)),
      differenceCard(first, second, pairs),
    ),
    section("By graph", table(["Graph", ...sides, "Difference#", "Pairs#"], [...pairs], graphRow, 15)),
    pairs.size > 0 &&
      section(
        ["Tasks on which they differ", h("span.quiet", count(differing.length, "task"))],
        table(["Task", ...sides, "Of its graph's score#"], differing, taskRow, 25) ||
          h("p.empty", "They pass every task equally often."),
      ),
  ];
}
