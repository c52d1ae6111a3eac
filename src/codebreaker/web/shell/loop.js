// event → core → effects → further events, and then one redraw.

import { perform } from "./effects.js";
import * as loading from "./loading.js";
import { draw, wide } from "./screen.js";
import * as storage from "./storage.js";
import { whenIdle } from "./tasks.js";

const LONGEST_INPUT = 4000;
const PATIENCE = 3000; // for the features, before the player is told
// What can be pressed before the features have come. Anything else waits for them.
const TYPING = /^(symbol|cell|erase|check)\b/;
const DRAW_WAIT = 25; // milliseconds, in which a quick run of results is drawn only once

/** @type {Core} */
let core;
/** @type {(() => void) | null} until the first game has been drawn */
let onReady = null;
/** @type {Protocol.Event[]} */
const queue = [];
let isOpen = false;
let hasDrawn = false;
let busy = false;
let leaving = false;
let nextDraw = 0;
let willCollect = false;

/**
 * @param {Core} loaded
 * @param {() => void} ready runs once the first game has been drawn
 */
export function connect(loaded, ready) {
  [core, onReady] = [loaded, ready];
}

/** @param {boolean} value whether the page is being closed, or put in the back-forward cache */
export function setLeaving(value) {
  leaving = value;
}

/** @type {Send} */
export function send(event) {
  // The core refuses what is this long, and could not take in much more.
  if ("link" in event) event.link = event.link.slice(0, LONGEST_INPUT);
  if ("action" in event) event.action = event.action.slice(0, LONGEST_INPUT);
  queue.push(event);
  if (busy) return false;
  if (mustWait(queue[0]) && queue.length > 1) return event.type === "key" && event.key === "Enter";
  /** @type {Set<Protocol.Effect["type"]>} */
  const asked = new Set();
  guarded(() => {
    let canWait = true;
    while (queue.length && !mustWait(queue[0])) {
      const facts = circumstances();
      /** @type {Protocol.Effect[]} */
      const effects = JSON.parse(core.update(encode([facts, queue.shift()])));
      for (const effect of effects) {
        asked.add(effect.type);
        perform(effect, send);
      }
      canWait &&= effects.some(({ type }) => type === "more-to-come");
      if (storage.status() !== facts.storage) queue.push({ type: "tick" });
      if (!isOpen && asked.has("ready")) {
        isOpen = true;
        inbox.open(send); // Input that came early is in the first drawing, so nothing flickers.
      }
    }
    if (queue.length) waitForFeatures();
    if (!isOpen) return;
    if (canWait && hasDrawn) nextDraw ||= setTimeout(() => guarded(redraw), DRAW_WAIT);
    else redraw();
  });
  const ready = hasDrawn && onReady;
  if (ready) {
    onReady = null;
    ready();
  }
  return asked.has("cancel-key");
}

/** @param {Protocol.Event} event */
function mustWait(event) {
  const isTyping = event.type === "press" ? TYPING.test(event.action) : event.type !== "arrive";
  return !(loading.isWhole || isTyping);
}

async function waitForFeatures() {
  const timer = setTimeout(showFailure, PATIENCE, "slow");
  await loading.whole;
  clearTimeout(timer);
  showFailure(null);
  send({ type: "tick" });
}

/** @param {() => void} work Events that it causes wait their turn, and an error is shown. */
function guarded(work) {
  busy = true;
  try {
    work();
  } catch (error) {
    queue.length = 0;
    showFailure("core");
    console.error(error);
  } finally {
    busy = false;
  }
}

function redraw() {
  clearTimeout(nextDraw);
  nextDraw = 0;
  draw(core.redraw(), core.attributes());
  hasDrawn = true;
  if (!willCollect) whenIdle(collect);
  willCollect = true;
}

/** In idle time, so that no key waits for it. */
function collect() {
  willCollect = false;
  core.collect();
}

/** @returns {Protocol.Facts} */
function circumstances() {
  storage.flush();
  const date = new Date();
  const midnight = new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1);
  const random = crypto.getRandomValues(new Uint32Array(4));
  return {
    now: Math.floor(performance.now()),
    moment: localMoment(date),
    toMidnight: Math.ceil((midnight.getTime() - date.getTime()) / 1000),
    random: Array.from(random, (word) => word.toString(16).padStart(8, "0")).join(""),
    visible: document.visibilityState === "visible" && !leaving,
    isWide: wide.matches,
    storage: storage.status(),
    changed: storage.changes(),
  };
}

/** @param {Date} date as in `2026-12-25T10:15:00.000+03:00` */
function localMoment(date) {
  const offset = -Math.round(date.getTimezoneOffset());
  const local = new Date(date.getTime() + offset * 60_000).toISOString().slice(0, -1);
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return local + (offset < 0 ? "-" : "+") + zone;
}

/** @param {unknown} message as JSON, without half surrogate pairs: they are not UTF-8 */
function encode(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}
