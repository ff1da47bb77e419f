// The Ranking and By graph views: who is ahead, at what, and at what cost.

const MOST_LABELLED = 12;

function covers({ name, rank, score, jobs: all, errors, missing }) {
  const parts = [
    `${score.graphs} of ${count(data.graphs.length, "graph")}`,
    `${score.tries} of ${count(all, "job")}`,
    errors && count(errors, "error"),
    missing && `${missing} missing`,
  ];
  return h(`a.note.${rank ? "" : "partial"}`, { href: jobsAddress(name) }, parts.filter(Boolean).join(", "));
}

function rankingTable() {
  const sharing = grouped(standings.map((each) => [each.rank, each]));
  const place = ({ rank }) => (rank ? `${sharing.get(rank).length > 1 ? "=" : ""}${rank}` : "–");
  const row = (each) => {
    const href = jobsAddress(each.name);
    const tokens = each.tokens_in === undefined ? undefined : each.tokens_in + each.tokens_out;
    return [
      [h("span.place", place(each)), nameLink(each.name)],
      ...[each.score, each.confirmed_score, each.reward].map((mean) => meanCell(mean, href)),
      ...spentCells({ ...each, tokens }).map((cell) => cell && h("a.bare", { href }, cell)),
      covers(each),
    ];
  };
  return table(["Name", "Score", "Confirmed", "All or nothing", "Time#", "Tokens#", "Cost#", "Covers"], standings, row);
}

function costPlot() {
  const priced = standings.filter((each) => each.cost !== undefined && each.score.value !== undefined);
  const point = ({ name, cost, score }) => {
    const x = cost / (jobsOf.get(name)?.filter((job) => job.cost !== undefined).length || 1);
    const title = `${name}: ${score.value.toFixed(3)} at ${dollars(x)} a job`;
    const label = priced.length <= MOST_LABELLED && name;
    return { x, y: score.value, low: score.low, high: score.high, title, label, href: address({ view: "jobs", name }) };
  };
  const [whole, partial] = [true, false].map((ranked) => priced.filter((each) => "rank" in each === ranked).map(point));
  const costs = [...whole, ...partial].map(({ x }) => x).sort((a, b) => a - b);
  const log = costs[0] > 0 && costs.at(-1) > 30 * costs[0];
  const axes = {
    x: { title: "Cost of a job", log, including: log ? [] : [0], format: (value) => `$${figure(value, 3)}` },
    y: { title: "Score", including: [0, 1] },
  };
  const series = [
    { points: whole, hue: 0 },
    { points: partial, hue: 5, hollow: true },
  ];
  return (
    priced.length > 0 &&
    h(
      "figure.plot",
      plot(series, { title: "Score against cost", width: plotWidth(640), ...axes }),
      h(
        "figcaption.note",
        "Costs are estimates, from the tokens that were counted and a price for each kind. Lines are 95% intervals.",
        partial.length > 0 && " A ring is a name with jobs that have no score.",
      ),
    )
  );
}

function splitTable(keys, { heading, mean, href }) {
  const cells = (each) => keys.map((key) => meanCell(mean(each, key), href(each.name, key), { counted: true }));
  return table(["Name", ...keys.map(heading)], standings, (each) => [nameLink(each.name), ...cells(each)], 25);
}

function rankingView() {
  const meanings = Object.entries({ ...data.words.score, ...(scaled.size && { scaled: data.words.fidelity.scaled }) });
  const byCategory = { heading: String, mean: (each, key) => each.categories[key], href: (name) => jobsAddress(name) };
  return [
    section("Ranking", rankingTable(), h("div.glossary", definitions(meanings))),
    section("Score against cost", costPlot()),
    section("By category", data.categories.length > 0 && splitTable(data.categories, byCategory)),
  ];
}

function graphsView() {
  const [graphs, others] = someColumns(data.graphs, "Graphs");
  const byGraph = { heading: graphName, mean: (each, graph) => each.graphs[graph], href: jobsAddress };
  return section(["By graph", others], splitTable(graphs, byGraph));
}
