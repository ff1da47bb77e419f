// The Changes tab: this run against an earlier one, or this version of the graph against another.

function changeCount() {
  if (changes.kind === "runs") return changes.tasks.length;
  const entries = [changes.claims, changes.files].flatMap(Object.values).map((names) => names.length);
  return changes.tasks.filter((task) => task.change !== "reweighted").length + changes.settings.length + total(entries);
}

function fieldChange({ field, before, after, withheld }) {
  const sides = [
    before !== null && h("del", typed(before)),
    before !== null && after !== null && " → ",
    after !== null && h("ins", typed(after)),
  ];
  return h("p.edit", h("code", field), " ", withheld ? h("span.quiet", "changed; hidden on this page") : sides);
}

function statusChange({ before, after }) {
  return h("span.shift", [
    badge(before ?? "none", before ?? "absent"),
    " → ",
    badge(after ?? "none", after ?? "absent"),
  ]);
}

function shareChange({ before, after }) {
  const sides = [before, after].map((share) => percent(share ?? 0));
  return sides[0] === sides[1] ? sides[0] : sides.join(" → ");
}

function changeText(change) {
  if (changes.kind === "runs") return statusChange(change);
  return [h("p", badge(change.change), ` ${shareChange(change)}`), change.fields.map(fieldChange)];
}

function runChanges() {
  const row = (change) => [taskLink(change.id), statusChange(change), points(change.gain)];
  const moved = (title, some) =>
    section(
      [title, h("span.quiet", `${count(some.length, "task")}, ${points(total(some.map((change) => change.gain)))}`)],
      table(["Task", "Status", "Score#"], some, row),
    );
  const named = (of) =>
    `${scoreText(of)} (${[`submission ${of.submission.slice(0, 12)}`, `seed ${of.seed}`, ...runLabels(of)].join(", ")})`;
  return [
    changes.before.digest !== data.digest &&
      h("p.notice", "The earlier run was of another version of this graph. Shares are this version's."),
    changes.before.full !== run.full &&
      h("p.notice", "Only one of the two also ran the full settings, so their scores measure different things."),
    section(
      "The two runs",
      definitions([
        ["Earlier", named(changes.before)],
        ["This one", named(run)],
      ]),
    ),
    moved(
      "No longer passing",
      changes.tasks.filter((change) => change.before === "passed"),
    ),
    moved(
      "Now passing",
      changes.tasks.filter((change) => change.after === "passed"),
    ),
    moved(
      "Lost in another way",
      changes.tasks.filter((change) => change.before !== "passed" && change.after !== "passed"),
    ),
    !changes.tasks.length && h("p.empty", "Every task has the same status in both."),
  ];
}

function versionChanges() {
  const name = (change) => (byId.has(change.id) ? taskLink(change.id) : [change.title, h("small", change.id)]);
  const row = (change) => [badge(change.change), [name(change), change.fields.map(fieldChange)], shareChange(change)];
  const some = (reweighted) => changes.tasks.filter((change) => (change.change === "reweighted") === reweighted);
  const moved = (change) => Math.abs(change.after - change.before);
  const entries = (of, draw) => {
    const pairs = Object.entries(of).flatMap(([kind, names]) => names.map((each) => [kind, each]));
    return list(pairs, ([kind, each]) => [badge(kind), " ", draw(each)], 20);
  };
  return [
    changes.before.digest === data.digest && h("p.empty", "The two versions are the same."),
    section("Tasks", table(["Change", "Task", "Share#"], some(false), row)),
    section("Settings", changes.settings.map(fieldChange)),
    section("Claims", entries(changes.claims, claimLink)),
    section(
      "Files",
      entries(changes.files, (file) => h("code", file)),
    ),
    section(
      "Shares that moved as a result",
      table(
        ["Task", "Share#"],
        some(true).sort((a, b) => moved(b) - moved(a)),
        (change) => [name(change), shareChange(change)],
        10,
      ),
    ),
  ];
}

function changesPanel() {
  return { content: changes.kind === "runs" ? runChanges() : versionChanges() };
}
