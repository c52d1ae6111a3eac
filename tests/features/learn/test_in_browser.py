"""Lessons, to their end, from what the page shows. Between them they have every kind of task."""

import pytest
from playwright.sync_api import expect

from codebreaker.core.rules.board import feedback
from tests.features.learn.pupil import best_guess, codes_fitting, true_marks

SEEN = """() => {
  const all = (id) => [...document.querySelectorAll(`[data-testid^=${id}]`)]
    .map((one) => ({...one.dataset}));
  return { lesson: all("lesson").pop(), rows: all("row"), secret: all("secret")[0]?.code,
    toCount: all("to-count")[0]?.code, notes: all("note-"), draft: all("draft")[0]?.code,
    said: document.querySelector("[data-testid=teacher]")?.textContent };
}"""
HAS_MOVED = """(before) => JSON.stringify([
  [...document.querySelectorAll("[data-testid^=lesson]")].map((one) => ({...one.dataset})),
  document.querySelectorAll("[data-testid=row]").length,
  document.querySelector("[data-testid=teacher]")?.textContent]) !== before"""


def _needed(taps, states):
    """Leaves out the crosses that a mark already there makes needless."""

    def is_needless(name):
        cell = name[5:-2]
        is_settled = cell and any(states[f"note-{cell}-{symbol}"] == "sure" for symbol in "123456")
        return is_settled or states[f"note-{name[-1]}"] == "out"

    return [name for name in taps if not is_needless(name)]


def taps_and_keys(seen):
    """The right answer, as test ids to tap and as keys to press."""
    rows = [(row["code"], (int(row["solid"]), int(row["hollow"]))) for row in seen["rows"]]
    if seen["lesson"]["passed"] == "true" or "got away" in seen["said"]:
        return [], []
    if seen["lesson"]["answer"] == "notes":
        states = {note["testid"]: note["state"] for note in seen["notes"]}
        taps = [name for name, n in true_marks(rows) if states[name] == "open" for _ in range(n)]
        taps = _needed(taps, states)
        places = [[name[-1] for name in taps if name[5:-2] == place] for place in (*"1234", "")]
        return taps, ["n", *[key for symbols in places for key in [*symbols, "ArrowRight"]], "n"]
    cells = len(seen["draft"])
    if seen["secret"]:
        guess = seen["secret"][0] + seen["secret"][:0:-1]
    elif "could be the secret" in seen["said"]:
        guess = codes_fitting(rows, 4, 6)[0]
    else:
        guess = best_guess(rows, cells, 2 * cells - 2)
    filled = [f"cell-{n}" for n, symbol in enumerate(seen["draft"], 1) if symbol != "."]
    return filled + [f"symbol-{symbol}" for symbol in guess], ["Delete", *guess]


@pytest.mark.parametrize(
    ("by_touch", "names"),
    [
        (True, ["first-steps", "opening", "only-hollow", "ending"]),
        (False, ["first-steps", "test-your-guess", "what-if", "splitting", "dodger"]),
    ],
    ids=["touch", "keys"],
)
def test_lessons_are_played_to_their_end(visit, address, by_touch, names):
    player = visit(
        url=address + "#learn", has_touch=by_touch, viewport={"width": 390, "height": 844}
    )
    page = player.page

    def tap(test_id):
        player.press("Shift")  # which says that this is no double tap
        player[test_id].tap(force=True)  # on whatever is there, with no wait of two frames

    for name in names:
        page.evaluate("(name) => { location.hash = 'lesson=' + name }", name)
        expect(player["lesson"]).to_have_attribute("data-name", name)
        while "name" in (seen := page.evaluate(SEEN))["lesson"]:
            before = page.evaluate(HAS_MOVED.replace(" !== before", ""))
            if seen["toCount"] and seen["lesson"]["passed"] == "false":
                answer = "answer-{}-{}".format(*feedback(seen["secret"], seen["toCount"]))
                tap(answer) if by_touch else player[answer].press("Enter")
            else:
                taps, keys = taps_and_keys(seen)
                for one in [*taps, "check"] if by_touch else [*keys, "Enter"]:
                    tap(one) if by_touch else page.keyboard.press(one)
            page.wait_for_function(HAS_MOVED, arg=before)
    player.click("leave-lesson")
    expect(page.locator("[data-testid=lesson-item][data-done=true]")).to_have_count(len(names))
