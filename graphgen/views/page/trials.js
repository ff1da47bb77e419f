// Blind trials: what solvers that never saw the reference made of the graph.

const trials = data.trials.current;
const triedAt = grouped(trials.flatMap((trial) => trial.tasks.map((task) => [task.id, { trial, ...task }])));
const NO_TRIAL = "No blind solver has tried this version, so nothing shows that its tasks are fair.";

function trialSetting({ paper, level, regraded }) {
  const facts = [
    paper ? "with the paper" : "without the paper",
    level === "open" && "level open",
    regraded && "regraded",
  ];
  return facts.filter(Boolean).join(", ");
}

function trialsTile() {
  const best = [...grouped(trials.map((trial) => [trialSetting({ ...trial, regraded: false }), trial.score]))];
  const notes = best.map(([setting, scores]) => `best ${percent(Math.max(...scores))} ${setting}`);
  const note = trials.length ? noted(notes) : h("span.note", "Nothing shows yet that its tasks are fair.");
  return tile("Blind trials of the graph", { tab: "audit" }, trials.length ? String(trials.length) : "None", note);
}

function trialsSection() {
  const { earlier, doubts } = data.trials;
  const row = (trial) => [
    [trial.solver, h("small", `${trialSetting(trial)} · ${trial.date}`)],
    percent(trial.score),
    percent(trial.confirmed_score),
    list(trial.possibly_unfair, taskLink, 3),
  ];
  return section(
    "Blind trials",
    h(
      "p.quiet",
      trials.length
        ? "Attempts by solvers that never saw the reference. A task that one missed though it had the paper may be unfair."
        : NO_TRIAL,
    ),
    table(["Solver", "Score#", "Confirmed#", "Possibly unfair"], trials, row),
    earlier > 0 && h("p.note", `Left out: ${count(earlier, "trial")} of other versions.`),
    doubts.map((doubt) => h("p.caveat", `${doubt}.`)),
  );
}

function trialsOf(task) {
  const entry = ({ trial, status, reason, detail, code: solution }) => [
    badge(status),
    ` ${trial.solver}, ${trialSetting(trial)}`,
    status !== "passed" && reason && h("small.text", reason),
    [detail, solution].map((text) => text && h("pre", { tabindex: 0 }, text)),
  ];
  return section("Blind trials", list(triedAt.get(task.id), entry, 4));
}
