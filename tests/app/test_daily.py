from datetime import timedelta

import pytest

from tests.samples import daily_entry
from tests.stand_in.tab import World


@pytest.fixture
def world():
    return World("2026-12-25T23:59:00+03:00")


@pytest.fixture
def tab(world):
    opened = world.open()
    opened.press("mode daily")
    return opened


def streaks(tab):
    tab.press("screen history", "history.choose daily")
    found = (0, 0)
    if tab.value("stats-played"):
        found = tab.value("stats-streak"), tab.value("stats-best-streak")
    tab.press("back")
    return found


def test_a_game_begun_before_midnight_keeps_its_date(world, tab):
    tab.guess("1122")
    world.sleep(120)
    tab = tab.reload()
    assert tab.one("row")["solid"] == "3"
    tab.guess("1123")
    assert [game["day"] for game in tab.export_games()] == ["2026-12-25"]
    tab.click("next")
    assert (tab.game.day, tab.one("board")["status"]) == ("2026-12-26", "playing")


def test_a_page_left_open_offers_the_new_day(world, tab):
    tab.win()
    assert (tab.one("next")["text"], tab.all("new-game")) == ("On to the daily puzzle", [])
    world.wait(61)
    assert tab.one("next")["text"] == "Play today’s code"
    tab.key("Enter")
    assert tab.one("board")["status"] == "won"
    tab.press("mode daily")
    assert tab.game.day == "2026-12-26"


def test_an_untouched_daily_follows_the_date(world, tab):
    world.wait(61)
    assert tab.game.day == "2026-12-26"


def test_there_is_one_go_whatever_is_tried(world, tab):
    older = world.open()
    tab.win()
    older.guess("1111")
    for action in (
        "new",
        "mode classic",
        "mode daily",
        "play daily:2026-12-25",
        "play daily:2026-12-25",
    ):
        tab.press(action)
    tab.press("screen settings", "settings.ask-to-erase", "settings.erase-for-good", "back")
    for page in (older, tab.reload()):
        assert (page.one("board")["status"], len(page.all("row"))) == ("won", 1)


def test_a_daily_played_elsewhere_is_this_days_go(tab):
    tab.import_games([daily_entry("2026-12-25")])
    assert (tab.one("board")["status"], len(tab.all("row"))) == ("won", 2)


def test_turning_the_date_back_gives_no_second_go(world, tab):
    tab.win()
    world.sleep(120)
    tab.press("mode daily")
    world.wall -= timedelta(hours=1)
    assert tab.reload().one("board")["status"] == "won"


def test_the_streak(world, tab):
    def win_next_day(days):
        world.sleep(days * 86400)
        tab.press("mode daily")
        tab.win()

    for days in (0, 1, 1):
        win_next_day(days)
    assert streaks(tab) == (3, 3)
    world.sleep(86400)
    assert streaks(tab) == (3, 3)  # today, while unplayed, ends nothing
    win_next_day(1)
    assert streaks(tab) == (1, 3)
    world.sleep(86400)
    tab.press("mode daily")
    tab.miss()
    tab.press("new", "give-up")
    assert streaks(tab) == (0, 3)


def test_streaks_cross_months_and_leap_days_but_not_gaps(tab):
    days = ["2024-02-28", "2024-02-29", "2024-03-01", "2025-01-31", "2025-03-01", "2025-03-02"]
    tab.import_games([daily_entry(day) for day in [*days, "2026-12-24"]])
    assert streaks(tab) == (1, 3)


def test_a_past_daily_has_its_own_save_and_no_part_in_the_streak(tab):
    tab.guess("1122")
    tab.press("screen calendar", "play daily:2026-12-24")
    tab.miss()
    tab.press("mode daily")
    assert tab.one("row")["code"] == "1122"
    tab.press("screen boards")
    tab.press(tab.one("resume-2026-12-24")["do"])
    tab.win()
    assert streaks(tab) == (0, 0)
    tab.press("screen history")
    assert "Played later" in tab.one("history-item")["text"]
    tab.press("screen calendar")
    assert "24 Dec 2026: Won later, 2 guesses" in tab.page


def test_future_days_stay_closed(tab):
    tab.press("screen calendar", "calendar.day 2026-12-26")
    assert tab.game.day == "2026-12-25"


def test_the_calendar_leads_back_to_yesterdays_unfinished_go(world, tab):
    tab.guess("1122")
    world.sleep(120)
    tab.press("mode classic", "play daily:2026-12-25")
    assert (tab.game.late, len(tab.all("row"))) == (False, 1)


def test_a_symbol_placed_gives_no_second_go_after_an_import(tab):
    tab.type("1")
    tab.import_games([daily_entry("2026-12-25", won=False)])
    assert tab.one("board")["status"] == "lost"


def _begun_last_night(moment):
    tab = World(moment).open(link="#daily")
    tab.import_games([daily_entry(f"2026-12-{day}") for day in (29, 30)])
    tab.guess("1111")
    return tab


@pytest.mark.parametrize(("minutes", "streak"), [(40, 2), (249, 2), (251, 0)])
def test_the_streak_stands_while_yesterdays_game_can_keep_it(minutes, streak):
    tab = _begun_last_night("2026-12-31T23:50:00+03:00")
    tab.world.sleep(60 * minutes)
    tab.follow("#home")
    assert (tab.value("streak"), tab.reload().value("streak")) == (streak, streak)


def test_a_daily_left_overnight_says_at_once_that_it_no_longer_counts():
    tab = _begun_last_night("2026-12-31T20:00:00+03:00")
    tab.set_visible(False)
    tab.world.sleep(13 * 3600)
    tab.set_visible(True)
    assert "31 Dec, and it no longer counts" in tab.notice.replace("\xa0", " ")
    assert tab.announced[-1] == tab.notice
    tab.click("new-day")
    assert (tab.game.day, tab.notice) == ("2027-01-01", "")


@pytest.mark.parametrize(("wins", "mark"), [(True, "Cracked in 2"), (False, "Not cracked")])
def test_the_daily_button_tells_a_loss_from_a_win(wins, mark):
    tab = _begun_last_night("2026-12-31T12:00:00+03:00")
    tab.win() if wins else tab.press("new", "give-up")
    tab.click("open-home")
    assert mark in tab.one("mode-daily")["text"]
