"""Puzzles, held to brute force and solved by the clues that a player would get."""

from functools import cache
from statistics import mean

import pytest

from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.puzzles.levels import LEVELS, TOP_RATING, level_at, rating_after
from codebreaker.core.coach.puzzles.maker import make_puzzle
from tests.coach.brute import table_of
from tests.coach.games import techniques_needed

SEEDS = range(200)


@cache
def puzzles(level):
    return [finished(make_puzzle(level, seed)) for seed in SEEDS]


@cache
def depths(level):
    return [[DEPTH_OF[kind] for kind in techniques_needed(puzzle)] for puzzle in puzzles(level)]


def check_puzzle(puzzle):
    table, rows = table_of(puzzle.board), puzzle.rows
    assert table.codes(table.fitting(rows)) == [puzzle.secret]
    for spare, (guess, _) in enumerate(rows):
        assert puzzle.board.is_code(guess)
        assert guess != puzzle.secret
        assert table.fitting(rows[:spare] + rows[spare + 1 :]).sum() > 1


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_one_code_fits_and_no_row_is_needless(level):
    for puzzle in puzzles(level):
        assert puzzle.level == level
        check_puzzle(puzzle)
    assert len({puzzle.rows for puzzle in puzzles(level)}) >= 0.9 * len(SEEDS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "hardest"), [(1, {1}), (2, {2}), (3, {3}), (4, {4, 5}), (5, {5})]
)
def test_the_hardest_step_of_each_level(level, hardest):
    found = list(map(max, depths(level)))
    assert max(found) == max(hardest)
    assert sum(depth in hardest for depth in found) >= 0.9 * len(found)  # The rest ran out of time.


@pytest.mark.parametrize("level", LEVELS)
def test_a_maker_with_no_patience_still_ends_in_a_puzzle(level, monkeypatch):
    monkeypatch.setitem(LEVELS, level, LEVELS[level].replace(patience=1))
    check_puzzle(finished(make_puzzle(level, 0)))


@pytest.mark.slow
@pytest.mark.parametrize("measure", [max, sum])
def test_the_levels_rise(measure):
    means = [mean(map(measure, depths(level))) for level in LEVELS]
    assert means == sorted(set(means))


@pytest.mark.slow
@pytest.mark.parametrize("kind", DEPTH_OF)
@pytest.mark.parametrize("level", [1, 4])
def test_a_puzzle_for_practice_calls_for_its_kind(level, kind):
    for seed in range(5):
        puzzle = finished(make_puzzle(level, seed, kind))
        check_puzzle(puzzle)
        kinds = techniques_needed(puzzle)
        assert kind in kinds


@pytest.mark.parametrize(
    ("rating", "level", "outcome", "after"),
    [
        (0, 1, {"solved": True}, 1),
        (4, 2, {"solved": True, "clues": 1}, 4),
        (4, 2, {"solved": True, "wrong_answers": 1}, 4),
        (4, 2, {"solved": True, "clues": 1, "wrong_answers": 1}, 3),
        (4, 2, {"solved": False}, 2),
        (1, 1, {"solved": False}, 0),
        (4, 1, {"solved": True}, 4),
        (4, 5, {"solved": False}, 4),
        (0, 4, {"solved": True}, 9),
        (TOP_RATING, 5, {"solved": True}, TOP_RATING),
    ],
)
def test_the_rating_follows_the_player(rating, level, outcome, after):
    assert rating_after(rating, level, **outcome) == after


def test_three_clean_solutions_make_a_level():
    assert [level_at(rating) for rating in (-1, 0, 2, 3, 11, 12, 99)] == [1, 1, 1, 2, 4, 5, 5]
