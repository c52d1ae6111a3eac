"""More games, setting a code and the solver, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import AXE, VIOLATIONS
from tests.browser.test_layout import SPILLS, sized

TOO_SMALL = """() => [...document.querySelectorAll(
  ".answer, .key, .sheet button, .panel button, .candidates button")]
  .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 36)
  .map((e) => e.id)"""


def tour(player):
    player.click("open-boards", "choose-cells-6", "choose-symbols-10")
    yield "a board too large"
    player.click("choose-repeats", "use-board")
    player.sees("board", board="6x10-unique")
    player.guess("012345")
    for test_id in ("cell-6", "symbol-0", "check"):
        expect(player[test_id]).to_be_in_viewport(ratio=0.98)
    yield "six cells of ten symbols"
    player.click("open-friends", "set-code")
    player.sees("board", mode="setter")
    player.type("6152")
    yield "setting a code"
    player.click("check")
    yield "a covered secret"
    player.press("Tab", "Enter")
    player.sees("board", mode="classic")
    assert "6152" not in player.page.locator("body").inner_html() + player.page.url
    player.guess("6152")
    player.sees("board", status="won")
    player.click("open-boards", "open-solver", "open-colours", "colour-black", "colour-of-6")
    yield "colours"
    player.click("colour-white", "close")
    expect(player["symbol-1"].locator("svg")).to_have_css("--paint", "#111")
    for guess, pegs in (("1122", "1-0"), ("1344", "0-1"), ("3526", "1-2")):
        player["hint-guess"].wait_for()
        player.press("Delete")
        player.type(guess)
        player.click("answer-" + pegs)
    player.counts("candidate", 7)
    yield "few codes"
    player.press("Delete")
    player.type("1462")
    player.click("answer-3-0")
    player.sees("suspects", rows="2,3,4")
    yield "suspects"
    player.click("correct-3")
    yield "a correction"
    player.click("change-board", "choose-cells-6", "choose-symbols-10", "choose-repeats")
    yield "changing the board"
    player.click("use-board")
    player["hint-guess"].wait_for()
    for test_id in ("cell-6", "symbol-0", "answer-6-0", "hint-guess"):
        expect(player[test_id]).to_be_in_viewport(ratio=0.98)
    yield "the largest solver"


@pytest.mark.parametrize(("locale", "scheme"), [("ru", "dark"), ("en", "light")])
def test_every_screen_fits_and_axe_finds_nothing(visit, locale, scheme):
    player = visit(locale=locale, color_scheme=scheme, **sized(320, 568))
    player.page.evaluate(AXE.read_text("utf-8"))
    found = {
        screen: [
            one for check in (VIOLATIONS, SPILLS, TOO_SMALL) for one in player.page.evaluate(check)
        ]
        for screen in tour(player)
    }
    assert {screen: faults for screen, faults in found.items() if faults} == {}
