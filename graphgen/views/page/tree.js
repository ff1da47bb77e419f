// The tree, with its search and folding. Only the rows near the screen are made, so its size does not matter.

const ROWS_DRAWN_WHOLE = 250;

function searchText(task) {
  const { check, result } = task;
  const words = [task.id, task.title, task.details, task.source, ...(task.claims ?? []), result?.status];
  words.push(...(task.targets ?? []).map((target) => target.claim), check?.kind, check?.call, check?.symbol);
  return [...words, !task.leaves && task.category].filter(Boolean).join("\n").toLowerCase();
}

/** As many levels as fit a screen or two, and the way to the costliest failures. */
function firstOpen() {
  const open = new Set();
  let rows = roots.length;
  for (let level = roots; level.length; level = level.flatMap((task) => task.children)) {
    rows += total(level.map((task) => task.children.length));
    if (rows > 60 && level.length > 1) break;
    level.forEach((task) => open.add(task));
  }
  const dearest = (run?.costs ?? [])
    .slice(0, 3)
    .map((cost) => byId.get(cost.task))
    .filter(Boolean);
  for (const task of dearest.flatMap(ancestors)) open.add(task);
  return open;
}

function treeRow(task, { open, heaviest, byStatus, dim }) {
  const marks = findingsOf.get(task.id) ?? [];
  const severity = marks.some((finding) => finding.severity === "error") ? "error" : "warning";
  const origin = task.source?.split("#")[0];
  const change = changeOf.get(task.id);
  return h(
    `div.row.${task.leaves ? "group" : "leaf"}.${dim ? "dim" : ""}`,
    {
      id: `row-${task.index}`,
      role: "treeitem",
      "data-index": task.index,
      "aria-level": task.level,
      "aria-selected": task === selected.task,
      "aria-expanded": task.children.length ? open : null,
    },
    h("span.indent", { style: { width: `${Math.min(task.level - 1, innerWidth <= 700 ? 3 : 12) * 16}px` } }),
    h("span.twisty", { "aria-hidden": true }),
    h("span.title", { title: task.title }, task.title || task.id),
    task.leaves && h("span.size", { title: count(task.leaves, "task") }, task.leaves.toLocaleString("en")),
    origin &&
      origin !== task.group?.source?.split("#")[0] &&
      h("span.origin", { title: task.source }, `from ${origin}`),
    marks.length > 0 && h(`span.flag.is-${severity}`, "⚑ ", h("span", count(marks.length, "finding"))),
    change && change.change !== "reweighted" && h("span.origin", change.change ?? `was ${change.before ?? "absent"}`),
    h(
      "span.kind",
      task.category !== "mixed" && task.category !== "none" && h(`span.key.${task.category}`, task.category),
    ),
    run && h("span.state", outcome(task)),
    stack(makeUp([task], byStatus), heaviest),
    h("span.share", task.unscored ? "–" : percent(task.effective_weight)),
  );
}

function makeTree() {
  const long = innerWidth <= 700 || tasks.filter((task) => task.title.length > 80).length > tasks.length / 3;
  const element = h(`div.tree.${long ? "tall" : ""}`, { role: "tree", tabindex: 0, "aria-label": "Tasks" });
  const sheet = element.appendChild(h("div.sheet", { role: "none" }));
  const height = long ? 48 : 34;
  const heaviest = roots.reduce((most, task) => Math.max(most, task.effective_weight), 1e-12);
  const usual = firstOpen();
  let [open, rows, matches, kept, byStatus, drawn] = [usual, [], null, null, Boolean(run), null];

  function layOut() {
    rows = [];
    const visit = (task) => {
      if (kept && !kept.has(task)) return;
      rows.push(task);
      if (open.has(task)) task.children.forEach(visit);
    };
    roots.forEach(visit);
    element.style.height = `${rows.length * height}px`;
    draw(true);
  }

  function draw(anew) {
    const top = Math.floor(-element.getBoundingClientRect().top / height / 10) * 10;
    const whole = rows.length <= ROWS_DRAWN_WHOLE;
    const first = whole ? 0 : Math.max(0, top - 20);
    const last = whole ? rows.length : Math.max(0, top) + 30 + Math.ceil(innerHeight / height);
    if (!anew && drawn === `${first} ${last}`) return;
    drawn = `${first} ${last}`;
    sheet.style.top = `${first * height}px`;
    const look = (task) => ({ open: open.has(task), heaviest, byStatus, dim: matches && !matches.has(task) });
    fill(
      sheet,
      rows.slice(first, last).map((task) => treeRow(task, look(task))),
    );
    const active = sheet.querySelector("[aria-selected=true]");
    active
      ? element.setAttribute("aria-activedescendant", active.id)
      : element.removeAttribute("aria-activedescendant");
  }

  function fold(task, opened = !open.has(task)) {
    opened ? open.add(task) : open.delete(task);
    layOut();
  }

  /** Keep the tasks that hold every word, the groups above them, and (folded) what is under them. */
  function search(words) {
    [matches, kept, open] = words.length ? [new Set(), new Set(), new Set()] : [null, null, usual];
    const inside = new Set();
    for (const task of words.length ? tasks : []) {
      task.text ??= searchText(task);
      const found = words.every((word) => task.text.includes(word));
      if (found || inside.has(task.group)) [inside, kept].forEach((set) => set.add(task));
      if (!found) continue;
      matches.add(task);
      for (let group = task.group; group && !open.has(group); group = group.group) kept.add(group) && open.add(group);
    }
    layOut();
    return matches;
  }

  function reveal(task, scroll) {
    if (task) ancestors(task).forEach((group) => open.add(group));
    layOut();
    if (!scroll || !rows.includes(task)) return;
    const top = element.getBoundingClientRect().top + rows.indexOf(task) * height;
    // On a narrow screen the details cover the lower half.
    const floor = (innerWidth < 960 ? 0.45 * innerHeight : innerHeight) - height - 12;
    scrollBy(0, top < 60 ? top - 60 : Math.max(0, top - floor));
    draw();
  }

  element.addEventListener("click", (event) => {
    const task = tasks[event.target.closest(".row")?.dataset.index];
    if (!task) return;
    if (event.target.closest(".twisty") && task.children.length) return fold(task);
    if (task.children.length) fold(task, task !== selected.task || !open.has(task));
    select({ task }, { scroll: false });
  });

  element.addEventListener("keydown", (event) => {
    const at = rows.indexOf(selected.task);
    const task = rows[at];
    const move = (to) => to && select({ task: to }, { replace: true });
    const step = (by) => move(rows[Math.max(0, Math.min(rows.length - 1, at + by))]);
    const keys = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageDown: () => step(15),
      PageUp: () => step(-15),
      Home: () => step(-Infinity),
      End: () => step(Infinity),
      ArrowRight: () => task?.children.length && (open.has(task) ? step(1) : fold(task, true)),
      ArrowLeft: () => (task?.children.length && open.has(task) ? fold(task, false) : move(task?.group)),
      " ": () => task && fold(task),
      Enter: () => {
        select({ closed: false }, { scroll: false });
        document.getElementById("details").focus();
      },
    };
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });

  for (const name of ["scroll", "resize"]) addEventListener(name, () => element.offsetParent && draw());

  return {
    element,
    search,
    reveal,
    has: (task) => !kept || kept.has(task),
    colour(status) {
      byStatus = status;
      draw(true);
    },
    foldAll(opened) {
      open.clear();
      if (opened) tasks.forEach((task) => open.add(task));
      layOut();
    },
  };
}
