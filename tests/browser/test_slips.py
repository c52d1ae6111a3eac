"""Slips that only a real pointer, focus or history can make."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_playing import PHONE
from tests.samples import random_entries

NOON = "2026-12-25T12:00:00+03:00"


def tap_twice(player, test_id, touch):
    """With the clock standing still, however slow the machine."""
    player[test_id].scroll_into_view_if_needed()
    box = player[test_id].bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.press("Shift")
    if touch:
        player.page.touchscreen.tap(x, y)
        player.page.touchscreen.tap(x + 4, y + 3)
    else:
        player.page.mouse.dblclick(x, y)


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
def test_a_second_tap_does_nothing(visit, touch):
    player = visit("6543", at=NOON, paused=True, **PHONE)

    def is_untouched(draft):
        player.counts("row", 1)
        player.sees("draft", code=draft)
        player.counts("notice", 0)

    for symbol in ("symbol-1", "symbol-2"):
        tap_twice(player, symbol, touch)
    tap_twice(player, "check", touch)
    is_untouched("....")
    player.type("3456")
    for opener, control in (("new-game", "cancel"), ("pause", "resume")):
        player.click(opener)
        tap_twice(player, control, touch)
        is_untouched("3456")
    tap_twice(player, "help", touch)
    tap_twice(player, "hint", touch)
    player.counts("hint-guess", 1)
    player.click("open-friends")
    player["challenge-text"].fill("HLFP-JPFZ")
    tap_twice(player, "open-challenge", touch)
    player.sees("draft", code=".....")
    player.click("mode-classic")
    player.press("Delete")
    player.type("6543")
    tap_twice(player, "check", touch)
    player.sees("board", status="won")
    tap_twice(player, "new-game", touch)
    player.sees("draft", code="....")
    expect(player.page.locator("[aria-current]")).to_have_count(0)
    player.click("open-history")
    player.counts("history-item", 1)
    player.click("open-settings")
    downloads = []
    player.page.on("download", lambda download: downloads.append(download))
    with player.page.expect_download():
        tap_twice(player, "export", touch)
    player.is_told("Exported 1 game")
    player.reload()
    assert len(downloads) == 1


def test_enter_checks_once_a_key_has_edited_the_row(visit):
    player = visit("6543")
    for number, control in enumerate(("cell-2", "symbol-1"), 1):
        player.press("Tab")
        player[control].focus()
        player.guess(f"445{number}")
        player.counts("row", number)
    player.press("Tab")
    player["open-home"].focus()
    player.press("Enter")
    player.sees("screen", name="home")
    player.press("Escape", "ArrowUp", "Enter")
    player.counts("row", 3)


def test_with_shortcuts_off_no_digit_is_promised(visit):
    player = visit(viewport={"width": 1366, "height": 768})
    shown = "(key) => getComputedStyle(key, '::before').content"
    assert player["symbol-1"].evaluate(shown) == '"1"'
    player.click("open-settings")
    player.flip("shortcuts")
    player.to_board()
    assert player["symbol-1"].evaluate(shown) == "none"


# The browser's own Back button skips entries that were added without a gesture. A script's Back
# does not, so count them as Chromium does: after a Back, none may be added until the next gesture.
COUNT_UNASKED = """
window.unasked = 0;
let hasGesture = false;
for (const type of ["click", "keydown"]) addEventListener(type, () => { hasGesture = true; }, true);
window.pressBack = () => { hasGesture = false; history.back(); };
const push = history.pushState.bind(history);
history.pushState = (...given) => { unasked += !hasGesture; hasGesture = false; push(...given); };
"""


def test_back_returns_to_the_scroll_and_leaves_the_site_only_from_the_board(visit):
    player = visit("1234", script=COUNT_UNASKED, **PHONE)
    page, issues = player.page, []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Audits.issueAdded", lambda added: issues.append(str(added)))
    devtools.send("Audits.enable")

    def back_to(screen):
        page.evaluate("pressBack()")
        player.sees("screen", name=screen)

    player.guess("1122")
    player.import_games(random_entries(60))
    player.click("open-history", "stats-classic")
    review = player["open-review"].nth(15)
    review.scroll_into_view_if_needed()
    scroll = page.evaluate("scrollY")
    review.click()
    player.sees("screen", name="review")
    back_to("history")
    assert scroll > 500
    page.wait_for_function("(top) => scrollY === top", arg=scroll)
    player.click("erase-history")
    back_to("settings")
    player.counts("cancel", 0)
    back_to("home")
    back_to("board")
    player.click("notes", "new-game")
    back_to("board")
    player.counts("cancel", 0)
    player.click("resume", "notes")
    page.wait_for_function("() => JSON.parse(history.state).length === 1")
    assert page.evaluate("unasked") == 0
    assert not [issue for issue in issues if "Skippable" in issue]
    with page.expect_navigation(url="about:blank"):
        page.evaluate("setTimeout(() => history.back())")
