// Shows one of the prerendered explanations when the game cannot run, and mends what it can.

const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
const build = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=build]")).content;
const assets = new URL(`assets/${build}/`, location.href).href;

/** @param {"file" | "wasm" | "slow" | "load" | "core" | null} cause */
function showFailure(cause) {
  const root = document.documentElement.dataset;
  if (cause === "load" && root.failure !== "load") repair().catch(() => {});
  if (cause) {
    root.slash = String(/(\/|\.html)$/.test(location.pathname));
    root.failure = cause;
    failure.dataset.testid = "notice";
  } else {
    delete root.failure;
    delete failure.dataset.testid;
  }
}

/** A cache may hold a file that was only half uploaded. If the host's is whole now, start again. */
async function repair() {
  const mark = "codebreaker:repaired";
  const isSecondTry = sessionStorage.getItem(mark);
  sessionStorage.removeItem(mark);
  const files = [...document.querySelectorAll("link")].filter((l) => l.href.startsWith(assets));
  const sizeOf = async (/** @type {string} */ url, /** @type {RequestCache} */ cache) => {
    const response = await fetch(url, { cache });
    return response.ok ? (await response.blob()).size : -1;
  };
  const grown = files.map(
    async ({ href }) => (await sizeOf(href, "default")) < (await sizeOf(href, "reload")),
  );
  if ((await Promise.all(grown)).includes(true) && !isSecondTry) {
    sessionStorage.setItem(mark, "yes");
    location.reload();
  }
}

(() => {
  const root = document.documentElement.dataset;
  const isStarting = () => !("ready" in root) && [undefined, "slow"].includes(root.failure);
  root.scripted = "";
  if (location.protocol === "file:") showFailure("file");
  else showFailure(typeof WebAssembly === "object" ? null : "wasm");
  addEventListener(
    "error",
    (event) => {
      // Only our own scripts count: a host may add others, which the policy then blocks.
      const source = event.target instanceof HTMLScriptElement ? event.target.src : event.filename;
      if (source?.startsWith(assets) && isStarting()) showFailure("load");
    },
    true,
  );
  setTimeout(() => isStarting() && showFailure("slow"), 20_000);
  failure.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.matches(".button"))) return;
    event.preventDefault(); // The link alone would lose the address's fragment.
    location.reload();
  });
})();
