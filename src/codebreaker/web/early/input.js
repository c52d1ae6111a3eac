// Turns keys, clicks and forms into plain events, and keeps them until the core is running.

const inbox = (() => {
  /** @type {CoreEvent[]} */
  const waiting = [];
  /** @type {((event: CoreEvent) => boolean) | null} */
  let deliver = null;
  // Enter works a control that was reached by keyboard, but not one that a click left focused.
  /** @type {Element | null} */
  let clicked = null;
  let pointing = false;

  /**
   * @param {CoreEvent} event
   * @returns {boolean} whether the browser's own action should be cancelled
   */
  function post(event) {
    if (deliver) return deliver(event);
    waiting.push(event);
    return event.key === "Enter" && event.focus === "page";
  }

  /** @param {Element | null} element */
  function setClicked(element) {
    clicked = element;
    document.documentElement.toggleAttribute("data-clicked", Boolean(element));
  }

  /** @param {Element | null} target */
  function focusKind(target) {
    if (target?.matches("input:not([type=file])")) return "field";
    return target !== clicked && target?.matches("a, button, input") ? "control" : "page";
  }

  /** @param {Event} event */
  const targetOf = (event) => (event.target instanceof Element ? event.target : null);

  addEventListener("pointerdown", (event) => {
    pointing = true;
    setClicked(targetOf(event)?.closest("a, button") ?? null);
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") {
      pointing = false;
      setClicked(null);
    }
    const cancel = post({
      type: "key",
      key: event.key ?? "",
      code: event.code ?? "",
      repeat: event.repeat,
      modified: event.ctrlKey || event.altKey || event.metaKey,
      composing: event.isComposing || event.keyCode === 229,
      focus: focusKind(targetOf(event)),
      target: targetOf(event)?.id ?? "",
    });
    if (cancel) event.preventDefault();
  });

  addEventListener("click", (event) => {
    const action = targetOf(event)?.closest("[data-do]")?.getAttribute("data-do");
    if (action) post({ type: "press", action, repeat: event.detail > 1 });
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const action = `${form.dataset.submit} ${new FormData(form).get("text")}`;
    post({ type: "press", action, repeat: false });
  });

  return {
    /** @param {(event: CoreEvent) => boolean} receiver gets what has waited, and all that follows */
    open(receiver) {
      deliver = receiver;
      for (const event of waiting.splice(0)) receiver(event);
    },

    /** @param {HTMLElement} element takes the focus, and is ringed only for keyboard users */
    focus(element) {
      setClicked(pointing ? element : null);
      element.focus();
    },
  };
})();
