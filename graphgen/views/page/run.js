// The Run tab: what each failure cost and blocked, the numbers against the paper's, and the evidence for them.

function costCard(cost) {
  const result = byId.get(cost.task)?.result;
  const most = run.costs[0].own + run.costs[0].held || 1;
  const shared =
    cost.held - cost.held_alone > 1e-9 &&
    ` Of that, ${percent(cost.held - cost.held_alone)} also waits for another failure.`;
  const held = heldUpBy.get(cost.task);
  return h(
    "article.cost",
    h(
      "div.amount",
      h("strong", percent(cost.own + cost.held)),
      stack(
        [
          [result?.status ?? "failed", cost.own],
          ["blocked", cost.held],
        ],
        most,
      ),
    ),
    h(
      "div",
      h("p", taskLink(cost.task)),
      result?.reason && h("p.text.reason", result.reason),
      cost.held_tasks > 0 && h("p.quiet", `${costText(cost)}.`, shared),
      held && h("div.held", list(held, taskLink, 3)),
    ),
  );
}

function runPanel() {
  const reported = measurements.filter((each) => each.claim).sort((a, b) => Boolean(a.matches) - Boolean(b.matches));
  const within = reported.filter((each) => each.matches).length;
  const status = (task) =>
    h("a.bare", { href: address({ task: task.id }), title: task.title }, badge(task.result.status));
  const numberRow = (each) => [
    claimLink(each.claim),
    figure(each.obtained),
    reportedText(each),
    gauge(each),
    status(each.task),
  ];
  const passed = tasks.filter((task) => task.result?.evidence && task.result.status === "passed");
  const evidence = [...grouped(passed.map((task) => [task.result.evidence, task]))];
  const evidenceRow = ([name, some]) => [
    h("b", name),
    String(some.length),
    percent(total(some.map((task) => task.effective_weight))),
    [h("p.quiet", data.evidence[name].words), !data.evidence[name].confirmed && list(some, (task) => taskLink(task.id), 3)],
  ];
  const facts = [
    ["Submission", h("code", run.submission.slice(0, 12))],
    ["Seed", run.seed],
    ["Sandbox", run.sandbox],
    ["Time", `${figure(run.seconds, 3)} s`],
    [
      "Packages",
      Object.entries(run.packages)
        .map((pair) => pair.join(" "))
        .join(", "),
    ],
    ["Notes", list(run.notes, (note) => note)],
  ];
  return {
    content: [
      section(
        "What each failure cost",
        run.costs.length ? paged(h("div"), run.costs, costCard, 6) : h("p.empty", "No task failed."),
      ),
      section(
        ["Numbers against the paper", h("span.quiet", `${within} of ${reported.length} within their bands`)],
        table(["Claim", "Got#", "Paper#", "Band", "Task"], reported, numberRow, 20),
      ),
      section(
        "Evidence for the results that passed",
        table(["Evidence", "Tasks#", "Share#", ""], evidence, evidenceRow),
      ),
      section("This run", definitions(facts)),
    ],
  };
}
