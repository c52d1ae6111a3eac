// Puts the core's HTML on the page, and looks after focus, scrolling and the live region.

import { Idiomorph } from "idiomorph";

const root = document.documentElement;
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const resizes = new ResizeObserver(revealLine);

let drawnAttributes = "";
let wantedFocus = "";
/** @type {number | null} */
let wantedScroll = null;
/** @type {string[]} */
const announcements = [];

/** @param {string} id */
export function focusAfterDraw(id) {
  wantedFocus = id;
}

/** @param {number} top */
export function scrollAfterDraw(top) {
  wantedScroll = top;
}

/** @param {string} text */
export function announceAfterDraw(text) {
  announcements.push(text);
}

/**
 * @param {string} html the elements that have changed
 * @param {string} attributes of the root element, as JSON
 */
export function draw(html, attributes) {
  const hadFocus = document.activeElement !== document.body;
  if (attributes !== drawnAttributes) {
    for (const [name, value] of Object.entries(JSON.parse(attributes))) {
      if (value) root.setAttribute(name, value);
      else root.removeAttribute(name);
    }
    drawnAttributes = attributes;
    look.match();
  }
  if (html) morph(html);

  // Focusing and scrolling lay the page out, which the frame is about to do anyway.
  const [focus, top] = [wantedFocus, wantedScroll];
  [wantedFocus, wantedScroll] = ["", null];
  const settle = () => {
    if (top !== null) scrollTo(0, top);
    settleFocus(focus, hadFocus, top !== null);
  };
  if (focus || top !== null) settle();
  else if (html && hadFocus) requestAnimationFrame(settle);
  if (html.includes("data-reveal")) requestAnimationFrame(reveal);

  if (announcements.length) {
    // A new node is announced even when its words are the same as the last one's.
    const line = document.createElement("p");
    line.textContent = announcements.splice(0).join(" ");
    live.replaceChildren(line);
  }
}

/** Scrolls to what the view has marked, where the screen is too small to show everything. */
function reveal() {
  const lines = document.getElementById("lines");
  if (lines) resizes.observe(lines);
  revealLine();
  const marked = document.querySelector("[data-reveal]:not(#lines *)");
  const mark = marked?.textContent;
  if (mark !== revealed) marked?.scrollIntoView({ block: "nearest" });
  revealed = mark;
}

/** @type {string | undefined} */
let revealed;

/** Within the list alone: scrolling the page would take the symbols from under the finger. */
function revealLine() {
  const line = document.querySelector("#lines [data-reveal]");
  if (!line?.parentElement) return;
  const [inner, outer] = [line, line.parentElement].map((one) => one.getBoundingClientRect());
  const by = Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top);
  if (by) line.parentElement.scrollTop += Math.ceil(by);
}

/**
 * Most events leave most nodes as they were, and comparing is far cheaper than morphing.
 * @param {Node} old
 * @param {Node} fresh An empty `data-same` element stands for the one of its id, unchanged.
 */
function differ(old, fresh) {
  if (!(fresh instanceof Element && fresh.hasAttribute("data-same")))
    return !old.isEqualNode(fresh);
  // To keep the focus, Idiomorph may offer a look-alike in its place.
  const same = /** @type {Element} */ (document.getElementById(fresh.id));
  if (same !== old) {
    for (const { name, value } of same.attributes) fresh.setAttribute(name, value);
    fresh.removeAttribute("data-same");
    fresh.append(...same.cloneNode(true).childNodes);
  }
  return same !== old;
}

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
 * @param {string} id of the element that should have it, if one should
 * @param {boolean} hadFocus
 * @param {boolean} preventScroll
 */
function settleFocus(id, hadFocus, preventScroll) {
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const isGone = active === document.body || active.matches(":disabled, [hidden] *");
  const wanted = id && document.querySelector(`#${CSS.escape(id)}:not(:disabled, [hidden] *)`);
  const home =
    (id || (hadFocus && isGone)) && document.querySelector("[data-home]:not([hidden] *)");
  if (wanted || home) inbox.focus(/** @type {HTMLElement} */ (wanted || home), preventScroll);
  if (wanted && !preventScroll && wanted.matches("h3")) wanted.scrollIntoView();
}
