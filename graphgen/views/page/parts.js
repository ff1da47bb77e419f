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
  held: "◐",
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

/** The first items at once, and more on request, so that a long list costs nothing until it is read. */
function paged(container, items, draw, first = 50) {
  const onclick = () => extend(500)?.querySelector("a")?.focus();
  const button = h("button.more", { type: "button", onclick, onmore: () => extend(500) });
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
  const titles = headings.map((text) => text.replace(/#$/, ""));
  const head = h(
    "tr",
    titles.map((text, index) => h(`th${kind(index)}`, { scope: "col" }, text)),
  );
  const row = (item) =>
    h(
      "tr",
      cells(item).map((cell, index) => h(`td${kind(index)}`, { "data-label": titles[index] }, cell)),
    );
  const [body, more] = paged(h("tbody"), items, row, first);
  const drawn = h(`table.plain.${headings.length > 2 ? "wide" : ""}`, h("thead", head), body);
  return items.length > 0 && [h("div.scroller.fitted", drawn), more];
}

/** A user's text as a heading, which may end in a # of its own. */
function plainHeading(text) {
  return `${text} `;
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

function meaningOf(topic, word) {
  return Object.hasOwn(data.words[topic], word) && data.words[topic][word];
}

/** Markdown, from the elements that views/prose.py made of it. Text that had none comes alone. */
function prose(text, elements) {
  const made = (each) => (typeof each === "string" ? each : h(each[0], each[1], each.slice(2).map(made)));
  return elements ? h("div.prose", elements.map(made)) : text && h("p.text", text);
}
