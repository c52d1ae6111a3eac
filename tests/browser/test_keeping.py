"""Real storage: damaged, blocked, full, and shared between tabs."""

import re

import pytest
from playwright.sync_api import expect

from codebreaker.core.store.games import dump_record, order_of, parse_entry
from tests.samples import entry, random_entries, saved_game

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("no", "SecurityError"); },
});"""
FULL = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError"); };
}"""
RECORDS = {
    f"codebreaker:record:{name}": dump_record(name, parse_entry(entry(id=name))) for name in "ab"
}


@pytest.mark.parametrize("key", ["codebreaker:game:classic", "codebreaker:record:b"])
@pytest.mark.parametrize("damage", ["{", "null", "112", "1129"])
def test_a_damaged_value_costs_only_itself(visit, key, damage):
    sound = saved_game("1234") | RECORDS
    if damage.isdigit():
        damage = re.sub(r'\[\]|\["1122","1123"\]', f'["{damage}"]', sound[key])
    player = visit(stored=sound | {key: damage}, idle=True)
    player.is_told("could not be read")
    player.win()
    player.click("open-settings")
    player.sees("played", value=2 if "record" in key else 3)
    assert damage in player.stored().values()


def test_a_save_from_a_newer_version_is_left_alone(visit):
    newer = {"codebreaker:game:daily": '{"version":99}'}
    player = visit(stored=newer, at="2026-12-25T10:00+03:00")
    player.click("mode-daily")
    player.is_told("newer version")
    player.guess("1123")
    player.sees("board", status="won")
    assert newer.items() <= player.stored().items()


def test_blocked_storage(visit):
    player = visit(script=BLOCKED, at="2026-12-25T10:00+03:00")
    player.click("mode-daily")
    player.guess("1122")
    player.click("mode-hard", "mode-daily")
    player.guess("1123")
    player.sees("board", status="won")
    player.is_told("nothing will be kept")
    player.click("open-settings")
    player.sees("played", value=1)


def test_full_storage(visit):
    player = visit("1234", stored=RECORDS, idle=True)
    player.click("open-settings")
    player.sees("played", value=2)
    player.to_board()
    player.page.evaluate(FULL)
    player.guess("1234")
    expect(player["score"]).to_be_visible()
    player.is_told("Storage is full")
    assert len(player.export_games()) == 3
    assert RECORDS.items() <= player.stored().items()


def test_a_tab_closed_without_warning_loses_no_row(visit):
    player = visit("1234")
    other = player.another_tab()
    player.guess("1122")
    player.page.close(run_before_unload=False)
    other.reload()
    other.sees("row", code="1122")


def test_closing_an_older_tab_takes_no_rows(visit):
    older = visit("1234")
    older.type("1")
    player = older.another_tab()
    player.guess("122")
    older.sees("row", code="1122")
    older.page.close(run_before_unload=True)
    player.reload()
    player.sees("row", code="1122")


def test_an_older_tab_gives_no_second_go_at_the_daily(visit):
    older = visit()
    older.click("mode-daily")
    player = older.another_tab()
    player.win()
    older.sees("board", status="won")
    older.guess("1111")
    older.counts("row", 1)
    older.click("open-history")
    older.counts("history-item", 1)


def test_the_pages_of_a_long_history_list_each_game_once_and_in_order(visit):
    games = [parse_entry(fields) for fields in random_entries(130)]
    stored = {"codebreaker:record:" + game.id: dump_record(order_of(game), game) for game in games}
    player = visit(stored=stored)
    player.click("open-history", "stats-classic")
    for first in (0, 20):
        for place in range(20):
            expect(player.page.locator(f"#game-{place}")).to_have_attribute(
                "data-do", f"screen review=game-{3 * (first + place)}"
            )
        player.click("older")
    player.counts("history-item", 4)
    expect(player["older"]).to_be_disabled()


def test_wins_in_two_tabs_are_both_kept(visit):
    one = visit()
    other = one.another_tab()
    other.click("mode-hard")
    one.win()
    other.win()
    for tab in (one, other):
        tab.click("open-settings")
        tab.sees("played", value=2)
        assert tab.listed("history-item", "mode") == ["classic", "hard"]


def test_a_page_back_from_the_cache_takes_no_rows(visit):
    player = visit(at="2026-12-25T10:00+03:00")
    player.click("mode-daily")
    player.win()
    player.page.evaluate("""() => {
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      Object.defineProperty(document, "hidden", { value: true });
    }""")
    player.page.clock.set_system_time("2026-12-26T10:00+03:00")
    other = player.another_tab()
    other.click("mode-daily")
    other.guess("1111")
    other.page.close()
    # Chromium's order: the page is visible again before it is shown.
    player.page.evaluate("""() => {
      document.dispatchEvent(new Event("visibilitychange"));
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    player.click("mode-daily")
    player.sees("row", code="1111")


def test_the_best_scores_follow_a_record_whose_digits_have_changed_places(visit):
    player = visit(stored=RECORDS)
    player.follow("#history")
    player.sees("best-item", score=1159)
    player.page.evaluate(
        "(keys) => keys.map((k) => (localStorage[k] = localStorage[k].replace(',41,', ',14,')))",
        list(RECORDS),
    )
    player.reload()
    player.sees("best-item", score=1186)
