"""The review in a browser: by keyboard, on a small phone, and beside its board."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import AXE, VIOLATIONS
from tests.browser.test_layout import sized
from tests.samples import saved_game

SPILLS = """() => [document.documentElement, ...document.querySelectorAll(".review *")]
  .filter((e) => e.matches("html, .card, .turn, .turn-line, .detail, .ruled-out"))
  .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.id || e.className || "page")"""


def review(player, *guesses):
    player.guess(*guesses)
    player.click("open-review")
    player["review-story"].wait_for()


@pytest.mark.parametrize(
    ("board", "guesses", "locale", "scheme", "width"),
    [
        (None, ["1111", "1122", "1122", "1356"], "ru", "light", 320),
        ("6x4", ["111111", "112233", "112233", "443321"], "ru", "dark", 320),
        ("4x10-unique", ["0123", "4567", "0123", "4071"], "en", "light", 1366),
    ],
)
def test_every_detail_fits_and_passes_axe(visit, board, guesses, locale, scheme, width):
    stored = saved_game(guesses[-1], board)
    player = visit(stored=stored, locale=locale, color_scheme=scheme, **sized(width, 768))
    review(player, *guesses)
    assert player.page.evaluate(SPILLS) == []
    folded = player.page.locator("[data-testid=unfold-turn][aria-expanded=false]")
    for left in reversed(range(folded.count())):
        folded.first.press("Enter")
        expect(folded).to_have_count(left)
    player["missed-clue"].first.wait_for(state="attached")
    player.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
    expect(player["missed-clue"].first).to_be_visible()
    player.page.evaluate("scrollTo(0, 0)")
    player.page.evaluate(AXE.read_text("utf-8"))
    assert player.page.evaluate(VIOLATIONS) == []
    assert player.page.evaluate(SPILLS) == []


def test_it_opens_on_the_accuracy_and_the_takeaway_and_leads_to_a_retry(visit):
    player = visit("1356", **sized(320, 568))
    review(player, "1122", "1344", "1356")
    for test_id in ("accuracy", "takeaway"):
        expect(player[test_id]).to_be_in_viewport(ratio=1)
    player["review-row"].first.get_by_test_id("retry").click()
    player.sees("screen", name="board")
    player.counts("row", 0)
