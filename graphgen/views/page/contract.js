// A task's contract and its experiment, key by key.

function code(value) {
  return h("code.block", typed(value));
}

function caseText({ args = [], expect }) {
  return code(`(${Array.isArray(args) ? typed(args).slice(1, -1) : typed(args)})\n→ ${typed(expect ?? null, true)}`);
}

function fieldValue(key, value) {
  if (key === "examples" || key === "cases") return list(value, caseText, 3);
  const meaning = key === "why" ? meaningOf("reason", value) : meaningOf("key", key);
  return [code(value), meaning && h("small", meaning)];
}

function fields({ withheld, ...shown }) {
  return [
    definitions(Object.entries(shown).map(([key, value]) => [key, fieldValue(key, value)])),
    withheld && h("p.quiet", `Hidden on this page: ${withheld.join(", ")}.`),
  ];
}

function contractOf(task) {
  const { kind, ...contract } = task.check ?? {};
  if (task.targets?.length) delete contract.expect;
  return section(
    kind ? `Contract: ${kind}` : "Contract",
    kind ? h("p.quiet", data.kinds[kind].split("\n\n")[0]) : h("p.quiet", "It has none, so it cannot pass."),
    fields(contract),
  );
}

function experimentOf(task) {
  const name = task.check?.experiment;
  if (!Object.hasOwn(data.experiments, name)) return null;
  const { details, prose: elements, ...keys } = data.experiments[name];
  return section(`Experiment: ${name}`, prose(details, elements), fields(keys));
}
