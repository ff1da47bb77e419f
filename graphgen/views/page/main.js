// Start the page, and keep the tabs, the details and the address in step.

const TABS = [
  { name: "tasks", label: "Tasks", make: tasksPanel },
  run && { name: "run", label: "Run", make: runPanel },
  changes && { name: "changes", label: "Changes", make: changesPanel, number: changeCount() },
  { name: "dependencies", label: "Dependencies", make: dependenciesPanel },
  { name: "paper", label: "Paper", make: paperPanel },
  { name: "audit", label: "Audit", make: auditPanel, number: findings.length },
].filter(Boolean);

/** Change the selection. A panel is made when it is first shown. */
function select(change, { replace = false, scroll = true } = {}) {
  const anew = "task" in change || "claim" in change;
  Object.assign(selected, anew ? { task: null, claim: null, closed: false } : {}, change);
  if (anew) document.getElementById("lost").hidden = true;
  const here = address({ tab: selected.tab.name, task: selected.task?.id, claim: selected.claim?.id });
  if (here !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", here);
  for (const tab of TABS) {
    tab.panel.hidden = tab !== selected.tab;
    tab.button.setAttribute("aria-selected", tab === selected.tab);
    tab.button.tabIndex = tab === selected.tab ? 0 : -1;
  }
  const { tab } = selected;
  if (!tab.made) fill(tab.panel, (tab.made = tab.make(tab.panel)).content);
  drawDetails();
  tab.made.update?.({ scroll });
}

/** An address without a tab keeps the one that is open, unless it names a claim. */
function followAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const [task, claim] = [byId.get(parts.get("task")) ?? null, claimById.get(parts.get("claim")) ?? null];
  const named = (name) => TABS.find((tab) => tab.name === name);
  const tab =
    named(parts.get("tab")) ??
    (claim && named("paper")) ??
    selected.tab ??
    named(changes && !task ? "changes" : "tasks");
  select({ tab, task, claim }, { replace: true });
  if (parts.get("task") && !task) sayUnknown("task", parts.get("task"));
  else if (parts.get("claim") && !claim) sayUnknown("claim", parts.get("claim"));
}

function sayUnknown(kind, id) {
  const { subtree, depth } = data.view;
  const partial = kind === "task" && (subtree || depth || run?.level === "open");
  const why = partial
    ? "This page shows only a part of the graph."
    : "The link may be to another version of the graph.";
  const notice = fill(document.getElementById("lost"), `There is no ${kind} "${id}" on this page. ${why}`);
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
}

let beforeDetails = null;

function closeDetails() {
  const inside = document.getElementById("details").contains(document.activeElement);
  select({ closed: true }, { scroll: false });
  if (inside) (beforeDetails?.isConnected ? beforeDetails : selected.tab.button).focus({ preventScroll: true });
}

function drawTabs() {
  TABS.forEach((tab, index) => {
    const onkeydown = (event) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
      if (!step || event.altKey) return;
      const next = TABS.at((index + step) % TABS.length);
      select({ tab: next }, { scroll: false });
      next.button.focus();
    };
    const onclick = () => select({ tab }, { scroll: false });
    const attributes = {
      id: `tab-${tab.name}`,
      type: "button",
      role: "tab",
      "aria-controls": `panel-${tab.name}`,
      onclick,
      onkeydown,
    };
    tab.button = h("button", attributes, tab.label, tab.number > 0 && h("span.size", tab.number.toLocaleString("en")));
    tab.panel = h("div", { id: `panel-${tab.name}`, role: "tabpanel", "aria-labelledby": `tab-${tab.name}` });
  });
  fill(
    document.getElementById("tabs"),
    TABS.map((tab) => tab.button),
  );
  fill(
    document.getElementById("panels"),
    TABS.map((tab) => tab.panel),
  );
}

function onKey(event) {
  const typing = event.target.matches?.("input, select");
  if (event.key === "Escape" && !typing) closeDetails();
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  select({ tab: TABS[0] }, { scroll: false });
  document.getElementById("search").focus();
}

document.querySelector("main").addEventListener("focusin", (event) => (beforeDetails = event.target));
// Someone who follows a link with the keyboard would otherwise have to tab past the rest of the panel to read it.
document.getElementById("panels").addEventListener("click", (event) => {
  if (event.detail === 0 && event.target.closest("a"))
    setTimeout(() => document.getElementById("details").focus({ preventScroll: true }));
});
// A link to what is selected already changes no address, and should still open its details.
addEventListener("click", (event) => event.target.closest?.("a")?.href === location.href && followAddress());
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
drawSummary();
drawTabs();
followAddress();
