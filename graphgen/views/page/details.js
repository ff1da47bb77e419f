// The side panel: all that is known of the selected task or claim, or else of the graph.

function resultOf(task) {
  const { status, reason, evidence, detail, withheld, waits_for: waits } = task.result;
  const cost = costOf.get(task.id);
  return h(
    `div.result.${status}`,
    h("p", badge(status)),
    waits ? ["It waits for:", list(waits, taskLink)] : reason && h("p.text", reason),
    ["unearned", "error"].includes(status) && h("p.quiet", data.words.status[status]),
    cost?.held_tasks > 0 && h("p", `${costText(cost)}.`),
    evidence && h("p", h("b", `Evidence: ${evidence}. `), data.evidence[evidence].words),
    detail && h("pre", { tabindex: 0 }, detail),
    withheld?.includes("detail") &&
      h("p.quiet", "Its log may quote hidden cases, so only an export with --hidden has it."),
  );
}

function taskDetails(task) {
  const above = ancestors(task);
  const source = [...above, task].findLast((each) => each.source)?.source;
  const needs = [task, ...above].flatMap((holder) => (holder.needs ?? []).map((id) => [id, holder]));
  const need = ([id, holder]) => [taskLink(id), holder !== task && h("small", `as part of ${holder.id}`)];
  const claims = [...new Set([...(task.claims ?? []), ...(task.targets ?? []).map((target) => target.claim)])];
  const shares = makeUp([task], false).map(([name, share]) => h(`span.key.${name}`, `${name} ${percent(share)}`));
  const counts = Object.entries(task.statuses ?? {}).map(([status, number]) => badge(status, `${number} ${status}`));
  return [
    h(
      "p.eyebrow",
      h(
        "a",
        { href: address({ tab: "tasks", task: task.id }), title: "Link to this task in the tree" },
        `# ${task.id}`,
      ),
    ),
    h("h2.text", task.title),
    prose(task.details, task.prose),
    task.result && resultOf(task),
    definitions([
      [
        "Share",
        task.unscored ? "not scored" : `${percent(task.effective_weight)} of the score (weight ${figure(task.weight)})`,
      ],
      [
        "Category",
        h("span.legend", task.category === "mixed" ? shares : h(`span.key.${task.category}`, task.category)),
      ],
      ["Holds", task.leaves && `${count(task.leaves, "task")}${task.folded ? ", below this page's depth" : ""}`],
      ["Score", task.statuses && [percent(task.score), h("span.legend", counts)]],
      ["Came from", source && h("code", source)],
      ["Part of", task.group && taskLink(task.group.id)],
    ]),
    !task.leaves && contractOf(task),
    section("Change", changeOf.has(task.id) && changeText(changeOf.get(task.id))),
    section("Numbers", plotsOf(task), numbersOf(task)),
    section("Held up", list(heldUpBy.get(task.id), taskLink, 4)),
    section(
      "Findings",
      list(findingsOf.get(task.id), (finding) => findingCard(finding, task.id), 3),
    ),
    experimentOf(task),
    trialsOf(task),
    section("Claims", list(claims.filter(Boolean), claimLink, 4)),
    section("Needs", list(needs, need)),
    section("Needed by", list(neededBy.get(task.id), taskLink)),
    section("Imported fields", task.extra && fields(task.extra)),
  ];
}

function dataEntry({ name, huggingface, type = "model", revision, unpack, files }) {
  const facts = huggingface
    ? [`Hugging Face ${type}`, revision?.slice(0, 12), name && `at data/${name}`]
    : [files ? count(Object.keys(files).length, "file") : unpack ? "an archive, unpacked" : "a file"];
  return [h("code", huggingface ?? `data/${name}`), h("small", facts.filter(Boolean).join(", "))];
}

function graphDetails() {
  const { packages, solver_packages: own, data: entries, setup, limits, image, gpus } = data.environment;
  const source = (each) => [
    each.title ?? each.name,
    h("small", `${each.kind} ${(each.sha256 ?? each.digest ?? "").slice(0, 12)}`),
  ];
  const heaviest = tasks
    .filter((task) => !task.leaves)
    .sort((a, b) => b.effective_weight - a.effective_weight)
    .slice(0, 5);
  const keys = [
    ["/", "search"],
    ["↑ ↓", "move in the tree"],
    ["← →", "fold and unfold"],
    ["Enter", "go to the details"],
    ["Esc", "close them, and keep the selection"],
  ];
  return [
    h("p.eyebrow", "About this graph"),
    h("h2", data.id),
    h("p.quiet", "Select a task or a claim to see it here."),
    prose(data.details, data.prose),
    definitions([
      ["Version", h("code", { title: data.digest }, data.digest.slice(0, 12))],
      ["Made from", list(data.sources, source)],
      ["Fidelity", [data.fidelity, h("small", data.words.fidelity[data.fidelity])]],
      ["Levels", data.levels.join(", ")],
      ["Packages", [...packages, own && "what the submission's requirements.txt lists"].filter(Boolean).join(", ")],
      ["Data", list(entries, dataEntry)],
      ["Setup", setup && code(setup)],
      ["Image", image],
      [
        "Limits",
        [count(limits.cpus, "CPU"), gpus && count(gpus, "GPU"), `${limits.memory_mb} MB`, `${limits.seconds} s a call`]
          .filter(Boolean)
          .join(", "),
      ],
    ]),
    section(
      "Heaviest tasks",
      table(["Task", "Share#"], heaviest, (task) => [
        h("span.named", taskLink(task.id)),
        percent(task.effective_weight),
      ]),
    ),
    section("Provenance", definitions(Object.entries(data.provenance).map(([key, value]) => [key, typed(value)]))),
    section("Keys", definitions(keys.map(([key, use]) => [h("kbd", key), use]))),
  ];
}

function drawDetails() {
  const panel = document.getElementById("details");
  const { task, claim } = selected.closed ? {} : selected;
  const focused = panel.contains(document.activeElement);
  const close = h("button.close", { type: "button", "aria-label": "Close the details", onclick: closeDetails }, "×");
  panel.classList.toggle("open", Boolean(task || claim));
  fill(panel, task || claim ? [close, task ? taskDetails(task) : claimDetails(claim)] : graphDetails());
  panel.scrollTop = 0;
  if (focused) panel.focus({ preventScroll: true });
}
