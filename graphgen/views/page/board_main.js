// Start the leaderboard, and draw the view that the address asks for.

const VIEWS = new Map([
  ["ranking", ["Ranking", rankingView]],
  ["compare", ["Compare", compareView]],
  ["graphs", ["By graph", graphsView]],
  ["tasks", ["By task", tasksView]],
  ["jobs", ["Jobs", jobsView]],
]);

function drawView() {
  const current = VIEWS.has(asked().view) ? asked().view : "ranking";
  const focused = document.activeElement?.id;
  const link = ([view, [label]]) =>
    h("a", { id: `view-${view}`, href: address({ view }), "aria-current": view === current }, label);
  fill(document.getElementById("tabs"), [...VIEWS].map(link));
  fill(document.getElementById("panels"), VIEWS.get(current)[1](asked()));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

addEventListener("hashchange", () => {
  drawView();
  scrollTo(0, 0);
});
drawView();
