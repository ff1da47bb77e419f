// A task's numbers: what was obtained, beside the paper's number or the reference's, and the band between.

const measurements = tasks.flatMap((task) => {
  const fieldOf = new Map((task.targets ?? []).map((target) => [`${target.name} ${target.claim}`, target.field]));
  const field = (each) => fieldOf.get(`${each.name} ${each.claim}`) ?? "value";
  return (task.result?.measurements ?? []).map((each) => ({ ...each, task, field: field(each) }));
});
const measuredFor = grouped(measurements.filter((each) => each.claim).map((each) => [each.claim, each]));
const measuredBy = grouped(measurements.map((each) => [each.task, each]));

function worstFirst(numbers) {
  return [...numbers].sort((a, b) => Boolean(a.matches) - Boolean(b.matches));
}

/** Where a number fell: the band is the middle third, and what is off the scale is an arrow at its end. */
function gauge({ obtained, reported, band, matches, bound, task }) {
  const state = !matches ? "failed" : task.result.status === "unearned" ? "unearned" : "passed";
  const near = state === "unearned" ? "matches, but unearned" : bound ? "meets the bound" : "within the band";
  if (bound || ![obtained, reported, band].every((number) => typeof number === "number"))
    return badge(state, matches ? near : "misses");
  const off = obtained === reported ? 0 : (obtained - reported) / band;
  const mark = Math.abs(off) <= 3 ? (state === "passed" ? "●" : SIGNS[state]) : off < 0 ? "◀" : "▶";
  const left = `${50 + (Math.max(-3, Math.min(3, off)) * 50) / 3}%`;
  const label = matches ? near : `${figure(Math.abs(off), 2)} times as far as the band allows`;
  const attributes = { role: "img", "aria-label": label, title: label };
  return h(`span.gauge.${state === "unearned" ? state : ""}`, attributes, h(`i.${state}`, { style: { left } }, mark));
}

function gotText({ obtained, full }) {
  return [figure(obtained), full && h("small", "at the full setting")];
}

function targetText({ reported, band, bound, against }) {
  const held = against === "reference";
  if (reported === undefined) return held ? h("span.quiet", "the reference's") : "–";
  if (bound)
    return [
      `${bound === "lower" ? "≥" : "≤"} ${figure(reported, 10)}`,
      band > 1e-9 * Math.abs(reported) && h("small", `give or take ${figure(band, 3)}`),
    ];
  return [figure(reported, 10), h("span.quiet", ` ± ${figure(band ?? 0, 3)}`), held && h("small", "the reference's")];
}

/** What all these numbers were run with, and a function that gives the rest of one's setting. */
function splitSettings(numbers) {
  const pairs = (each) => Object.entries(each.point ?? {}).filter(([key]) => !key.startsWith("_"));
  const everywhere = ([key, value]) => numbers.every((each) => typed(each.point?.[key]) === typed(value));
  const shared = Object.fromEntries(pairs(numbers[0]).filter(everywhere));
  const own = (each) => typed(Object.fromEntries(pairs(each).filter(([key]) => !Object.hasOwn(shared, key))));
  return [typed(shared), own];
}

/** Each setting is said once: above all the numbers, or above those that have it. */
function numbersOf(task) {
  const measured = measuredBy.get(task);
  const numbers = measured ? worstFirst(measured) : (task.targets ?? []);
  if (!numbers.length) return null;
  const [shared, own] = splitSettings(numbers);
  const name = (each) => (each.claim ? claimLink(each.claim, each.name) : each.name);
  const aimed = numbers.some((each) => each.reported !== undefined || each.claim);
  const columns = [
    ["Number", name],
    measured && ["Got#", gotText],
    aimed && ["Target#", targetText],
    measured && aimed && ["Band", gauge],
  ].filter(Boolean);
  const atSetting = ([setting, some]) =>
    h(
      "div",
      setting && h("p.setting", setting),
      table(
        columns.map(([title]) => title),
        some,
        (each) => columns.map(([, cell]) => cell(each)),
        8,
      ),
    );
  const settings = [...grouped(numbers.map((each) => [own(each), each]))];
  return [shared && h("p.setting", `All at ${shared}`), paged(h("div"), settings, atSetting, 3)];
}
