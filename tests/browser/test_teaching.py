"""Clues and puzzles in a browser: nothing for axe, nothing spilt, and the lit rows in sight."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import AXE, VIOLATIONS
from tests.browser.test_layout import SPILLS, sized

HIDDEN = """() => [...document.querySelectorAll(".lit, .hint .words, .draft")].filter((one) => {
  const { left, top, bottom } = one.getBoundingClientRect();
  const covers = (y) => one.contains(document.elementFromPoint(left + 60, y));
  return !covers(top + 4) || !covers(bottom - 4);
}).map((one) => one.textContent)"""


def walk(player):
    yield "a puzzle"
    player.click("choose-level")
    yield "the levels"
    player.click("level-5")
    player.sees("board", board="5x6")
    secret = json.loads(player.stored()["codebreaker:game:puzzle:5"])["secret"]
    player.guess(str(int(secret[0]) % 6 + 1) + secret[1:])
    player.counts("broken-row", 1)
    yield "a wrong answer"
    player.click("help")
    player.counts("clue-fact", 1)
    yield "a clue"
    player.click("new-game")
    yield "giving up"
    player.click("cancel")
    player.press("Delete")
    player.guess(secret)
    player.sees("board", status="won")
    yield "solved"


@pytest.mark.parametrize(
    ("locale", "scheme", "size"), [("ru", "dark", (320, 568)), ("en", "light", (1366, 768))]
)
def test_a_puzzle_from_start_to_end(visit, locale, scheme, size):
    player = visit(locale=locale, color_scheme=scheme, **sized(*size))
    player.page.evaluate("location.hash = 'puzzle'")
    player.sees("board", mode="puzzle")
    player.page.evaluate(AXE.read_text("utf-8"))
    found = {
        screen: player.page.evaluate(VIOLATIONS) + player.page.evaluate(SPILLS)
        for screen in walk(player)
    }
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_on_a_small_phone_every_clue_shows_with_its_rows(visit):
    player = visit("6215", locale="ru", **sized(320, 568))
    player.guess("1122", "1344", "3526", "1122", "1344", "4613")
    player.click("notes", "help")
    for _ in range(7):
        told = player.page.locator("#hint-words").text_content()
        player.click("clue")
        expect(player.page.locator("#hint-words")).not_to_have_text(told)
        player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert player.page.evaluate(HIDDEN) + player.page.evaluate(SPILLS) == []
        player.click(*["reveal-clue"] * player["reveal-clue"].count())
        if player["mark-clue"].count():
            player.click("mark-clue")
            expect(player["clue"]).to_be_focused()
