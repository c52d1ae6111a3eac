// Puts the core's HTML on the page, and looks after focus, scrolling and the live region.

import { Idiomorph } from "idiomorph";
import { later } from "./tasks.js";

const root = document.documentElement;
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const resizes = new ResizeObserver(showLastLines);
// The stylesheet gives the notes a column of their own at the same size.
export const wide = matchMedia("(min-width: 54rem) and (min-height: 36rem)");

let drawnAttributes = "";
let wantedFocus = "";
/** @type {{focus: string, scroll: number | null, home: boolean} | null} once it has been drawn */
let unsettled = null;
/** @type {(Element | null)[]} */
let observed = [];
let isByKey = false;
/** @type {string | undefined} */
let revealed;
/** @type {number | null} */
let wantedScroll = null;
/** @type {string[]} */
const announcements = [];
/** @type {{id: string, text: string} | null} */
let filling = null;

/** @param {string} id */
export function focusAfterDraw(id, byKey = false) {
  [wantedFocus, isByKey] = [id, byKey];
}

/** @param {number} top */
export function scrollAfterDraw(top) {
  wantedScroll = top;
}

/**
 * For a text that is too long to pass through the core.
 * @param {string} id of a text area
 * @param {string} text
 */
export function fillAfterDraw(id, text) {
  filling = { id, text };
}

/** The field may come several drawings later, and each morph of it would empty it. */
function fill() {
  const field = filling && document.getElementById(filling.id);
  if (filling && field instanceof HTMLTextAreaElement && field.value !== filling.text)
    field.value = filling.text;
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
      // Setting one styles the whole page again, even to the value that it has.
      if (!value) root.removeAttribute(name);
      else if (value !== root.getAttribute(name)) root.setAttribute(name, value);
    }
    drawnAttributes = attributes;
    look.match();
  }
  // Losing the focused element lays the page out, which in the middle of a morph is wasted work.
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (wantedFocus && wantedFocus !== focused.id) focused.blur();
  if (html) morph(html);
  fill();
  watchLines();

  if (
    wantedFocus ||
    wantedScroll !== null ||
    (html && hadFocus && isFocusGone()) ||
    html.includes("data-reveal")
  ) {
    // Focusing and scrolling lay the page out, which is work for a task of its own.
    if (wantedFocus || wantedScroll !== null) later(settle);
    requestAnimationFrame(settle);
    unsettled = {
      focus: wantedFocus || (unsettled?.focus ?? ""),
      scroll: wantedScroll ?? unsettled?.scroll ?? null,
      home: hadFocus || Boolean(unsettled?.home),
    };
    [wantedFocus, wantedScroll] = ["", null];
    // But the next Tab or Enter could come before that task, and find the focus nowhere.
    if ((isByKey || inbox.isTabbing()) && (unsettled.focus || isFocusGone())) settle();
  }

  if (announcements.length) {
    // A new node is announced even when its words are the same as the last one's.
    const line = document.createElement("p");
    line.textContent = announcements.splice(0).join(" ");
    live.replaceChildren(line);
  }
}

function settle() {
  if (!unsettled) return;
  const { focus, scroll, home } = unsettled;
  unsettled = null;
  if (scroll !== null) scrollTo(0, scroll);
  settleFocus(focus, home, scroll !== null);
  reveal();
}

/** Scrolls to what the view has marked, where the screen is too small to show everything. */
function reveal() {
  const marked = document.querySelector("[data-reveal]");
  const mark = marked?.textContent;
  if (mark !== revealed) marked?.scrollIntoView({ block: "nearest" });
  revealed = mark;
}

/** An observer is called after layout, so it costs none of its own. A new row calls it too. */
function watchLines() {
  const lines = document.getElementById("lines");
  const wanted = [lines, [...(lines?.querySelectorAll(":scope > .checked") ?? [])].pop() ?? null];
  if (wanted.every((element, at) => element === observed[at])) return;
  observed = wanted;
  resizes.disconnect();
  for (const element of wanted) if (element) resizes.observe(element);
}

function showLastLines() {
  const [lines] = observed;
  if (lines) lines.scrollTop = lines.scrollHeight;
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

/** A fold stays as the player has left it. */
const beforeAttributeUpdated = (/** @type {string} */ name) => name !== "open";

/** @param {string} html */
function morph(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of [...template.content.children]) {
    const old = /** @type {Element} */ (document.getElementById(element.id));
    if (old.matches("#app:empty")) old.replaceWith(element);
    else if (differ(old, element))
      Idiomorph.morph(old, element, {
        callbacks: { beforeNodeMorphed: differ, beforeAttributeUpdated },
      });
  }
}

function isFocusGone() {
  return Boolean(document.activeElement?.matches("body, :disabled, [hidden] *"));
}

/**
 * If the focused control has gone, the focus moves to the place that the view marks as home.
 * @param {string} id of the element that should have it, if one should
 * @param {boolean} hadFocus
 * @param {boolean} preventScroll
 */
function settleFocus(id, hadFocus, preventScroll) {
  const wanted = id && document.querySelector(`#${CSS.escape(id)}:not(:disabled, [hidden] *)`);
  const home =
    (id || (hadFocus && isFocusGone())) && document.querySelector("[data-home]:not([hidden] *)");
  const element = /** @type {HTMLElement | null} */ (wanted || home);
  if (element) inbox.focus(element, preventScroll, isByKey);
  isByKey = false;
  if (wanted && !preventScroll && wanted.matches("h3")) wanted.scrollIntoView();
}
