"""Tools for thinking, sharing and challenges."""

import re

from codebreaker.core.rules.challenge import challenge_code, parse_challenge
from codebreaker.core.rules.modes import CLASSIC, HARD
from tests.samples import daily_entry
from tests.stand_in.tab import World


def test_cells_fill_in_any_order(tab):
    tab.press("cell 3", "symbol 5", "symbol 1")
    assert tab.game.draft == "1.5."
    for key in ("ArrowRight", "ArrowRight", "6", "ArrowLeft", "2"):
        tab.key(key)
    assert tab.game.draft == "2.56"


def test_copying(tab):
    tab.guess("1122", "3456")
    tab.press("copy 2")
    assert tab.game.draft == "3456"
    for key, row in (("ArrowUp", "1122"), ("ArrowDown", "3456")):
        tab.key(key)
        assert tab.game.draft == row
    tab.press("cell 1")
    assert tab.game.draft == ".456"


def test_a_second_tap_takes_a_copy_back(tab):
    tab.guess("1122", "3456")
    tab.type("33")
    tab.press("copy 1", "copy 2")
    assert (tab.game.draft, "get yours back" in tab.notice) == ("3456", True)
    tab.press("copy 2")
    assert tab.game.draft == "33.."


def test_crosses_are_saved_with_their_game_and_block_nothing(tab):
    tab.press("note 0 6", "symbol 6")
    tab = tab.reload()
    assert (tab.one("symbol-6")["aria-label"], tab.game.notes.absent) == ("cross, crossed out", "6")
    assert tab.game.draft == "6..."
    tab.press("new")
    assert not tab.game.notes.absent


def test_the_row_check_names_rows_and_makes_the_game_assisted(tab):
    tab.guess("1122", "5566", "3344")
    tab.type("1256")
    assert "rule it out" not in tab.page
    tab.press("screen settings", "settings.set row_check")
    assert not tab.game.assisted
    tab.press("back")
    assert "rows 2, 3 rule it out" in tab.page
    assert tab.reload().game.assisted


def test_todays_daily_has_no_help(tab):
    tab.press("settings.set row_check", "mode daily")
    tab.guess("1122")
    tab.type("6666")
    tab.press("hint.ask")
    assert (tab.all("help"), tab.state.active.help, tab.game.assisted) == ([], None, False)
    assert "rules it out" not in tab.page


def test_a_shared_result_has_pegs_and_a_challenge_but_no_symbol(world, tab):
    tab.guess("1122")
    world.wait(41)
    tab.win()
    tab.press("friends.share")
    code = "SCVB-JRSX-HGDB"
    assert parse_challenge(code)[:2] == ("4x6", CLASSIC.board.index_of("1234"))
    assert re.sub("rows=[A-Z]{7}&", "", tab.one("share-text")["text"]).splitlines() == [
        "Codebreaker · Classic",
        "2/10 · 0:41 · 1,159 points · Pro",
        "🟢⭕➖➖",
        "🟢🟢🟢🟢",
        f"Try the same secret. Challenge code: {code}",
        f"http://host/#challenge={code}&won=2&seconds=41",
    ]


def test_a_shared_daily_has_its_link_streak_and_rank_but_no_challenge(tab):
    tab.import_games([daily_entry("2026-12-24")])
    tab.press("mode daily")
    tab.win()
    tab.press("friends.share")
    assert tab.one("share-text")["text"].splitlines() == [
        "Codebreaker · Daily · 25 Dec 2026",
        "1/10 · 0:00 · 1,300 points · Pro",
        "Streak: 2 days",
        "🟢🟢🟢🟢",
        "http://host/#daily=2026-12-25",
    ]


def test_challenges_replace_no_game_and_earn_no_best_score(world, tab):
    tab.guess("1122")
    first, second = challenge_code(CLASSIC.board, "6543"), challenge_code(HARD.board, "88123")
    tab.follow("#challenge=" + first)
    tab.guess("1111")
    tab.press("play challenge:" + second.lower())
    tab.guess("88123")
    tab.press("screen history")
    assert "Challenge" in tab.one("history-item")["text"]
    assert not tab.all("best-item")
    tab.press("mode classic")
    assert tab.one("row")["code"] == "1122"
    tab = world.open(link="#challenge=" + first).reload()
    assert (tab.game.secret, tab.one("row")["code"]) == ("6543", "1111")


def test_a_mistyped_challenge_is_refused_and_stays_text(tab):
    tab.press("screen friends", 'friends.challenge "><img src=x>')
    assert "not a challenge code" in tab.notice
    assert "<img" not in tab.page
    assert "damaged" in World().open(link="#challenge=BBBB-BBBB").notice
