// What the core can ask of the browser. docs/architecture.md lists the effects.

import * as batches from "./batches.js";
import * as files from "./files.js";
import * as screen from "./screen.js";
import * as search from "./search.js";
import * as storage from "./storage.js";

let timer = 0;

/** @type {Record<string, (effect: Effect, send: Send) => unknown>} */
const EFFECTS = {
  // The loop itself reads these two.
  "cancel-key": () => {},
  "more-to-come": () => {},

  send: ({ reply }, send) => send({ type: reply }),
  later: ({ reply }, send) => batches.later(() => send({ type: reply })),
  wake({ after }, send) {
    clearTimeout(timer);
    timer = setTimeout(() => send({ type: "tick" }), after);
  },

  focus: ({ id }) => screen.focusAfterDraw(id),
  announce: ({ text }) => screen.announceAfterDraw(text),
  "forget-link": () => history.replaceState(null, "", location.pathname + location.search),

  read: ({ keys, reply, note }, send) => send({ type: reply, note, found: storage.readAll(keys) }),
  watch: ({ seen, unseen }) => storage.watch(seen, unseen),
  write: ({ key, text, isCache }) => storage.write(key, text, isCache),
  move: ({ key, to }) => storage.move(key, to),
  "leave-alone": ({ key }) => storage.leaveAlone(key),
  add: ({ items, reply }, send) => send({ type: reply, ...storage.add(items) }),
  persist: () => navigator.storage?.persist?.().catch(() => {}),

  scan: batches.scan,
  erase: batches.erase,
  feed: (effect, send) => batches.feed(effect, effect.prefix ? null : files.takeItems(), send),
  "stop-feed": batches.stopFeed,

  "read-file": async (effect, send) => send({ type: effect.reply, ...(await files.read(effect)) }),
  "begin-download": ({ text }) => files.beginDownload(text),
  "extend-download": ({ text }) => files.extendDownload(text),
  "end-download": ({ text, name }) => files.endDownload(text, name),
  share: async ({ text, reply }, send) => send({ type: reply, outcome: await share(text) }),

  search: search.start,
  "stop-search": search.stop,
};

/**
 * @param {Effect} effect
 * @param {Send} send
 */
export function perform(effect, send) {
  const handler = EFFECTS[effect.type];
  if (!handler) throw new Error(`Unknown effect: ${effect.type}`);
  handler(effect, send);
}

/**
 * Either interface may be missing or refuse. The page shows the text in any case.
 * @param {string} text
 */
async function share(text) {
  try {
    if (navigator.share) return await navigator.share({ text }).then(() => "shared");
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "shown";
  }
}
