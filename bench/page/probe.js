// Runs in the page before anything else, and measures from inside. It knows only keys and test ids.

(() => {
  const PATIENCE = 30_000;
  const probe = { readyAt: 0, memory: null, inputs: new Map() };
  window.probe = probe;

  const find = (testId) => [
    ...document.querySelectorAll(testId.replace(/^[\w-]+/, "[data-testid=$&]")),
  ];
  const isVisible = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const frame = () => new Promise(requestAnimationFrame);
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  function press(key) {
    const code = /\d/.test(key) ? `Digit${key}` : key;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
  }

  /** Waits for the frame in which `isDone` holds, and fails if there is none. */
  async function until(what, isDone) {
    const start = performance.now();
    do {
      if (performance.now() - start > PATIENCE) throw new Error(`Waited in vain for ${what}.`);
      await frame();
    } while (!isDone());
  }

  // The start

  // It asks for no frames, which would slow the start that it times.
  const ready = new Promise((resolve, reject) => {
    new MutationObserver(() => {
      probe.readyAt ||= performance.now();
      resolve();
    }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
    setTimeout(() => reject(new Error("Waited in vain for data-ready.")), PATIENCE);
  });
  probe.ready = () => ready;

  const resources = () => performance.getEntriesByType("resource");

  probe.askedForUntilReady = () =>
    resources()
      .filter(({ startTime }) => startTime < probe.readyAt)
      .map(({ name }) => name);

  probe.settled = async (quiet) => {
    for (let seen = -1; seen < resources().length; await sleep(quiet)) seen = resources().length;
  };

  /** Types a digit in each frame that shows the row, until the row has one. */
  async function digitDrawnAt() {
    await until("a digit in the first row", () => {
      const draft = find("draft").find(isVisible);
      const isDrawn = () => draft?.dataset.code.startsWith("1");
      if (draft && !isDrawn()) press("1");
      return isDrawn();
    });
    await frame(); // By the next frame, that one has been painted.
    return performance.now();
  }

  // The scripts that run before a page have no fixed order, so the flag is read a frame later.
  const drawnAt = frame().then(() => (window.typesAtOnce ? digitDrawnAt() : 0));

  /** The first contentful paint or, with `typesAtOnce`, the first that has a digit too. */
  probe.shownAt = async () => {
    const painted = () => performance.getEntriesByName("first-contentful-paint")[0];
    await until("the first paint", painted);
    return Math.max(painted().startTime, await drawnAt);
  };

  // Playing

  /** An input is several events, such as a key's going down and up. The slowest one counts. */
  probe.watchInputs = () =>
    new PerformanceObserver((events) => {
      for (const { interactionId: id, duration } of events.getEntries()) {
        if (id) probe.inputs.set(id, Math.max(duration, probe.inputs.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 });

  probe.isOver = () => ["won", "lost"].includes(find("board")[0].dataset.status);

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...options) => {
    const result = await instantiate(...options);
    probe.memory = result.instance.exports.memory;
    return result;
  };

  probe.pressAll = async (keys) => {
    for (const [index, key] of keys.entries()) {
      press(key);
      if (probe.isOver()) {
        const onward = () => find("new-game")[0] ?? find("next")[0];
        await until("the result", onward);
        onward().click();
      }
      if (index % 50 === 0) await sleep(0);
    }
  };

  /** The test ids of what is missing, cut off or covered. */
  probe.outOfSight = (testIds) => {
    const isInSight = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const edges = [
        [left + width / 2, top + 1],
        [left + width / 2, top + height - 1],
        [left + 1, top + height / 2],
        [left + width - 1, top + height / 2],
      ];
      return edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    };
    return testIds.filter((testId) => !find(testId).length || !find(testId).every(isInSight));
  };

  // Waiting for an answer

  /** Milliseconds from an act until the frame that shows its outcome has been drawn. */
  async function time(what, act, isDone) {
    const start = performance.now();
    act();
    await until(what, isDone);
    await sleep(0);
    return performance.now() - start;
  }

  /** Presses a control of the dock, which is opened first if it is shut. */
  function ask(testId) {
    if (!find(testId).some(isVisible)) find("help")[0].click();
    find(testId)[0].click();
  }

  probe.timeHint = () =>
    time(
      "a hint",
      () => ask("hint"),
      () => find("hint-guess").length,
    );

  probe.timeClues = async (most) => {
    const facts = () => find("clue-fact")[0]?.dataset.facts;
    const isLast = () => find("clue-outlook").length;
    const times = [];
    while (times.length < most && !isLast()) {
      const former = facts();
      const isAnswered = () => isLast() || (facts() && facts() !== former);
      times.push(await time("a clue", () => ask("clue"), isAnswered));
    }
    return times;
  };

  probe.timeReview = async (rows) => {
    await until("the result", () => find("open-review").length);
    return time(
      "a review",
      () => find("open-review")[0].click(),
      () => find("review-row[data-cost]").length >= rows,
    );
  };

  probe.timeAddress = (address, awaited) =>
    time(
      address,
      () => location.assign(address),
      () => find(awaited).length,
    );
})();
