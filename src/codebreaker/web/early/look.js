// Picks the language, the theme and the prerendered board, so that the first paint is right.

const look = (() => {
  const root = document.documentElement;
  const templates = [...document.querySelectorAll("template")].filter(({ lang }) => lang);
  const bars = [...document.querySelectorAll("meta")].filter(({ name }) => name === "theme-color");
  const [light, dark] = bars.map(({ content }) => content);
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=manifest]"));

  /**
   * The core reads these again, and reports what is wrong.
   * @param {() => string | null} text
   * @returns {any}
   */
  function parsed(text) {
    try {
      return JSON.parse(text() ?? "null");
    } catch {
      return {};
    }
  }

  const stored = (/** @type {string} */ key) =>
    parsed(() => localStorage.getItem(`codebreaker:${key}`));

  /** @param {unknown[]} tags A whole tag is matched first, so that pt-BR is not taken for pt. */
  function firstKnown(tags) {
    const wanted = tags.flatMap((tag) => (typeof tag === "string" ? [tag, tag.split("-")[0]] : []));
    const named = (/** @type {string} */ tag) =>
      templates.find(({ lang }) => lang.toLowerCase() === tag.toLowerCase());
    return wanted.map(named).find(Boolean)?.lang;
  }

  /** What lies outside the page follows its theme and language. */
  function match() {
    const chosen = { light, dark }[String(root.dataset.theme)];
    [bars[0].content, bars[1].content] = [chosen ?? light, chosen ?? dark];
    const name = templates.find(({ lang }) => lang === root.lang)?.dataset.manifest;
    const own = (location.pathname.endsWith("/index.html") ? "index." : "") + name;
    if (manifest.getAttribute("href") !== own) manifest.href = own;
  }

  const settings = stored("settings");
  const language = firstKnown([...navigator.languages]) ?? root.lang;
  root.lang = firstKnown([settings?.language]) ?? language;
  if (["light", "dark"].includes(settings?.theme)) root.dataset.theme = settings.theme;
  match();

  // Only a first visit is painted ahead. Any other may open on Home, or on a game in progress.
  const isFirstVisit = !(location.hash || history.state || stored("place"));
  root.toggleAttribute("data-waiting", !isFirstVisit || Boolean(stored("game:classic")));
  const { content, dataset } = templates.find(({ lang }) => lang === root.lang) ?? templates[0];
  if (content.hasChildNodes()) document.getElementById("app")?.replaceWith(content);
  const preload = { rel: "preload", as: "fetch", crossOrigin: "", href: dataset.words };
  if (preload.href) document.head.append(Object.assign(document.createElement("link"), preload));

  return { language, match, isFirstVisit, hasShortcuts: settings?.shortcuts !== false };
})();
