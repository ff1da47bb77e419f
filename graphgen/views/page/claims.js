// A claim: its mark in the Paper tab, and its details.

/** So that kinds of waiver differ by more than colour. */
const WAIVER_LETTERS = {
  "not-reproduced": "R",
  "over-budget": "B",
  "needs-outside-data": "D",
  "input-data": "I",
  quoted: "Q",
  "machine-dependent": "M",
};

/** "table2" as "Table 2". */
function heading(id) {
  return id.replace(
    /^(table|figure|equation|algorithm)-?([a-z]?\d.*)/,
    (_, word, number) => `${word[0].toUpperCase()}${word.slice(1)} ${number.toUpperCase()}`,
  );
}

function groupOf(claim) {
  return claim.id.split("/")[0];
}

function reasonOf(claim) {
  return claim.waiver?.reason ?? claim.why;
}

function standingText(claim) {
  return [claim.standing, reasonOf(claim)].filter(Boolean).join(": ");
}

function standingSign(claim, sign = SIGNS[claim.standing]) {
  const letter = WAIVER_LETTERS[claim.waiver?.reason];
  return h("span.sign", { role: "img", "aria-label": standingText(claim), "data-letter": letter }, sign);
}

/** How the run did on a claim: the number to show, and the status that lost it, if one did. */
function fateOf(claim) {
  const measured = measuredFor.get(claim.id) ?? [];
  const shown = measured.find((each) => !each.matches) ?? measured.find(isValue) ?? measured[0];
  const lost = claim.tasks.map((id) => byId.get(id)?.result?.status).find((status) => status && status !== "passed");
  const wrong = shown && !shown.matches;
  // A task may fail on another of its numbers, which says nothing against this one.
  return { shown, wrong, lost: wrong ? "failed" : shown && lost === "failed" ? null : lost };
}

function isValue({ field }) {
  return field === "value" || field === "fraction";
}

function claimMark(claim, text) {
  const { shown, wrong, lost } = fateOf(claim);
  const digits = Math.max(4, String(claim.value).replace(/^[-0.]+|\.|e.*/g, "").length + 1);
  const got = shown && `got ${figure(shown.obtained, digits)} ${wrong ? SIGNS.failed : lost ? "" : SIGNS.passed}`;
  const unearned = lost === "unearned";
  const meaning = lost ? `${lost}. ${data.words.status[lost]}` : standingText(claim);
  return h(
    `a.claim.${unearned ? lost : claim.standing}.${claim.waiver?.reason ?? ""}.${lost && !unearned ? "lost" : ""}`,
    { href: address({ tab: "paper", claim: claim.id }), title: `${claim.id}\n${meaning}`, "data-claim": claim.id },
    unearned ? h("span.sign", { "aria-hidden": true }, SIGNS.unearned) : standingSign(claim),
    text,
    got && h(`small.${wrong ? "failed" : ""}`, got),
    lost && !wrong && h(`small.${lost}`, unearned ? lost : `${SIGNS[lost]} ${lost}`),
  );
}

/** In a run that lost the claim, that comes first, and the graph's own word for it second. */
function claimState(claim) {
  const { lost } = fateOf(claim);
  const [state, meaning] = lost
    ? [lost, data.words.status[lost]]
    : [claim.standing, data.words.standing[claim.standing]];
  return h(
    `div.result.${state}`,
    h("p", badge(state, lost ? `${lost} in this run` : standingText(claim))),
    h("p", meaning),
    lost && h("p.quiet", `In the graph: ${data.words.standing[claim.standing]}`),
    reasonOf(claim) && h("p", meaningOf("reason", reasonOf(claim))),
  );
}

function claimDetails(claim) {
  const { position = {}, waiver, labels } = claim;
  const place = [position.file, position.page && `page ${position.page}`, position.line && `line ${position.line}`];
  const cells = (each) => [[gotText(each), !isValue(each) && h("small", each.field)], targetText(each), gauge(each)];
  const about = findings.filter((finding) => finding.claims?.includes(claim.id));
  const point = claim.kind === "point";
  return [
    h("p.eyebrow", `# ${claim.id}`),
    h("h2.text", claim.printed ?? (point ? figure(claim.value) : heading(claim.id))),
    claimState(claim),
    doubtsAbout(groupOf(claim)),
    definitions([
      ["Kind", `${claim.kind}${claim.part === "appendix" ? ", in the appendix" : ""}`],
      ["Row", labels?.[0].join(" › ")],
      ["Column", labels?.[1].join(" › ")],
      ["Curve", point && `${claim.row?.join(" ") ?? ""} at ${figure(claim.x)}`],
      ["Position", place.filter(Boolean).join(", ")],
      ["Repeats", claim.same_as && claimLink(claim.same_as)],
    ]),
    section(
      "Waiver",
      waiver && definitions([["Obtained", waiver.obtained !== null && figure(waiver.obtained)]]),
      waiver?.note && h("p.text", waiver.note),
    ),
    section("In this run", table(["Got#", "Target#", "Band"], measuredFor.get(claim.id) ?? [], cells)),
    section("Checked by", list(claim.tasks, taskLink)),
    section(
      "Findings",
      list(about, (finding) => findingCard(finding, claim.id), 3),
    ),
  ];
}

function doubtsAbout(group) {
  const found = data.doubtful.find((each) => each.id === group);
  return found && h("p.caveat", h("b", "This table may have been misread: "), `${found.doubts.join("; ")}.`);
}
