// Shows one of the prerendered explanations when the game cannot run.

/** @param {"file" | "wasm" | "load" | "core" | null} cause */
function showFailure(cause) {
  const section = /** @type {HTMLElement} */ (document.getElementById("failure"));
  section.hidden = !cause;
  if (cause) {
    document.documentElement.dataset.failure = cause;
    section.dataset.testid = "notice";
  } else {
    delete document.documentElement.dataset.failure;
    delete section.dataset.testid;
  }
}

(() => {
  const root = document.documentElement.dataset;
  const failToLoad = () => "ready" in root || root.failure || showFailure("load");
  root.scripted = "";
  if (location.protocol === "file:") showFailure("file");
  else if (typeof WebAssembly !== "object") showFailure("wasm");
  addEventListener(
    "error",
    (event) => event.target instanceof HTMLLinkElement || failToLoad(),
    true,
  );
  setTimeout(failToLoad, 45_000);
})();
