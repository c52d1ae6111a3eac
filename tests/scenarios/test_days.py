"""One game and one result for each date and each challenge."""

import pytest

from codebreaker.core.rules.modes import daily_code
from tests.samples import daily_entry, entry

CODE = "JRBH-BMQG"  # Classic, 6543


def on(day, time="12:00"):
    return f"2026-12-{day}T{time}:00+03:00"


def secret(day):
    return daily_code(f"2026-12-{day}")


@pytest.mark.parametrize(
    ("first", "won_at", "standing", "streak"),
    [
        ("1111\n", "03:59", "Won on the day", 1),
        ("1111\n", "04:00", "Won later", 0),
        ("1111\n", "19:00", "Won later", 0),
        ("1", "00:05", "Won on the day", 1),
        ("", "00:05", "Won later", 0),
    ],
)
def test_what_is_won_on_the_day(start, first, won_at, standing, streak):
    player = start(at=on(23), link="#daily")
    player.type(first)
    player.set_time(on(24, won_at))
    player.click("open-calendar", "day-2026-12-23")
    player.press("Delete")
    player.guess(secret(23))
    player.sees("board", status="won")
    player.click("open-calendar")
    player.reads("day-2026-12-23", standing)
    player.click("open-home")
    player.sees("streak", value=streak)


def test_an_unfinished_day_waits_in_the_calendar(start):
    player = start(at=on(23), link="#daily")
    player.guess("1111")
    player.set_time(on(24, "01:00"))
    player.click("mode-classic", "mode-daily")
    player.counts("row", 1)
    player.counts("help", 0)
    player.click("new-day")
    player.counts("row", 0)
    player.set_time(on(24))
    player.click("mode-classic", "mode-daily")
    player.guess(secret(24))
    player.sees("board", status="won")
    player.click("open-calendar")
    player.reads("day-2026-12-23", "unfinished")
    player.click("day-2026-12-23")
    player.sees("row", code="1111")


def test_a_day_ahead_never_stands_in_for_today(start):
    player = start(at=on(26), link="#daily")
    player.guess("1111")
    player.import_games([daily_entry("2030-01-01")])
    player.to_board()
    player.set_time(on(25))
    player.reload()
    player.counts("row", 0)
    player.guess(secret(25))
    player.sees("board", status="won")
    player.set_time(on(26))
    player.click("mode-daily")
    player.sees("row", code="1111")


@pytest.mark.parametrize("way", ["day", "challenge"])
def test_a_loss_in_one_tab_is_the_result_in_the_other(start, way):
    one = start()
    other = one.another_tab()
    for tab in (one, other):
        tab.click("open-calendar" if way == "day" else "open-friends")
        tab.click("day-2026-12-20") if way == "day" else tab.enter_challenge(CODE)
    other.guess("1111")
    other.click("new-game", "confirm", "mode-hard")
    one.sees("board", status="lost")
    one.guess(secret(20) if way == "day" else "6543")
    one.click("open-history")
    one.counts("history-item", 1)
    one.sees("history-item", score=0)


def test_a_played_day_opens_its_board_and_review(start):
    player = start(link="#history")
    player.import_games([daily_entry("2026-12-01")])
    player.click("open-calendar", "day-2026-12-01")
    player.sees("board", mode="daily", status="won")
    player.click("open-review")
    player.counts("review-row", 2)


def test_a_later_imported_win_does_not_mend_a_lost_day(start):
    player = start(link="#daily")
    player.guess("1111")
    player.click("new-game", "confirm")
    player.import_games([daily_entry("2026-12-25") | {"finished": on(25, "13:00")}])
    player.sees("played", value=2)
    player.click("open-home")
    player.sees("streak", value=0)
    player.click("open-calendar")
    player.reads("day-2026-12-25", "Lost")


def test_a_finished_challenge_shows_its_result_and_a_replay_counts_nowhere(start):
    player = start(link=f"#challenge={CODE}&won=4&seconds=70")
    player.guess("1111", "6543")
    player.counts("score", 1)
    player.sees("winner", value="you")
    assert "Your friend 4 guesses · 1:10" in player.text("screen")
    player.click("mode-classic")
    player.follow("#challenge=" + CODE)
    player.sees("board", status="won")
    player.click("replay")
    player.guess("6543")
    player.counts("row", 1)
    player.follow("#challenge=" + CODE)
    player.counts("row", 2)
    player.click("open-history")
    player.counts("history-item", 1)


def test_ones_own_link_shows_ones_own_result(start):
    player = start("6543")
    player.guess("1111", "6543")
    player.click("share")
    player.counts("share-text", 1)
    link = "#" + player.text("share-text").rpartition("#")[2]
    player.click("new-game")
    player.follow(link)
    player.sees("board", status="won")
    player.counts("row", 2)
    player.click("open-history")
    player.counts("history-item", 1)


def test_a_challenge_is_found_in_whatever_is_pasted(start):
    player = start(link="#friends")
    link = "https://example.org/x/#challenge=HLFP-JPFZ"
    for text in (link + ".", link + " Good luck", "Challenge code: HLFP-JPFZ", "Вот, к hlfp jpfz!"):
        player.enter_challenge(text)
        player.sees("board", mode="hard")
        player.back()
        player.sees("screen", name="friends")
    player.enter_challenge("Challenge code: HLFP-JPFX")
    player.is_told("not a challenge code")


def test_after_erasing_the_calendar_and_the_daily_agree(start):
    player = start(link="#calendar")
    player.click("day-2026-12-20")
    player.guess(secret(20))
    player.click("mode-daily")
    player.guess(secret(25))
    player.click("erase-history", "confirm")
    player.sees("played", value=0)
    player.click("open-home")
    player.reads("mode-daily", "Cracked in 1")
    player.click("open-calendar")
    player.reads("day-2026-12-25", "Won on the day")
    player.reads("day-2026-12-20", "not played")
    player.click("day-2026-12-20")
    player.sees("board", status="playing")
    player.click("mode-daily")
    player.sees("board", status="won")


def test_two_games_with_one_id_are_both_kept_once(start):
    player = start(link="#history")
    twins = [entry(), entry(guesses=["6666"])]
    player.import_games(twins)
    player.is_told("Imported 2 games")
    player.import_games(twins[::-1])
    player.is_told("Nothing new")
    player.click("open-history")
    player.counts("history-item", 2)


def test_a_backup_moves_settings_and_games_in_progress_and_overwrites_none(start):
    here, there = start("6543"), start("1234")
    here.guess("1122")
    here.click("mode-hard")
    here.guess("11234")
    here.type("88")
    here.click("open-settings", "language-ru")
    there.guess("3344")
    there.import_file(here.export_file())
    there.is_told("здесь идёт другая игра: 1")
    there.to_board()
    there.sees("row", code="3344")
    there.click("mode-hard")
    there.sees("draft", code="88...")
    there.reads("check", "Проверить")
