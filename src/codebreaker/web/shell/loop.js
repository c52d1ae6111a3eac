// event → core → effects → further events, and then one redraw.

import { perform } from "./effects.js";
import { draw } from "./screen.js";
import * as storage from "./storage.js";

const DRAW_WAIT = 25; // milliseconds, in which a quick run of results is drawn only once

/** @type {Core} */
let core;
/** @type {CoreEvent[]} */
const queue = [];
let busy = false;
let leaving = false;
let nextDraw = 0;
let willTidy = false;

/** @param {Core} loaded */
export function connect(loaded) {
  core = loaded;
}

/** @param {boolean} value whether the page is being closed, or put in the back-forward cache */
export function setLeaving(value) {
  leaving = value;
}

/**
 * @param {CoreEvent} event
 * @returns {boolean} whether the core took a key for itself
 */
export function send(event) {
  queue.push(event);
  if (busy) return false;
  let [taken, canWait] = [false, true];
  guarded(() => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const facts = circumstances();
      /** @type {Effect[]} */
      const effects = JSON.parse(core.update(encode({ ...facts, ...next })));
      for (const effect of effects) perform(effect, send);
      taken ||= effects.some(({ type }) => type === "cancel-key");
      canWait &&= effects.some(({ type }) => type === "more-to-come");
      if (storage.status() !== facts.storage) queue.push({ type: "tick" });
    }
    if (canWait) nextDraw ||= setTimeout(() => guarded(redraw), DRAW_WAIT);
    else redraw();
  });
  return taken;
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
  draw(core.redraw(), JSON.parse(core.attributes()));
  // After the frame, so that the player never waits for it.
  if (!willTidy) requestAnimationFrame(() => setTimeout(tidy));
  willTidy = true;
}

function tidy() {
  willTidy = false;
  guarded(core.tidy);
}

/** What every event carries, since the core reads no clock, generator or storage itself. */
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

/** @param {CoreEvent} event as JSON, without half surrogate pairs: they are not UTF-8 */
function encode(event) {
  return JSON.stringify(event, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}
