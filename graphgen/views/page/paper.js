// The Paper tab: its tables rebuilt from the ledger, and its other claims, each marked with how it stands.

const OTHER_CLAIMS = {
  algorithm: "Algorithms",
  equation: "Equations",
  figure: "Figures",
  number: "Numbers in the text",
  ordering: "Orderings",
  example: "Worked examples",
  hyperparameter: "Settings in the text",
};

/** Header cells at one level, with neighbours that share their labels so far joined into one. */
function spans(labels, level) {
  const key = (each) => JSON.stringify(each.slice(0, level + 1));
  const cells = [];
  labels.forEach((each, index) => {
    if (index && key(each) === key(labels[index - 1])) cells.at(-1).span++;
    else cells.push({ text: each[level] ?? "", span: 1, start: index });
  });
  return cells;
}

/** A table's claims, cut wherever it starts again under new headings. */
function blocksOf(claims) {
  const rows = grouped(claims.map((claim) => [JSON.stringify(claim.labels[0]), claim]));
  const blocks = [];
  for (const row of rows.values()) {
    const columns = row.map((claim) => JSON.stringify(claim.labels[1]));
    const last = blocks.at(-1);
    const anew = !last || (last.columns.size > 2 && row.length > 2 && !columns.some((each) => last.columns.has(each)));
    if (anew) blocks.push({ columns: new Set(), claims: [] });
    columns.forEach((column) => blocks.at(-1).columns.add(column));
    blocks.at(-1).claims.push(...row);
  }
  return blocks.map((block) => block.claims);
}

function paperTable(claims) {
  const placed = claims.map((claim) => [...claim.labels.map((labels) => JSON.stringify(labels)), claim]);
  const rows = [...grouped(placed.map(([row, column, claim]) => [row, [column, claim]]))];
  const columns = [...new Set(placed.map(([, column]) => column))];
  const labels = columns.map((column) => JSON.parse(column));
  const levels = labels.reduce((most, each) => Math.max(most, each.length), 0);
  const headRow = (_, level) =>
    h(
      "tr",
      h("td"),
      spans(labels, level).map(({ text, span }) => h("th", { scope: "col", colspan: span }, text)),
    );
  const row = ([key, own]) => {
    const [cells, names] = [new Map(own), JSON.parse(key)];
    const mark = (claim) => claim && claimMark(claim, claim.printed ?? figure(claim.value));
    const lead = names.slice(0, -1).map((name) => [h("span.quiet", `${name} ›`), " "]);
    return h(
      "tr",
      h("th", { scope: "row" }, lead, h("span", names.at(-1))),
      columns.map((column) => h("td", mark(cells.get(column)))),
    );
  };
  const [body, more] = paged(h("tbody"), rows, row, 100);
  const drawn = h("table.printed", h("thead", Array.from({ length: levels }, headRow)), body);
  return [h("div.scroller.sheet-of-cells", drawn), more];
}

/** How many claims stand in each way, with each reason apart. It is also the key to their signs. */
function tally(claims) {
  const inRun = (claim) => fateOf(claim).lost && `${fateOf(claim).lost} in this run`;
  const alike = [...grouped(claims.map((claim) => [inRun(claim) || standingText(claim), claim]))];
  const order = Object.keys(data.words.standing);
  alike.sort(([, [one]], [, [other]]) => order.indexOf(one.standing) - order.indexOf(other.standing));
  const key = ([text, [first, ...others]]) => {
    const words = `${others.length + 1} ${text}`;
    if (inRun(first)) return badge(fateOf(first).lost, words);
    return h(`span.badge.${first.standing}.${first.waiver?.reason ?? ""}`, standingSign(first), words);
  };
  return h("span.legend", alike.map(key));
}

function tableSection(name, claims) {
  const stacked = claims.some(({ labels }) => labels[1].at(-1) === "number\u00a02");
  const note =
    "Some cells hold several numbers under one heading. They are in the paper's order, and its caption says what each is.";
  return section(
    [heading(name), tally(claims)],
    doubtsAbout(name),
    stacked && h("p.note", note),
    blocksOf(claims).map(paperTable),
  );
}

function claimChips(claims) {
  const text = (claim) => claim.printed ?? (claim.kind === "point" && figure(claim.value));
  const chip = (claim) =>
    claimMark(claim, text(claim) ? [text(claim), h("span.quiet", ` ${claim.id}`)] : heading(claim.id));
  return paged(h("div.chips"), claims, chip, 60);
}

/** The arithmetic of the two shares, and the meaning of every mark that this paper's claims have. */
function sharesSection() {
  const row = (group) => {
    const counted = countedIn(group);
    const share = (number) => (counted ? percent(number / counted) : "–");
    const { id, covered = 0, held = 0, excused = 0 } = group;
    return [heading(id), ...[counted, covered, held, excused].map(String), share(covered), share(covered + held)];
  };
  const heads = ["Of", "Results#", "Covered#", "Held#", "Left out#", "Reproduced#", "Checked#"];
  const used = (topic, words) => [...new Set(words)].filter(Boolean).map((word) => [word, meaningOf(topic, word)]);
  const meanings = [
    ...used(
      "standing",
      data.claims.map((claim) => claim.standing),
    ),
    ...used("reason", data.claims.map(reasonOf)),
    ...used(
      "status",
      data.claims.map((claim) => fateOf(claim).lost),
    ),
  ];
  const { coverage, checked, groups } = data.shares ?? {};
  return section(
    "How the results are counted",
    groups?.length > 0 && [
      h(
        "p",
        `${percent(coverage)} are reproduced and ${percent(checked)} checked. Each is the mean of its column, `,
        "so every table counts alike. Claims that a curator added can only lower it.",
      ),
      table(heads, groups, row, 12),
    ],
    h("div.glossary", definitions(meanings)),
  );
}

/** Draw as much of a paged list as it takes for `find` to succeed. */
function drawnUntil(within, find) {
  for (let more; !find() && (more = within.querySelector(".more:not([hidden])"));)
    more.dispatchEvent(new Event("more"));
  return find();
}

function bringIntoView(mark) {
  const box = () => mark.getBoundingClientRect();
  if (mark.contains(document.elementFromPoint(box().x + box().width / 2, box().y + box().height / 2))) return;
  mark.scrollIntoView({ block: "center", inline: "end" });
  // A table goes to the top, so that its heads show too. On a narrow screen the details cover the lower half.
  const top = (mark.closest(".sheet-of-cells") ?? mark).getBoundingClientRect().top;
  scrollBy(0, top - (innerWidth < 960 ? 44 : 0.2 * innerHeight));
}

function paperPanel() {
  if (!data.claims.length) return { content: h("p.empty", "This graph's ledger has no claims.") };
  const partOf = (claim) =>
    claim.labels ? `table ${groupOf(claim)}` : claim.kind === "point" ? `plot ${groupOf(claim)}` : claim.kind;
  const rank = (claim) => (claim.labels ? 0 : claim.kind === "point" ? 1 : 2);
  const parts = grouped(data.claims.toSorted((a, b) => rank(a) - rank(b)).map((claim) => [partOf(claim), claim]));
  const drawn = new Map();
  function draw([key, claims]) {
    const [first] = claims;
    const plots = first.kind === "point" ? data.plots.filter((each) => each.figure === groupOf(first)) : [];
    const title = first.kind === "point" ? heading(groupOf(first)) : (OTHER_CLAIMS[first.kind] ?? first.kind);
    const made = first.labels
      ? tableSection(groupOf(first), claims)
      : section(
          [title, tally(claims)],
          plots.map((each) => curvePlot(each, plotWidth(560))),
          claimChips(claims),
        );
    return drawn.set(key, made).get(key);
  }
  const [all, more] = paged(h("div"), [...parts], draw, 40);
  function markOf(claim) {
    while (!drawn.has(partOf(claim))) more.dispatchEvent(new Event("more"));
    const part = drawn.get(partOf(claim));
    return drawnUntil(part, () => part.querySelector(`[data-claim="${CSS.escape(claim.id)}"]`));
  }
  return {
    content: [sharesSection(), all, more],
    update({ scroll }) {
      const { claim, task } = selected;
      const own = claim && markOf(claim);
      const chosen = new Set(claim ? [claim.id] : (task?.targets ?? []).map((target) => target.claim));
      for (const mark of all.querySelectorAll(".claim"))
        mark.classList.toggle("chosen", chosen.has(mark.dataset.claim));
      if (scroll && own) bringIntoView(own);
    },
  };
}
