// Puts the core's HTML on the page, and looks after focus, scrolling and the live region.

import { Idiomorph } from "idiomorph";

const root = document.documentElement;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const live = /** @type {HTMLElement} */ (document.getElementById("live"));

let revealed = "";
let wantedFocus = "";
/** @type {string[]} */
const announcements = [];

/** @param {string} id */
export function focusAfterDraw(id) {
  wantedFocus = id;
}

/** @param {string} text */
export function announceAfterDraw(text) {
  announcements.push(text);
}

/**
 * @param {string} html the elements that have changed
 * @param {Record<string, string>} attributes of the root element
 */
export function draw(html, attributes) {
  const hadFocus = document.activeElement !== document.body;
  const isNewPanel = (root.dataset.panel ?? "") !== attributes["data-panel"];
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) root.removeAttribute(name);
    else if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  }
  if (html) morph(html);
  if (isNewPanel) scrollTo(0, 0);
  settleFocus(hadFocus);

  const toReveal = app.querySelector("[data-reveal]");
  const mark = toReveal?.getAttribute("data-reveal") ?? "";
  if (mark !== revealed || isNewPanel) requestAnimationFrame(reveal);
  revealed = mark;

  if (announcements.length) {
    // A new node is announced even when its words are the same as the last one's.
    const line = document.createElement("p");
    line.textContent = announcements.splice(0).join(" ");
    live.replaceChildren(line);
  }
}

/** Scrolls to what the player is working on, where the screen is too small to show everything. */
export function reveal() {
  app.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
}

/**
 * Most events leave most nodes as they were, and comparing is far cheaper than morphing.
 * @param {Node} old
 * @param {Node} fresh
 */
const differ = (old, fresh) => !old.isEqualNode(fresh);

/** @param {string} html */
function morph(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of [...template.content.children]) {
    const old = /** @type {Element} */ (document.getElementById(element.id));
    if (differ(old, element))
      Idiomorph.morph(old, element, { callbacks: { beforeNodeMorphed: differ } });
  }
}

/**
 * If the focused control has gone, the focus moves to the place that the view marks as home.
 * @param {boolean} hadFocus
 */
function settleFocus(hadFocus) {
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const gone = active === document.body || active.matches(":disabled, [hidden] *");
  const inClosedGuide = !gone && !app.contains(active) && !active.offsetParent;
  const wanted = wantedFocus && document.getElementById(wantedFocus);
  const lost = wantedFocus || (hadFocus && (gone || inClosedGuide));
  const home = lost && app.querySelector("[data-home]:not([hidden] *)");
  wantedFocus = "";
  if (wanted || home) inbox.focus(/** @type {HTMLElement} */ (wanted || home));
}
