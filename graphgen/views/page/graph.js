// A graph's tasks and claims, what is selected, and the pieces that its views share.

const { tasks, run, audit, changes } = data;

const byId = new Map();
const roots = [];
tasks.forEach((task, index) => {
  const group = tasks[task.parent] ?? null;
  Object.assign(task, { index, group, level: group ? group.level + 1 : 1, children: [] });
  (group?.children ?? roots).push(task);
  if (!byId.has(task.id)) byId.set(task.id, task);
});

const claimById = new Map(data.claims.map((claim) => [claim.id, claim]));
const findings = audit?.findings ?? [];
const findingsOf = grouped(findings.flatMap((finding) => [...new Set(finding.tasks)].map((id) => [id, finding])));
const neededBy = grouped(tasks.flatMap((task) => (task.needs ?? []).map((id) => [id, task.id])));
const heldUpBy = grouped(tasks.flatMap((task) => (task.result?.waits_for ?? []).map((id) => [id, task.id])));
const costOf = new Map((run?.costs ?? []).map((cost) => [cost.task, cost]));
const changeOf = new Map((changes?.tasks ?? []).map((change) => [change.id, change]));

const selected = { tab: null, task: null, claim: null, closed: false };

/** The groups that hold a task, outermost first. */
function ancestors(task) {
  return task.group ? [...ancestors(task.group), task.group] : [];
}

/** A link to a task, or its bare id if it is not on this page. */
function taskLink(id) {
  const task = byId.get(id);
  if (!task) return h("code", id);
  const status = task.result?.status;
  const sign = status && h(`span.sign.${status}`, { role: "img", "aria-label": status }, SIGNS[status]);
  return h("a.task", { href: address({ task: id }), title: id }, sign, task.title || id);
}

function claimLink(id, text = h("code", id)) {
  return claimById.has(id) ? h("a", { href: address({ tab: "paper", claim: id }) }, text) : text;
}

/** How the weight under some tasks divides among statuses, or among categories. */
function makeUp(some, byStatus) {
  const shares = new Map((byStatus ? STATUSES : data.balance.map((row) => row.category)).map((name) => [name, 0]));
  for (const task of some) {
    const own = { [byStatus ? (task.result?.status ?? "unchecked") : task.category]: task.effective_weight };
    for (const [name, share] of Object.entries((byStatus ? task.outcome : task.categories) ?? own)) {
      shares.set(name, (shares.get(name) ?? 0) + share);
    }
  }
  return [...shares].filter(([, share]) => share > 0);
}

function outcome(task) {
  if (task.result) return badge(task.result.status);
  return (
    task.statuses &&
    h("span.tally", `${(task.statuses.passed ?? 0).toLocaleString("en")}/${task.leaves.toLocaleString("en")} passed`)
  );
}

/** `beside` is the task or claim whose details it is shown in, which needs no link. */
function findingCard(finding, beside) {
  const others = (names) => names?.filter((name) => name !== beside);
  const place = (at) => `${at.file.split(/[\\/]/).pop()}:${at.line}:${at.column}`;
  const places = [finding.position, ...(finding.related ?? [])].filter(Boolean).map(place);
  return h(
    `article.finding.is-${finding.severity}`,
    h("p.eyebrow", h("b", finding.severity), ` · ${[finding.gate, ...places.slice(0, 3)].join(" · ")}`),
    h("p.text", finding.message),
    finding.withheld && h("p.note", "The rest may quote the reference or a hidden answer, so it needs --hidden."),
    finding.fix && h("p.text.quiet", finding.fix),
    list(others(finding.tasks), taskLink, 4),
    list(others(finding.claims), claimLink, 4),
  );
}
