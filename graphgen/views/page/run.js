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
      result?.status === "unearned" && h("p.quiet", h("b", "Unearned. "), data.words.status.unearned),
      result?.reason && h("p.text.reason", result.reason),
      cost.held_tasks > 0 && h("p.quiet", `${costText(cost)}.`, shared),
      held && h("div.held-up", list(held, taskLink, 3)),
    ),
  );
}

function runPanel() {
  const reported = worstFirst(measurements.filter((each) => each.claim));
  const held = reported.some((each) => each.against === "reference");
  const within = reported.filter((each) => each.matches).length;
  const unearned = reported.filter((each) => each.matches && each.task.result.status === "unearned").length;
  const status = (task) =>
    h("a.bare", { href: address({ task: task.id }), title: task.title }, badge(task.result.status));
  const numberRow = (each) => [claimLink(each.claim), gotText(each), targetText(each), gauge(each), status(each.task)];
  const passed = tasks.filter((task) => task.result?.evidence && task.result.status === "passed");
  const evidence = [...grouped(passed.map((task) => [task.result.evidence, task]))];
  const evidenceRow = ([name, some]) => [
    [h("b", name), h("small", data.evidence[name].confirmed ? "confirmed" : "not confirmed")],
    String(some.length),
    percent(total(some.map((task) => task.effective_weight))),
    [
      h("p.quiet", data.evidence[name].words),
      !data.evidence[name].confirmed && list(some, (task) => taskLink(task.id), 3),
    ],
  ];
  const explained = (value, meaning) => [value, h("small", meaning)];
  const facts = [
    ["Score", explained(scoreText(run), data.words.score.score)],
    ["Confirmed", run.confirmed_score !== null && explained(percent(run.confirmed_score), data.words.score.confirmed)],
    ["Fidelity", explained(run.fidelity, data.words.fidelity[run.fidelity])],
    ["Level", explained(run.level, data.words.level[run.level])],
    ["Settings", run.full && "The full settings were run too, and held to the paper."],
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
        [
          held ? "Numbers against the paper and the reference" : "Numbers against the paper",
          h(
            "span.quiet",
            `${within} of ${reported.length} within their bands${unearned ? `, but ${unearned} of those unearned` : ""}`,
          ),
        ],
        table(["Claim", "Got#", "Target#", "Band", "Task"], reported, numberRow, 20),
      ),
      section(
        "Evidence for the results that passed",
        table(["Evidence", "Tasks#", "Share#", ""], evidence, evidenceRow),
      ),
      section("This run", definitions(facts)),
    ],
  };
}
