// The By task view: how often each task of a graph was passed.

const PASSED_BY = { all: ["passed", "all pass"], none: ["failed", "none pass"] };

function passesOf(graph, task, name) {
  const { names: entrants, scored } = data.tasks[graph];
  const index = entrants.indexOf(name);
  return index >= 0 && { passed: task.passed[index], scored: scored[index] };
}

function passesCell(graph, task, name) {
  const { passed, scored } = passesOf(graph, task, name);
  const href = jobsAddress(name, graph);
  if (!scored) return h("a.quiet", { href }, "no score");
  const tone = passed === scored ? "passed" : passed ? "incomplete" : "failed";
  return h("a.bare", { href }, h(`span.badge.${tone}`, `${passed} of ${scored}`));
}

function tasksView({ graph }) {
  graph = data.graphs.includes(graph) ? graph : data.graphs[0];
  const some = [...(data.tasks[graph]?.tasks ?? [])].sort((a, b) => a.rate - b.rate);
  const [shown, others] = someColumns(names, "Names");
  const marked = (kind) => some.filter((task) => task.passed_by === kind).length;
  const row = (task) => [
    [task.title, h("small", `${task.id} · ${percent(task.share)}`)],
    task.rate === null
      ? "–"
      : [percent(task.rate), " ", task.passed_by in PASSED_BY && badge(...PASSED_BY[task.passed_by])],
    ...shown.map((name) => passesCell(graph, task, name)),
  ];
  return section(
    "Pass rates, lowest first",
    h("p.bar", chooser("Graph", "graph", data.graphs, graph, { text: graphName }), others),
    h(
      "p.quiet",
      `Of ${count(some.length, "task")}, every job passed ${marked("all")} and no job passed ${marked("none")}. `,
      "Those tell no names apart, and one that none pass may be unfair. by-task.csv has every graph.",
    ),
    table(["Task", "Pass rate", ...shown.map(plainHeading)], some, row),
  );
}
