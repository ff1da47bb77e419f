// Light or dark: as the system is, until the reader chooses. The choice holds on every page.

function offerThemes() {
  const button = document.getElementById("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const dark = () => (style.colorScheme ? style.colorScheme === "dark" : system.matches);

  /** A browser may refuse a page its storage. */
  function stored(chosen) {
    try {
      if (chosen) localStorage.setItem("graphgen-theme", chosen);
      return localStorage.getItem("graphgen-theme");
    } catch {
      return chosen;
    }
  }

  function apply(chosen) {
    style.colorScheme = stored(chosen) ?? style.colorScheme;
    button.textContent = dark() ? "Light" : "Dark";
  }

  // Firefox gives each local file a storage of its own, so a link to another carries the choice along.
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a");
    const local = link?.protocol === "file:" && link.pathname.endsWith(".html") && link.pathname !== location.pathname;
    if (local && style.colorScheme) link.search = `?theme=${style.colorScheme}`;
  });
  const carried = location.search.match(/^\?theme=(light|dark)$/)?.[1];
  if (carried) history.replaceState(null, "", location.pathname + location.hash);

  button.addEventListener("click", () => apply(dark() ? "light" : "dark"));
  system.addEventListener("change", () => apply());
  for (const name of ["pageshow", "storage"]) addEventListener(name, () => apply());
  apply(carried);
}

offerThemes();
