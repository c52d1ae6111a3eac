// What the core can ask of the browser. core/protocol.py describes each effect and request.

import * as batches from "./batches.js";
import * as files from "./files.js";
import { whole } from "./loading.js";
import * as navigation from "./navigation.js";
import * as screen from "./screen.js";
import * as search from "./search.js";
import { play } from "./sound.js";
import * as storage from "./storage.js";
import { later, whenIdleInSight } from "./tasks.js";

let timer = 0;
/** @type {Map<string, unknown>} by channel: what its request returned, perhaps a way to end it */
const running = new Map();

/** @type {{[Type in Protocol.Request["type"]]: Answerer<Type>}} */
const REQUESTS = {
  // Work that the core puts off may need its features.
  later: ({ idle }, answer) =>
    whole.then(() => (idle ? whenIdleInSight : later)(() => answer(null))),
  read: ({ keys }, answer) => answer(storage.readAll(keys)),
  add: ({ items, mayWait }, answer) => answer(storage.add(items, mayWait)),
  scan: batches.scan,
  feed: batches.feed,
  "feed-file": batches.feedFile,
  erase: batches.erase,
  "read-file": async (request, answer) => answer(await files.read(request)),
  share: async ({ text }, answer) => answer(await share(text)),
  search: search.start,
};

/** @type {{[Type in Protocol.Effect["type"]]: (effect: Protocol.Effect & {type: Type}, send: Send) => unknown}} */
const EFFECTS = {
  // The loop itself reads these three.
  ready: () => {},
  "cancel-key": () => {},
  "more-to-come": () => {},

  ask({ channel, ticket, request }, send) {
    stop(channel);
    const answerer = /** @type {(...given: any[]) => unknown} */ (REQUESTS[request.type]);
    const answer = (/** @type {unknown} */ answer) => send({ type: "reply", ticket, answer });
    running.set(channel, answerer(request, answer));
  },
  stop: ({ channel }) => stop(channel),
  wake({ after }, send) {
    clearTimeout(timer);
    timer = setTimeout(() => send({ type: "tick" }), after);
  },

  focus: ({ id, isByKey }) => screen.focusAfterDraw(id, isByKey),
  scroll: ({ to }) => screen.scrollAfterDraw(to),
  announce: ({ text }) => screen.announceAfterDraw(text),
  "release-focus": () => inbox.release(),
  navigate: navigation.navigate,
  // Without a gesture before it, the browser refuses and complains.
  vibrate: ({ pattern }) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(pattern),

  sound: play,
  watch: ({ seen, unseen }) => storage.watch(seen, unseen),
  write: ({ key, text, isCache }) => storage.write(key, text, isCache),
  move: ({ key, to }) => storage.move(key, to),
  "leave-alone": ({ key }) => storage.leaveAlone(key),
  persist: () => navigator.storage?.persist?.().catch(() => {}),

  download: files.download,
  "download-stored": ({ prefix, name }) =>
    files.download({
      text: JSON.stringify(storage.wholeValues(prefix), null, 2),
      first: true,
      name,
    }),
};

/**
 * @param {Protocol.Effect} effect
 * @param {Send} send
 */
export function perform(effect, send) {
  /** @type {(effect: any, send: Send) => unknown} */ (EFFECTS[effect.type])(effect, send);
}

/** @param {string} channel */
function stop(channel) {
  const end = running.get(channel);
  running.delete(channel);
  if (typeof end === "function") end();
}

/**
 * Either interface may be missing or refuse. The page shows the text in any case.
 * @param {string} text
 * @returns {Promise<Protocol.Shared>}
 */
async function share(text) {
  // A desktop's share sheet may have no way to copy, which is what its player wants.
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  try {
    if (hasSheet) return await navigator.share({ text }).then(() => "shared");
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
