// Turns keys, clicks and forms into plain events, and keeps them until the core is running.

const inbox = (() => {
  const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
  /** @type {(Protocol.Key | Protocol.Press)[]} */
  const waiting = [];
  /** @type {Send | null} */
  let deliver = null;
  // Enter works a control that was reached by keyboard, but not one that a click left focused.
  /** @type {Element | null} */
  let clicked = null;
  /** @type {"" | "pointer" | "tab"} what the player last used to reach a control */
  let device = "";
  /** @type {MouseEvent | null} */
  let lastClick = null;
  let isDoubleTap = false;

  /**
   * @param {Protocol.Key | Protocol.Press} event
   * @returns {boolean} whether the browser's own action should be cancelled
   */
  function post(event) {
    if (deliver) return deliver(event);
    waiting.push({ ...event, early: true });
    drawEarly(event);
    return event.type === "key" && event.key === "Enter" && event.focus === "page";
  }

  /**
   * @param {string} action
   * @param {string} target
   */
  function press(action, target, isDoubleTap = false) {
    post({ type: "press", action, target, isDoubleTap, scroll: Math.round(scrollY), early: false });
  }

  /** @param {Element | null} element */
  function setClicked(element) {
    clicked = element;
    document.documentElement.toggleAttribute("data-clicked", Boolean(element));
  }

  /** @param {Element | null} target */
  function focusKind(target) {
    if (target?.matches("input:not([type=file]), select")) return "field";
    if (target === clicked || !target?.matches("a, button, input, summary")) return "page";
    return target.matches("[role=gridcell]") ? "grid" : "control";
  }

  /** @param {Event} event */
  const targetOf = (event) => (event.target instanceof Element ? event.target : null);

  addEventListener("pointerdown", (event) => {
    device = "pointer";
    setClicked(targetOf(event)?.closest("a, button") ?? null);
  });

  addEventListener("keydown", (event) => {
    lastClick = null;
    if (event.key === "Tab") {
      device = "tab";
      setClicked(null);
    }
    const cancel = post({
      type: "key",
      key: event.key ?? "",
      code: event.code ?? "",
      repeat: event.repeat,
      modified: event.ctrlKey || event.altKey || event.metaKey,
      command: (event.ctrlKey || event.metaKey) && !event.altKey,
      shift: event.shiftKey,
      composing: event.isComposing || event.keyCode === 229,
      focus: focusKind(targetOf(event)),
      early: false,
    });
    if (cancel) event.preventDefault();
  });

  addEventListener("click", (event) => {
    // Not every browser counts taps in `detail`. A key's click has none at all.
    const last = event.detail ? lastClick : null;
    const distance = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    const isQuick = last !== null && event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
    isDoubleTap = event.detail > 1 || (isQuick && Number(distance) < DOUBLE_TAP.pixels);
    lastClick = event.detail ? event : null;
    const control = targetOf(event)?.closest("[data-do]");
    if (control) press(String(control.getAttribute("data-do")), control.id, isDoubleTap);
    else if (event.detail > 1 && targetOf(event)?.matches("[type=file]")) event.preventDefault();
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    press(`${form.dataset.submit} ${new FormData(form).get("text")}`, event.submitter?.id ?? "");
  });

  return {
    press,

    /** @param {Send} receiver gets what has waited, and all that follows */
    open(receiver) {
      deliver = receiver;
      for (const event of waiting.splice(0)) receiver(event);
    },

    /**
     * @param {HTMLElement} element takes the focus, and is ringed only for keyboard users
     * @param {boolean} preventScroll
     * @param {boolean} isByKey
     */
    focus(element, preventScroll, isByKey = false) {
      setClicked(device === "pointer" && !isByKey ? element : null);
      element.focus({ preventScroll });
    },

    /** Whether the player goes from control to control by keyboard. */
    isTabbing: () => device === "tab",

    /** The focus stays where it is, but as if a click had left it there. */
    release() {
      setClicked(document.activeElement);
    },
  };
})();
