// The Jobs view: the way to each job's page, and why a job has no score.

function jobsView({ name, graph, status }) {
  const fits = (job) => Object.entries({ name, graph, status }).every(([key, value]) => !value || job[key] === value);
  const some = jobs.filter(fits).sort((a, b) => (a.score ?? -1) - (b.score ?? -1));
  const row = (job) => [
    [
      h("a.name", { href: jobAddress(job) }, `${job.name} on ${graphName(job.graph)}, repeat ${job.repeat}`),
      job.reason && h("small.text", job.reason),
    ],
    job.status === "scored" ? meanCell({ value: job.score }, jobAddress(job)) : badge(job.status),
    ...spentCells(job),
  ];
  return section(
    ["Jobs, lowest score first", h("span.quiet", count(some.length, "job"))],
    h(
      "p.bar",
      chooser("Name", "name", names, name, { every: "every name" }),
      chooser("Graph", "graph", data.graphs, graph, { every: "every graph", text: graphName }),
      chooser("Status", "status", ["scored", "error", "missing"], status, { every: "any" }),
    ),
    table(["Job", "Score", "Time#", "Tokens#", "Cost#"], some, row) || h("p.empty", "There is no such job."),
  );
}
