// The side panel: all that is known of the selected task or claim, or else of the graph.

function code(value) {
  return h("code.block", typed(value));
}

function caseText({ args = [], expect }) {
  return code(`(${Array.isArray(args) ? typed(args).slice(1, -1) : typed(args)})\n→ ${typed(expect ?? null, true)}`);
}

function fields({ withheld, ...shown }) {
  const draw = (key, value) => (key === "examples" || key === "cases" ? list(value, caseText, 3) : code(value));
  return [
    definitions(Object.entries(shown).map(([key, value]) => [key, draw(key, value)])),
    withheld && h("p.quiet", `Hidden on this page: ${withheld.join(", ")}.`),
  ];
}

function numberName(number) {
  const name = number.claim ? h("a", { href: address({ claim: number.claim }) }, number.name) : number.name;
  return [name, h("small", setting(number.point))];
}

function numbersOf(task) {
  const measured = task.result?.measurements;
  if (!measured)
    return table(["Number", "Paper#"], task.targets ?? [], (each) => [numberName(each), reportedText(each)], 12);
  const worstFirst = [...measured].sort((a, b) => Boolean(a.matches) - Boolean(b.matches));
  if (measured.every((each) => each.reported === undefined))
    return table(["Number", "Got#"], worstFirst, (each) => [numberName(each), figure(each.obtained)], 12);
  const cells = (each) => [numberName(each), figure(each.obtained), reportedText(each), gauge(each)];
  return table(["Number", "Got#", measured[0].claim ? "Paper#" : "Stated#", "Band"], worstFirst, cells, 12);
}

function resultOf(task) {
  const { status, reason, evidence, detail, withheld, waits_for: waits } = task.result;
  const cost = costOf.get(task.id);
  return h(
    `div.result.${status}`,
    h("p", badge(status)),
    waits ? ["It waits for:", list(waits, taskLink)] : reason && h("p.text", reason),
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
  const { kind, ...contract } = task.check ?? {};
  const experiment = Object.hasOwn(data.experiments, contract.experiment) && data.experiments[contract.experiment];
  const claims = [...new Set([...(task.claims ?? []), ...(task.targets ?? []).map((target) => target.claim)])];
  const shares = makeUp([task], false).map(([name, share]) => h(`span.key.${name}`, `${name} ${percent(share)}`));
  const counts = Object.entries(task.statuses ?? {}).map(([status, number]) => badge(status, `${number} ${status}`));
  if (task.targets?.length) delete contract.expect;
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
    task.details && h("p.text", task.details),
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
    section("Change", changeOf.has(task.id) && changeText(changeOf.get(task.id))),
    section("Numbers", numbersOf(task)),
    section("Held up", list(heldUpBy.get(task.id), taskLink, 4)),
    section(
      "Findings",
      list(findingsOf.get(task.id), (finding) => findingCard(finding, task.id), 3),
    ),
    !task.leaves &&
      section(
        kind ? `Contract: ${kind}` : "Contract",
        h("p.quiet", kind ? data.kinds[kind] : "It has none, so it cannot pass."),
        fields(contract),
      ),
    experiment && section(`Experiment: ${contract.experiment}`, fields(experiment)),
    section("Claims", list(claims, claimLink)),
    section("Needs", list(needs, need)),
    section("Needed by", list(neededBy.get(task.id), taskLink)),
    section("Imported fields", task.extra && fields(task.extra)),
  ];
}

function claimDetails(claim) {
  const { position = {}, waiver } = claim;
  const place = [position.file, position.page && `page ${position.page}`, position.line && `line ${position.line}`];
  const cells = (each) => [figure(each.obtained), reportedText(each), gauge(each)];
  return [
    h("p.eyebrow", `# ${claim.id}`),
    h("h2.text", claim.printed ?? heading(claim.id)),
    h(`div.result.${claim.standing}`, h("p", badge(claim.standing)), h("p", STANDINGS[claim.standing])),
    definitions([
      ["Kind", `${claim.kind}${claim.part === "appendix" ? ", in the appendix" : ""}`],
      ["Row", claim.row?.join(" › ")],
      ["Column", claim.column?.join(" › ")],
      ["Position", place.filter(Boolean).join(", ")],
      ["Repeats", claim.same_as && claimLink(claim.same_as)],
    ]),
    section(
      "Waiver",
      waiver &&
        definitions([
          ["Reason", waiver.reason],
          ["Note", waiver.note],
          ["Obtained", waiver.obtained !== null && typed(waiver.obtained)],
        ]),
    ),
    section("In this run", table(["Got#", "Paper#", "Band"], measuredFor.get(claim.id) ?? [], cells)),
    section("Checked by", list(claim.tasks, taskLink)),
    section(
      "Findings",
      list(
        findings.filter((finding) => finding.claims?.includes(claim.id)),
        (finding) => findingCard(finding, claim.id),
        3,
      ),
    ),
  ];
}

function graphDetails() {
  const { packages, limits, image, gpus } = data.environment;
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
    ["Esc", "close them"],
  ];
  return [
    h("p.eyebrow", "About this graph"),
    h("h2", data.id),
    h("p.quiet", "Select a task or a claim to see it here."),
    data.details && h("p.text", data.details),
    definitions([
      ["Version", h("code", { title: data.digest }, data.digest.slice(0, 12))],
      ["Made from", list(data.sources, source)],
      ["Packages", packages.join(", ")],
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
  const { task, claim } = selected;
  const focused = panel.contains(document.activeElement);
  const close = h("button.close", { type: "button", "aria-label": "Close the details", onclick: closeDetails }, "×");
  panel.classList.toggle("open", Boolean(task || claim));
  fill(panel, task || claim ? [close, task ? taskDetails(task) : claimDetails(claim)] : graphDetails());
  panel.scrollTop = 0;
  if (focused) panel.focus({ preventScroll: true });
}
