import re

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
HIDE = """(state) => {
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
MODES = [("classic", 10, 1200), ("hard", 12, 3400), ("daily", 10, 1200)]


def other_than(secret):
    return str(int(secret[0]) % 6 + 1) + secret[1:]


@pytest.mark.parametrize(("mode", "allowed", "top_score"), MODES)
def test_winning_by_mouse(visit, mode, allowed, top_score):
    player = visit()
    player.click(f"mode-{mode}")
    secret = player.peek()
    for guess in (other_than(secret), secret):
        player.click(*[f"symbol-{digit}" for digit in guess], "check")
    player.sees("board", mode=mode, status="won")
    player.sees("secret", code=secret)
    score = top_score - int(player["clock"].get_attribute("data-value")) * (1 + (mode == "hard"))
    player.sees("score", value=score)
    player.click("open-history")
    player.sees("history-item", mode=mode, score=score)
    player.counts("best-item", int(mode != "daily"))


@pytest.mark.parametrize(("mode", "allowed", "top_score"), MODES)
def test_losing_by_keyboard(visit, mode, allowed, top_score):
    player = visit()
    player.click(f"mode-{mode}")
    secret = player.peek()
    player.guess(*[other_than(secret)] * allowed)
    player.sees("board", status="lost")
    player.sees("secret", code=secret)
    player.sees("score", value=0)
    player.page.wait_for_timeout(700)
    player.press("Enter")
    player.sees("board", status="lost" if mode == "daily" else "playing")


def test_fast_taps_fill_the_row_and_only_a_pinch_zooms(visit):
    player = visit("1122", **PHONE)
    for digit in "1122":
        box = player[f"symbol-{digit}"].bounding_box()
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        player.page.wait_for_timeout(100)
    player.sees("draft", code="1122")
    expect(player["symbol-1"]).to_have_css("touch-action", "manipulation")
    assert player.page.evaluate("visualViewport.scale") == 1
    player["check"].tap()
    player.sees("board", status="won")
    touch = player.page.context.new_cdp_session(player.page)
    for kind, spread in [("touchStart", 20), *[("touchMove", n) for n in range(30, 120, 10)]]:
        points = [{"x": 195 + side * spread, "y": 300, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.page.wait_for_function("() => visualViewport.scale > 1")


def test_pegs_and_counter_across_a_reload(visit):
    player = visit("3456")
    player.sees("remaining", value=1296)
    player.guess("1122", "1122")
    player.type("5")
    player.reload()
    player.counts("row", 2)
    player.sees("remaining", value=256)
    player.guess("111")
    player.sees("row", code="5111", solid=0, hollow=1)


def test_enter_after_clicking_symbols_only_checks(visit):
    player = visit("6543")
    player.click("symbol-1", "symbol-2", "symbol-3", "symbol-4")
    player.press("Enter")
    player.counts("row", 1)
    player.sees("draft", code="....")


def test_enter_and_space_work_a_control_reached_by_tab(visit):
    player = visit("6543")
    player.click("symbol-1")
    player.press("Tab", "Enter", "Tab", "Space")
    player.sees("draft", code="123.")


def test_a_held_enter_keeps_the_result(visit):
    player = visit("1234")
    player.type("1234")
    for _ in range(5):
        player.page.keyboard.down("Enter")
    player.sees("board", status="won")


def test_a_double_click_on_new_code_gives_nothing_up(visit):
    player = visit("1234")
    player.guess("1122")
    player.click("pause")
    player["new-game"].dblclick()
    player.sees("board", status="paused")
    player.click("confirm")
    player.sees("secret", code="1234")


def test_keys_on_any_layout_and_the_browsers_own_shortcuts(visit):
    player = visit("6543")

    def is_cancelled(key, code, **held):
        return player.page.evaluate(
            "(init) => !document.body.dispatchEvent(new KeyboardEvent('keydown', init))",
            {"key": key, "code": code, "bubbles": True, "cancelable": True, **held},
        )

    assert not is_cancelled("1", "Digit1", ctrlKey=True)
    assert not is_cancelled("2", "Digit2", altKey=True)
    assert not is_cancelled("3", "Digit3", metaKey=True)
    assert not is_cancelled("p", "KeyP", ctrlKey=True)
    assert is_cancelled("&", "Digit1")
    player.press("Shift+Digit1", "Numpad1", "2", "NumpadEnter")
    player.sees("row", code="1112")
    for key, code, status in [
        ("з", "KeyP", "paused"),
        ("З", "KeyP", "playing"),
        ("p", "KeyR", "paused"),
    ]:
        assert is_cancelled(key, code)
        player.sees("board", status=status)
    player.counts("row", 0)


def test_nothing_on_the_page_tells_the_secret(visit):
    players = [visit(secret) for secret in ("2516", "6343")]
    for player in players:
        player.page.wait_for_selector("[href$='features.css']", state="attached")
    assert len({(player.page.content(), player.page.url) for player in players}) == 1


def test_the_clock_runs_only_while_the_rows_are_seen(visit):
    player = visit("1234", at="2026-12-25T10:00+03:00")
    clock = player.page.clock
    clock.pause_at("2026-12-25T11:00+03:00")
    player.type("1")
    clock.run_for(3000)
    player.page.evaluate(HIDE, "hidden")
    clock.run_for(4000)
    player.page.evaluate(HIDE, "visible")
    clock.fast_forward("30:00")
    clock.set_system_time("2026-12-20T11:00+03:00")
    clock.run_for(2000)
    player.sees("clock", value=5)


@pytest.mark.parametrize(
    ("zone", "offset"),
    [
        ("Pacific/Kiritimati", "+14:00"),
        ("Europe/Moscow", "+03:00"),
        ("Asia/Kathmandu", "+05:45"),
        ("America/Los_Angeles", "-08:00"),
    ],
)
@pytest.mark.parametrize("time", ["00:01", "23:59"])
def test_one_date_has_one_daily_code_everywhere(visit, zone, offset, time):
    player = visit(at=f"2027-01-01T{time}{offset}", timezone_id=zone)
    player.click("mode-daily")
    player.guess("6223")
    player.sees("board", status="won")


def test_a_daily_across_midnight_and_the_next_one_without_a_reload(visit):
    player = visit(at="2026-12-25T23:59+03:00")
    player.click("mode-daily")
    player.guess("1122")
    player.page.clock.set_system_time("2026-12-26T00:01+03:00")
    player.reload()
    player.sees("row", solid=3, hollow=0)
    player.guess("1123")
    player.click("next")
    player.win()
    player.counts("new-game", 0)
    player.page.clock.fast_forward("24:00:00")
    expect(player["next"]).to_have_text("Play today’s code")
    player.click("open-home")
    player.sees("streak", value=2)
    assert [game["day"] for game in player.export_games()] == ["2026-12-26", "2026-12-25"]


def test_tools_by_touch(visit):
    player = visit("6543", **PHONE)
    for test_id in ("cell-3", "symbol-5", "symbol-1", "symbol-2", "symbol-4", "check"):
        player[test_id].tap()
    player["row"].tap()
    for test_id in ("notes", "note-1", "notes", "cell-2", "symbol-1"):
        player[test_id].tap()
    player.sees("draft", code="1154")
    expect(player["symbol-1"]).to_have_accessible_name("circle, crossed out")


def test_settings_show_at_once_and_after_a_reload(visit):
    player = visit()
    player.click("open-settings", "language-ru", "theme-dark")
    player.page.get_by_role("switch", name=re.compile("^Цифры на")).click()
    player.to_board()
    player.reload()
    expect(player["check"]).to_have_text("Проверить")
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
    player.click("symbol-1", "note-1-1")
    for test_id in ("symbol-1", "note-1-1"):
        expect(player[test_id]).to_have_css("--digits", "inline")


@pytest.mark.parametrize("script", ["", "delete Navigator.prototype.vibrate"])
def test_vibration_is_offered_only_where_it_works(visit, script):
    player = visit(script=script, **PHONE)
    player.click("open-settings")
    player.counts("set-clock", 1)
    player.counts("set-vibration", int(not script))


def test_enter_after_a_review_opened_by_mouse_starts_a_new_game(visit):
    player = visit("1234")
    player.guess("1234")
    player.click("open-review")
    player.page.wait_for_timeout(700)
    player.press("Escape", "Enter")
    player.sees("board", status="playing")
