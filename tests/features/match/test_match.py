"""A match on one device."""

import json

import pytest

from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World


@pytest.fixture
def match(world):
    tab = world.open(link="#match")
    tab.press("match.name 0 <b>Ann</b>", "match.name 1  Боря ")
    tab.click("rounds-1", "start-match")
    return tab


def play_turn(tab, secret, *guesses):
    tab.guess(secret)
    tab.click("take-turn")
    tab.guess(*guesses)


def test_the_fewer_guesses_win_and_nothing_reaches_the_history(match):
    play_turn(match, "6543", "1122", "6543")
    assert match.one("tally")["values"] == "0,2"
    match.play_on()
    play_turn(match, "2211", "1122")
    match.click("new-game", "confirm")
    match = match.reload()
    assert (match.one("tally")["values"], "The winner: Боря" in match.page) == ("11,2", True)
    assert ("<b>Ann" in match.page, match.state.summary.played, match.export_games()) == (
        False,
        0,
        [],
    )
    match.click("next")
    assert (match.one("tally")["values"], "Боря sets a code" in match.page) == ("0,0", True)


def test_enter_never_takes_the_final_score_away(match):
    for secret in ("6543", "2211"):
        play_turn(match, secret, secret)
        match.play_on()
    assert match.one("result")["text"].startswith("A draw")


def test_equal_names_are_told_apart_and_enter_goes_on_from_the_cover(world):
    tab = world.open(link="#match")
    tab.press("match.name 0 Ann", "match.name 1 Ann")
    tab.click("start-match")
    tab.guess("1234")
    assert "Your turn, Ann\xa0(2)" in tab.page
    tab.key("Enter")
    assert tab.one("draft")["code"] == "...."


def test_friends_lists_it_in_every_phase_until_it_is_over(match):
    def is_listed():
        match.click("open-friends")
        listed = bool(match.all("open-item"))
        match.click("resume-match" if listed else "open-match")
        assert match.game.slot.kind == "match"
        return listed

    assert is_listed()
    play_turn(match, "6543", "1122")
    assert is_listed()
    match.guess("6543")
    assert is_listed()
    match.play_on()
    play_turn(match, "2211", "2211")
    assert (is_listed(), "The winner" in match.page) == (False, True)


def test_between_two_turns_a_backup_carries_it_and_does_not_overwrite_it(match):
    play_turn(match, "6543", "1122", "6543")
    other = World(seed=2).open(link="#match")
    other.click("start-match")
    other.import_file(match.export_file())
    match.import_file(other.export_file())
    moved = World(seed=3).open()
    moved.import_file(match.export_file())
    for tab, values in ((match, "0,2"), (other, "0,0"), (moved, "0,2")):
        tab.follow("#match")
        assert tab.reload().one("tally")["values"] == values


def test_no_key_back_or_reload_shows_a_secret_or_loses_the_match(match):
    match.type("654")
    match = match.reload()
    assert match.one("draft")["code"] == "...."
    match.guess("6543")
    for _ in range(2):
        match.type("z1234p")
        assert (match.all("draft"), match.game.guesses, "6543" in match.page) == ([], (), False)
        match = match.reload()
    match.click("take-turn")
    match.key("z")
    match.click("new-game")
    match.go(-1)
    match.click("open-friends", "open-match", "resume")
    assert (match.one("draft")["code"], match.game.secret, "6543" in match.page) == (
        "....",
        "6543",
        False,
    )


@pytest.mark.parametrize("note", ["", "[]", "[[1,2],1,2,3,4]", '[["a","b"],2,"setting",0,[]]'])
def test_a_damaged_match_is_set_aside(match, note):
    key = "codebreaker:game:match"
    match.kill()
    match.world.disk[key] = json.dumps(json.loads(match.world.disk[key]) | {"note": note})
    assert match.world.open(link="#match").all("start-match")
    assert match.world.under("aside")


@pytest.mark.slow
def test_micropython_agrees(match):
    for secret in ("1234", "6611"):
        play_turn(match, secret, secret)
        assert match.game.won
        match.click("next")
    assert_micropython_agrees(match)
