// The leaderboard's data, and the pieces that its views share.

const { standings, jobs } = data;
const names = standings.map((each) => each.name);
const jobsOf = grouped(jobs.map((job) => [job.name, job]));
const scaled = new Set(data.graphs.filter((graph) => data.fidelity[graph] === "scaled"));
const MOST_COLUMNS = 8;

/** What the address asks for: a `view`, and that view's own choices. */
function asked() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function jobAddress(job) {
  return `pages/${encodeURIComponent(job.key)}.html`;
}

/** The page of the one job of this name and graph, or else the list of them. */
function jobsAddress(name, graph) {
  const own = (jobsOf.get(name) ?? []).filter((job) => !graph || job.graph === graph);
  return own.length === 1 ? jobAddress(own[0]) : address({ view: "jobs", name, graph });
}

function nameLink(name) {
  return h("a.name", { href: jobsAddress(name) }, name);
}

function graphName(graph) {
  return scaled.has(graph) ? `${graph} (scaled)` : graph;
}

/** A choice that is kept in the address. `every` names the choice of none. */
function chooser(label, key, values, chosen, { every, text = (value) => value } = {}) {
  const onchange = (event) => (location.hash = address({ ...asked(), [key]: event.target.value }));
  const option = (value, words) => h("option", { value, selected: value === chosen ? "" : null }, words);
  const options = [every && option("", every), values.map((value) => option(value, text(value)))];
  return h("label.quiet", `${label} `, h("select", { id: `choose-${key}`, onchange }, options));
}

/** As many of `all` as make a table that can be read, and a way to choose the others. */
function someColumns(all, label) {
  const pages = Array.from({ length: Math.ceil(all.length / MOST_COLUMNS) }, (_, index) => String(index));
  const page = pages.includes(asked().columns) ? asked().columns : "0";
  const on = (index) => all.slice(index * MOST_COLUMNS, (Number(index) + 1) * MOST_COLUMNS);
  const text = (index) => `${on(index)[0]} to ${on(index).at(-1)}`;
  return [on(page), pages.length > 1 && chooser(label, "columns", pages, page, { text })];
}

/** A bar of [class, from, to] parts, on a scale from 0 to 1. */
function meter(...parts) {
  const part = ([name, from, to]) =>
    h(`i.${name}`, { style: { left: `${100 * from}%`, width: `${100 * (to - from)}%` } });
  return h("span.meter", { "aria-hidden": true }, parts.filter(Boolean).map(part));
}

function meanCell(mean, href, { counted = false } = {}) {
  if (mean?.value === undefined) return h("a.quiet", { href }, "no score");
  const { value, low, high, tries } = mean;
  const note = [low !== undefined && `${low.toFixed(2)} to ${high.toFixed(2)}`, counted && `n=${tries}`];
  return h(
    "a.mean",
    { href },
    h("b", value.toFixed(3)),
    h("span.note", ` ${note.filter(Boolean).join(", ")}`),
    meter(["value", 0, value], low !== undefined && ["span", low, high]),
  );
}

function duration(seconds) {
  const [size, unit] = seconds >= 5400 ? [3600, "h"] : seconds >= 90 ? [60, "min"] : [1, "s"];
  return `${Number((seconds / size).toFixed(1)).toLocaleString("en")} ${unit}`;
}

function dollars(amount) {
  return amount > 0 && amount < 0.01 ? "<$0.01" : amount.toLocaleString("en", { style: "currency", currency: "USD" });
}

/** The cells of time, tokens and cost, for a job or for a name. */
function spentCells({ seconds = 0, agent_seconds: worked, tokens, cost }) {
  return [
    [duration(seconds + (worked ?? 0)), worked !== undefined && h("small", `${duration(seconds)} grading`)],
    tokens?.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 }),
    cost === undefined ? tokens > 0 && h("span.quiet", "no price") : dollars(cost),
  ];
}
