// Draws symbols in the first row until the core is running, which then gets the same inputs.

const drawEarly = (() => {
  // After an input that only the core understands, where a symbol goes is no longer known here.
  let isLost = document.documentElement.hasAttribute("data-waiting");

  /** @param {Protocol.Key | Protocol.Press} event */
  function actionOf(event) {
    if (event.type === "press") return event.action;
    if (event.modified || event.key === "Shift") return "";
    if (event.key === "Backspace") return "erase";
    return look.hasShortcuts ? `symbol ${event.key}` : "unknown";
  }

  /** @param {Protocol.Key | Protocol.Press} event */
  return (event) => {
    const action = actionOf(event);
    const key = /^symbol \d$/.test(action) && document.getElementById(action.replace(" ", "-"));
    isLost ||= Boolean(action && !key && action !== "erase");
    const row = /** @type {HTMLElement} */ (document.querySelector("[data-testid=draft]"));
    if (isLost || !action) return;
    const cells = [...row.querySelectorAll(".cell")];
    const typed = String(row.dataset.code).replaceAll(".", "");
    const code = key ? (typed + action.at(-1)).slice(0, cells.length) : typed.slice(0, -1);
    if (key) cells[typed.length]?.append(...key.cloneNode(true).childNodes);
    else cells[code.length].replaceChildren();
    for (const [at, cell] of cells.entries()) cell.classList.toggle("upcoming", at === code.length);
    row.dataset.code = code.padEnd(cells.length, ".");
  };
})();
