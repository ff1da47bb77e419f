// The Audit tab: the findings, the balance of the categories, and what each gate said.

function outOfBand({ share, band }) {
  return Boolean(band) && (share < band[0] - 1e-9 || share > band[1] + 1e-9);
}

function balanceRow(row) {
  const { category, share, band } = row;
  const across = (from, to) => ({ style: { left: `${100 * from}%`, width: `${100 * (to - from)}%` } });
  const verdict = outOfBand(row)
    ? badge("failed", share < band[0] ? "too light" : "too heavy")
    : badge("passed", "within");
  return [
    h(`span.key.${category}`, category),
    percent(share),
    h(
      "span.band",
      { "aria-hidden": true },
      band && h("i.allowed", across(...band)),
      h(`i.share.${category}`, across(0, share)),
    ),
    band ? `${percent(band[0])} to ${percent(band[1])}` : "–",
    band && verdict,
  ];
}

function auditPanel() {
  const cards = h("div");
  const gates = [...grouped(findings.map((finding) => [finding.gate, finding]))];
  const choice = h(
    "select",
    { onchange: draw },
    h("option", "every gate"),
    gates.map(([name, own]) => h("option", `${name} (${own.length})`)),
  );
  function draw() {
    fill(cards, paged(h("div"), gates[choice.selectedIndex - 1]?.[1] ?? findings, findingCard, 5));
  }
  draw();
  const glance = (gate) => h("span", { title: `${gate.status}. ${gate.purpose ?? ""}` }, badge(gate.status, gate.name));
  const filter = gates.length > 1 && h("label.quiet", "From ", choice);
  const gateRow = (gate) => [
    [h("code", gate.name), h("small", gate.purpose)],
    badge(gate.status),
    gate.note && h("span.text.quiet", gate.note),
  ];
  return {
    content: [
      audit?.verdict === "incomplete" &&
        audit.gates.some((gate) => gate.note === "left out") &&
        h(
          "p.notice",
          "Some gates were left out. To show a full audit, save it with ",
          h("code", "graphgen audit --format json"),
          " and export with ",
          h("code", "--audit FILE"),
          ".",
        ),
      audit &&
        section(
          ["Verdict", badge(audit.verdict)],
          h(
            "p",
            data.words.verdict[audit.verdict],
            ` Its fidelity is ${data.fidelity}: `,
            data.words.fidelity[data.fidelity],
          ),
          h("p.quiet", "A gate is an automatic check of the graph, which uses no model. Warnings never reject it."),
          h("p.bar", { "aria-hidden": true }, audit.gates.map(glance)),
        ),
      audit &&
        section(["Findings", filter], findings.length ? cards : h("p.empty", "The gates that ran found nothing.")),
      trialsSection(),
      section(
        "Category balance",
        table(["Category", "Share#", "Against its band", "Band#", ""], data.balance, balanceRow),
      ),
      audit &&
        section(
          ["Gates", h("span.quiet", `policy: ${audit.policy}`)],
          table(["Gate", "Result", "Note"], audit.gates, gateRow),
        ),
    ],
  };
}
