// The browser's history. The core says when to add an entry or go back, and hears of Back.

/** @type {Protocol.Navigate[]} Going back takes a moment, and what comes after it must wait. */
const queue = [];
let giveUp = 0;

/** @param {Protocol.Navigate} effect */
export function navigate(effect) {
  queue.push(effect);
  if (queue.length === 1) work();
}

function work() {
  clearTimeout(giveUp);
  for (; queue.length; queue.shift()) {
    const { back, push, link, entry } = queue[0];
    if (back) {
      queue[0].back = 0;
      history.go(-back);
      giveUp = setTimeout(work, 1000); // The browser may have dropped that entry.
      return;
    }
    try {
      history[push ? "pushState" : "replaceState"](
        entry,
        "",
        location.pathname + location.search + link,
      );
    } catch {
      // Safari allows a hundred in ten seconds. The screen changes all the same.
    }
  }
}

/** The runtime's own decoder takes bytes that are not UTF-8. */
function decodedFragment() {
  try {
    return decodeURIComponent(location.hash);
  } catch {
    return location.hash;
  }
}

export function here() {
  return { link: decodedFragment(), entry: typeof history.state === "string" ? history.state : "" };
}

/** @param {Send} send */
export function listen(send) {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => (queue.length ? work() : send({ type: "arrive", ...here() })));
}
