// The small pieces that several views share.

// Every colour comes with a sign or a word.
const SIGNS = {
  passed: "✓",
  failed: "✗",
  unearned: "≠",
  error: "!",
  blocked: "⊘",
  unchecked: "?",
  covered: "●",
  waived: "~",
  missed: "✗",
  optional: "○",
  unknown: "?",
  verified: "✓",
  accepted: "✓",
  rejected: "✗",
  incomplete: "?",
  skipped: "–",
  "not-applicable": "–",
  added: "+",
  removed: "−",
  changed: "Δ",
  reweighted: "%",
};
const STATUSES = ["passed", "failed", "unearned", "error", "blocked", "unchecked"];

function badge(name, text = name) {
  return h(`span.badge.${name}`, SIGNS[name] && h("span.sign", { "aria-hidden": true }, SIGNS[name]), text);
}

/** A link to a task, or its bare id if it is not on this page. */
function taskLink(id) {
  const task = byId.get(id);
  if (!task) return h("code", id);
  const status = task.result?.status;
  const sign = status && h(`span.sign.${status}`, { role: "img", "aria-label": status }, SIGNS[status]);
  return h("a.task", { href: address({ task: id }), title: id }, sign, task.title || id);
}

function claimLink(id) {
  return claimById.has(id) ? h("a", { href: address({ claim: id }) }, h("code", id)) : h("code", id);
}

/** The first items at once, and more on request, so that a long list costs nothing until it is read. */
function paged(container, items, draw, first = 50) {
  const button = h("button.more", { type: "button", onclick: () => extend(500)?.querySelector("a")?.focus() });
  let drawn = 0;
  function extend(more) {
    const fresh = items.slice(drawn, (drawn += more)).map((item) => draw(item));
    container.append(...fresh);
    button.hidden = drawn >= items.length;
    button.textContent = button.hidden ? "" : `Show more (${(items.length - drawn).toLocaleString("en")} left)`;
    return fresh[0];
  }
  extend(first);
  return [container, button];
}

function list(items, draw, first = 8) {
  return items?.length > 0 && paged(h("ul.links"), items, (item) => h("li", draw(item)), first);
}

/** `cells` gives a row's cells. A heading that ends in # is that of a column of numbers. */
function table(headings, items, cells, first = 50) {
  const kind = (index) => (headings[index].endsWith("#") ? ".number" : "");
  const head = h(
    "tr",
    headings.map((text, index) => h(`th${kind(index)}`, { scope: "col" }, text.replace("#", ""))),
  );
  const row = (item) =>
    h(
      "tr",
      cells(item).map((cell, index) => h(`td${kind(index)}`, cell)),
    );
  const [body, more] = paged(h("tbody"), items, row, first);
  return items.length > 0 && [h("div.scroller", h("table.plain", h("thead", head), body)), more];
}

/** A heading and its content, or nothing if there is no content. */
function section(title, ...content) {
  return content.flat(Infinity).some(Boolean) && h("section.part", h("h3", title), content);
}

function definitions(pairs) {
  const given = pairs.filter(([, value]) => value);
  return (
    given.length > 0 &&
    h(
      "dl",
      given.map(([term, value]) => [h("dt", term), h("dd", value)]),
    )
  );
}

/** A bar of [name, share] parts, which fill it if their shares add up to `whole`. */
function stack(parts, whole = total(parts.map(([, share]) => share))) {
  const piece = ([name, share]) =>
    share > 0 && h(`i.${name}`, { style: { width: `${(100 * share) / whole}%` }, title: `${name} ${percent(share)}` });
  return h("span.stack", { "aria-hidden": true }, parts.map(piece));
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
    finding.fix && h("p.text.quiet", finding.fix),
    list(others(finding.tasks), taskLink, 4),
    list(others(finding.claims), claimLink, 4),
  );
}

/** Where a number fell: the band is the middle third, and what is off the scale is an arrow at its end. */
function gauge({ obtained, reported, band, matches }) {
  if (![obtained, reported, band].every((number) => typeof number === "number")) return null;
  const off = obtained === reported ? 0 : (obtained - reported) / band;
  const mark = Math.abs(off) <= 3 ? (matches ? "●" : "✗") : off < 0 ? "◀" : "▶";
  const left = `${50 + (Math.max(-3, Math.min(3, off)) * 50) / 3}%`;
  const label = matches ? "within the band" : `${figure(Math.abs(off), 2)} times as far as the band allows`;
  const attributes = { role: "img", "aria-label": label, title: label };
  return h("span.gauge", attributes, h(`i.${matches ? "passed" : "failed"}`, { style: { left } }, mark));
}

function setting(point) {
  return typed(Object.fromEntries(Object.entries(point ?? {}).filter(([key]) => !key.startsWith("_"))));
}

function reportedText({ reported, band }) {
  return reported === undefined ? "–" : [figure(reported, 10), h("span.quiet", ` ± ${figure(band ?? 0, 3)}`)];
}
