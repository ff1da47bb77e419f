// The row of answers at the top: the score, the costliest failure, the verdict, coverage and balance.

function tile(label, link, headline, ...rest) {
  return h("a.tile", { href: address(link) }, h("span.eyebrow", label), h("strong", headline), rest);
}

/** Short facts on a line that breaks only between them. */
function noted(facts) {
  return h(
    "span.note",
    facts
      .filter(Boolean)
      .map((fact) => (fact.length > 20 ? fact : fact.replaceAll(" ", "\u00a0")))
      .join("\u00a0· "),
  );
}

function scoreText(of) {
  return of.score === null ? `${percent(of.bounds[0])} to ${percent(of.bounds[1])}` : percent(of.score);
}

/** What a run's score must be read with. */
function runLabels({ draft, fidelity, level, full }) {
  const labels = [draft && "draft", fidelity === "scaled" && "scaled graph", level === "open" && "level open"];
  return [...labels, full && "with the full settings"].filter(Boolean);
}

function scoreTile() {
  const counts = STATUSES.map((status) => [status, run.statuses[status]]).filter(([, number]) => number);
  const weak = run.confirmed_score !== run.score && h("small", `${percent(run.confirmed_score)} confirmed`);
  const labels = runLabels(run).join(", ");
  return tile(
    `${run.score === null ? "No score yet: the grader failed" : "Score"}${labels && ` (${labels})`}`,
    { tab: "run" },
    [scoreText(run), weak],
    stack(STATUSES.map((status) => [status, run.outcome[status] ?? 0])),
    noted(counts.map(([status, number]) => `${number.toLocaleString("en")} ${status}`)),
    weak && h("span.note", "Confirmed leaves out results with weak evidence."),
  );
}

function costText(cost) {
  const held = cost.held_tasks ? `, and held up ${percent(cost.held)} in ${count(cost.held_tasks, "task")}` : "";
  return `Worth ${percent(cost.own)}${held}`;
}

function failureTile() {
  const [cost] = run.costs;
  if (!cost) return null;
  const title = h("span.named", byId.get(cost.task)?.title || cost.task);
  return tile("Costliest failure", { tab: "run", task: cost.task }, title, h("span.note", costText(cost)));
}

function changeTile() {
  if (changes.kind === "runs") {
    const { before } = changes;
    const gain = before.score === null || run.score === null ? "Unknown" : points(run.score - before.score);
    const note = [`From ${scoreText(before)}`, `${count(changes.tasks.length, "task")} changed`];
    return tile("Since the earlier run", { tab: "changes" }, gain, noted(note));
  }
  const kinds = [...grouped(changes.tasks.map((task) => [task.change, task]))];
  const note = kinds.map(([kind, some]) => `${some.length} ${kind}`);
  const same = changes.before.digest === data.digest;
  const headline = same ? "No change" : count(changeCount(), "change");
  return tile(`Since ${changes.before.digest.slice(0, 12)}`, { tab: "changes" }, headline, noted(note));
}

function auditTile() {
  const errors = findings.filter((finding) => finding.severity === "error").length;
  const passed = audit.gates.filter((gate) => gate.status === "passed").length;
  const skipped = audit.gates.filter((gate) => gate.status === "skipped").length;
  const notes = [
    errors && count(errors, "error"),
    findings.length > errors && count(findings.length - errors, "warning"),
    `${count(passed, "gate")} passed`,
    skipped && `${skipped} not run`,
  ];
  // Beside a score, a green verdict would be read as the submission's.
  const tone = run && ["verified", "accepted"].includes(audit.verdict) ? "neutral" : audit.verdict;
  const verdict = h(`span.verdict.${tone}`, `${SIGNS[audit.verdict]} ${audit.verdict}`);
  return tile(
    run ? "Audit of the graph, not of this run" : "Audit of the graph",
    { tab: "audit" },
    [verdict, h("small", `${data.fidelity} fidelity`)],
    h("span.note", data.words.verdict[audit.verdict]),
    noted(notes),
  );
}

/** How many of a table's results are in the denominator. */
function countedIn({ covered = 0, held = 0, waived = 0, missed = 0 }) {
  return covered + held + waived + missed;
}

function coverageTile() {
  const { coverage, checked, groups } = data.shares;
  const counting = groups.filter(countedIn);
  const sum = (key) => total(groups.map((group) => group[key] ?? 0));
  const each = counting.map((group) => `${group.covered ?? 0}/${countedIn(group)}`);
  const kind = counting.every((group) => /(^|\.)table/.test(group.id)) ? "table" : "group";
  const mean = `Mean of ${count(counting.length, kind)}${each.length > 8 ? "" : `: ${each.join(", ")}`}`;
  return tile(
    run ? "Results covered by the graph" : "Results covered",
    { tab: "paper" },
    [percent(coverage), checked > coverage && h("small", `${percent(checked)} checked`)],
    stack(
      [
        ["covered", coverage],
        ["held", checked - coverage],
      ],
      1,
    ),
    h("span.note", counting.length === 1 ? `${each[0].replace("/", " of ")} results` : counting.length > 0 && mean),
    sum("held") > 0 && h("span.note", `${sum("held")} more held to the reference`),
    sum("excused") > 0 && h("span.note", `${sum("excused")} left out as inputs, quotes or timings`),
  );
}

function balanceTile() {
  const heaviest = data.balance.reduce((most, row) => (row.share > most.share ? row : most));
  const outside = data.balance.filter(outOfBand).map((row) => row.category);
  const banded = data.balance.some((row) => row.band);
  const note = outside.length ? `✗ Outside its band: ${outside.join(", ")}` : banded && "Every category is in its band";
  return tile(
    "Heaviest category",
    { tab: "audit" },
    [percent(heaviest.share), h("small", heaviest.category)],
    stack(data.balance.map((row) => [row.category, row.share])),
    h("span.note", note),
  );
}

function drawSummary() {
  const { subtree, depth, hidden } = data.view;
  const facts = [
    data.id,
    count(data.leaves, "task"),
    data.origin !== "paper" && data.origin,
    run && (trials.length ? count(trials.length, "blind trial") : "no blind trial"),
    subtree && `showing ${subtree} only`,
    depth && `to depth ${depth}`,
  ];
  const secret = hidden && h("b.secret", "holds hidden cases");
  fill(document.getElementById("facts"), facts.filter(Boolean).join(" · "), secret);
  const caveats = [
    data.fidelity === "scaled" && [h("b", "A scaled graph. "), `${data.words.fidelity.scaled} `],
    run?.level === "open" && [h("b", "Level open. "), data.words.level.open],
  ];
  fill(document.getElementById("labels"), caveats).hidden = !caveats.some(Boolean);
  fill(
    document.getElementById("summary"),
    run && [scoreTile(), failureTile()],
    changes && changeTile(),
    audit && auditTile(),
    data.shares && coverageTile(),
    !run && trialsTile(),
    !run && balanceTile(),
  );
}
