"""Input that is malformed or huge is refused with its cause, and what is accepted works."""

import json

import pytest

from tests.samples import entry, random_entries


@pytest.mark.parametrize("link", ["#review=%C0%80", "#review=%ED%A0%80", "#board=%F4%90%80%80"])
def test_an_address_that_is_not_utf_8_gets_a_notice(start, link):
    player = start(link=link)
    player.sees("screen", name="board")
    player.counts("notice", 1)
    assert "went wrong" not in player.text("notice")


def test_a_huge_address_or_paste_is_refused_with_the_limit(start):
    player = start()
    player.follow("#challenge=" + "B" * 1_000_000)
    player.is_told("2,000 characters")
    player.follow("#friends")
    player.enter_challenge("BC " * 400_000)
    player.is_told("2,000 characters")


@pytest.mark.parametrize("kind", ["solver", "setter", "puzzle", "retry", "replay"])
def test_a_game_of_a_kind_that_is_never_recorded_costs_only_itself(start, kind):
    player, entries = start(link="#history"), random_entries(100)
    entries[50] = entry(kind=kind)
    player.import_games(entries)
    player.is_told("Imported 99 games. Skipped 1 damaged game. Entry 51 has a bad “kind”.")


def test_a_file_of_nothing_but_damage_is_not_read_to_its_end(start):
    player = start(link="#history")
    player.import_games([{}] * 50_000)
    player.is_told("Skipped 200 damaged games.")
    player.is_told("the rest of the file was not read")


def test_a_hinted_game_is_assisted_whatever_else_it_says(start):
    player = start(link="#history")
    player.import_games([entry(hinted=[1])])
    player.click("open-history")
    player.counts("history-item", 1)
    player.counts("best-item", 0)


@pytest.mark.parametrize("identity", ["a\r\nb", "a\nb", " a=%41 #:", "\0"])
def test_a_game_with_any_id_has_a_review_and_a_retry(start, identity):
    player = start(link="#history")
    player.import_games([entry(id=identity)])
    player.click("open-history", "open-review")
    player.counts("review-row", 2)
    player.reload()
    player.counts("review-row", 2)
    player.click("retry")
    player.counts("retry-first", 1)


def test_a_puzzle_stored_as_paused_goes_on_and_the_highest_rating_time_lasts(start):
    puzzle = {"id": "p", "mode": "custom", "board": "3x4", "kind": "puzzle", "note": "1 "}
    puzzle |= {"secret": "111", "guesses": ["234"], "draft": "...", "crossed": "", "elapsed": 0}
    stored = {
        "codebreaker:game:puzzle": json.dumps(puzzle | {"paused": True, "version": 2}),
        "codebreaker:puzzles": json.dumps({"rating": 1, "rated": 10**12, "version": 1}),
    }
    player = start(link="#puzzle", stored=stored)
    player.click("resume")
    player.guess("111")
    player.sees("puzzle-standing", solved=1)
    player.reload()
    player.sees("puzzle-standing", solved=1)
    player.counts("notice", 0)
