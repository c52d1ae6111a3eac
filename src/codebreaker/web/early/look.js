// Picks the prerendered screen and the theme, so that the first paint is already the right one.

(() => {
  /**
   * @param {string} name
   * @returns {Record<string, unknown>}
   */
  function stored(name) {
    try {
      return JSON.parse(localStorage.getItem(`codebreaker:${name}`) ?? "") ?? {};
    } catch {
      return {}; // The core reads these again, and reports what is wrong.
    }
  }

  const root = document.documentElement;
  const [settings, place] = [stored("settings"), stored("place")];
  const screens = [...document.querySelectorAll("template")].filter(({ lang }) => lang);
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const isKnown = (/** @type {unknown} */ tag) => screens.some((screen) => screen.lang === tag);
  root.lang = String([settings.language, ...spoken].find(isKnown) ?? root.lang);
  if (settings.theme) root.dataset.theme = String(settings.theme);

  const inLanguage = screens.filter((screen) => screen.lang === root.lang);
  const screen = inLanguage.find(({ dataset }) => dataset.slot === place.slot) ?? inLanguage[0];
  if (screen?.content.hasChildNodes()) {
    document.getElementById("app")?.replaceWith(screen.content);
  }
})();
