"""What only a browser shows of the board and the result: places, scrolling and the focus."""

import pytest
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
UNDER = "({x, y}) => document.elementFromPoint(x, y).closest('button')?.id ?? ''"
BOXES = "(all) => all.map((one) => JSON.stringify(one.getBoundingClientRect()))"


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_the_grade_moves_nothing_and_no_answer_comes_up_under_the_finger(visit, locale):
    script = "window.held = []; window.requestIdleCallback = (task) => held.push(task);"
    player = visit("3456", viewport=PHONE, locale=locale, idle=True, script=script)
    player.guess(*["1111"] * 8)
    player.type("3456")
    player.click("pause")
    spot = middle(player["new-game"])
    player.click("new-game")
    assert player.page.evaluate(UNDER, spot) != "confirm"
    player.click("cancel", "check")
    player.counts("score", 1)
    everything = player.page.locator("#result, #result .button, .score, .line")
    before = everything.evaluate_all(BOXES)
    player.page.evaluate("setInterval(() => held.splice(0).forEach((task) => task()), 20)")
    player.counts("verdict", 9)
    player.counts("praise", 1)
    assert everything.evaluate_all(BOXES) == before


def test_the_list_stays_where_it_was_scrolled_while_the_clock_ticks(visit):
    player = visit("3456", viewport={"width": 844, "height": 300}, at="2026-12-25T10:00+03:00")
    player.guess(*["1111"] * 6)
    player.click("symbol-1")
    lines = player.page.locator("#lines")
    player.page.wait_for_function("() => document.getElementById('lines').scrollTop > 0")
    player.wait(1)
    lines.evaluate("(list) => { list.scrollTop = 0; }")
    player.wait(3)
    assert lines.evaluate("(list) => list.scrollTop") == 0


def test_enter_is_the_games_after_a_screen_or_a_mode_reached_by_keys(visit):
    player = visit("1234")
    player.press("Tab")
    player["open-home"].focus()
    player.press("Enter", "Escape", "1", "p", "Enter")
    player.sees("board", status="playing")
    player.press("Delete")
    player.guess("1234")
    player.click("mode-hard")
    player.press("Tab")
    player["mode-classic"].focus()
    player.press("Enter")
    player.sees("board", status="won")
    player.press("Enter")
    player.sees("board", status="playing")


def test_a_desktop_has_help_beside_the_board_in_text_of_full_size(visit):
    player = visit("3456", viewport={"width": 1366, "height": 768})
    player.guess("1122")
    player.click("hint")
    hint, row = player["hint-guess"].bounding_box(), player["row"].bounding_box()
    assert hint["x"] > row["x"] + row["width"]
    assert player["hint-guess"].evaluate("(one) => getComputedStyle(one).fontSize") == "16px"
    expect(player["note-6"]).to_be_in_viewport(ratio=1)


def test_the_first_screen_has_few_controls(visit):
    player = visit(viewport={"width": 320, "height": 568}, locale="ru")
    assert player.page.locator("button:visible").count() == 17
