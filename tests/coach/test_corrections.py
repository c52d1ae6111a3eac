"""Wrong notes and their reasons, held to brute force over seeded games and puzzles."""

import random
import re
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from builder.words import translators
from codebreaker.core.coach.clues.finder import next_clue, told_clue
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.coach.clues.sentences import correction_sentences, spoken_reason
from codebreaker.core.coach.clues.terms import TOKEN, Terms
from codebreaker.core.coach.puzzles.maker import make_puzzle
from codebreaker.core.game.notes import NO_NOTES, OUT, SURE
from codebreaker.core.rules.board import Board, feedback
from codebreaker.core.rules.modes import mode_for
from tests.coach.brute import all_of, implies, table_of
from tests.coach.claims import breaks, check_clue
from tests.coach.games import game

ENGLISH = Terms(translators()["en"], False)
GAMES = {"4x6": 3000, "3x4": 600, "4x6-unique": 400, "4x10-unique": 90, "5x8": 40, "6x8": 6}


def codes_of(table, marks):
    codes = table.everything
    for place, symbol, state in marks:
        is_there = table.holding(place - 1, symbol) if place else table.copies[symbol] > 0
        codes = codes & (is_there if state == SURE else ~is_there)
    return codes


def denial_of(place, symbol, state):
    if place:
        return f"{TOKEN}{symbol} {'cannot be' if state == SURE else 'is'} in cell {place}."
    return f"{TOKEN}{symbol} is {'not ' * (state == SURE)}in the code."


def random_marks(choose, board, rows):
    """Every other time, only such as some code left bears out."""
    table, squares = table_of(board), {}
    for _ in range(choose.randint(1, 6)):
        square = choose.randint(0, board.cells), choose.choice(board.digits)
        squares[square] = choose.choice([OUT, OUT, SURE])
    marks = [(*square, state) for square, state in squares.items()]
    if choose.random() < 0.5:
        return [mark for mark in marks if (codes_of(table, [mark]) & table.fitting(rows)).any()]
    return marks


def check_trial(table, rows, trial, noted, said):
    left, (number, row) = noted & table.fitting([rows[n] for n in trial.rows]), trial.last
    assert (rows[number], trial.count) == (row, left.sum())
    assert not trial.rows or f"That leaves {left.sum():,} code" in said.reason
    assert f"But row {number + 1} " in said.reason
    assert not (left & table.fitting([row])).any()
    assert [case[0] for case in said.cases] == (table.codes(left) if left.sum() <= 8 else [])
    if trial.is_solid_right:
        left = left & (table.pegs(row[0])[0] == row[1][0])
    assert not trial.verdict or breaks(table, trial.verdict, left, row)


def check_correction(board, rows, correction, known):
    """Returns the kind of its reason."""
    table, marks = table_of(board), correction.marks
    noted, said = codes_of(table, marks), correction_sentences(ENGLISH, board, correction)
    assert not (noted & table.fitting(rows)).any()
    for fewer in combinations(marks, len(marks) - 1):
        assert (codes_of(table, fewer) & table.fitting(rows)).any(), "a note is named needlessly"
    ending = "these notes cannot all be true." if marks[1:] else denial_of(*marks[0])
    assert said.conclusion.endswith(ending)
    assert {symbol for _, symbol, _ in marks} <= set(re.findall(TOKEN + "(.)", said.question)) or (
        len(marks) > board.symbols // 2
    )
    for t in translators().values():
        mode = mode_for(board.name)
        words = correction_sentences(Terms(t, mode.as_digits), board, correction)
        assert not set("{}" + TOKEN) & set(spoken_reason(t, mode, words))
    if correction.clue:
        check_clue(board, rows, correction.clue, known)
        assert not (all_of(table, correction.clue.facts) & noted).any()
        return "clue"
    if correction.trial:
        check_trial(table, rows, correction.trial, noted, said)
        return "trial"
    premises = all_of(table, correction.premises)
    assert implies(known, premises), "it recalls what was never said"
    assert not (premises & noted).any(), "the reason on screen is not enough"
    return "premises" if correction.premises else "clash"


def ask_until_corrected(board, rows, marks):
    """Checks each answer. Returns the kind of the reason, or None if the notes may be true."""
    table, notes, told = table_of(board), NO_NOTES, ()
    for mark in marks:
        notes = notes.marked(board.cells, *mark)
    left, known = table.fitting(rows), table.everything
    wrong = [mark for mark in marks if not (codes_of(table, [mark]) & left).any()]
    if (codes_of(table, marks) & left).any():
        assert not finished(next_clue(board, rows, told, notes)).correction
        return None
    while True:
        result = finished(next_clue(board, rows, told, notes))
        for record in result.told[len(told) : -1]:
            facts = [table.fact(text) for text in record.partition(" by ")[0].split(";")]
            assert implies(codes_of(table, set(marks) - set(wrong)), np.logical_and.reduce(facts))
            known = known & np.logical_and.reduce(facts)
        told = result.told
        if result.correction:
            named = result.correction.marks
            assert named[0] in wrong and not named[1:] if wrong else set(named) <= set(marks)
            assert finished(next_clue(board, rows, told, notes)).told == told
            return check_correction(board, rows, result.correction, known)
        check_clue(board, rows, result.clue, known)
        assert finished(told_clue(board, rows, told)).clue.record(len(rows)) == told[-1]
        known = known & all_of(table, result.clue.facts)


def rows_of_game(choose, board, seed):
    """One player in four tries one symbol at a time."""
    if seed % 4 or not board.repeats:
        return game(board, seed)[: choose.randint(1, 5)]
    secret = board.code_at(choose.randrange(board.size))
    guesses = [s * board.cells for s in board.digits[: choose.randint(1, board.symbols)]]
    return [(guess, feedback(secret, guess)) for guess in guesses if guess != secret]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_in_games_every_wrong_note_gets_a_true_reason_from_what_was_shown(name):
    board, choose, kinds = Board.parse(name), random.Random(name), Counter()
    for seed in range(GAMES[name]):
        rows = rows_of_game(choose, board, seed)
        kinds[ask_until_corrected(board, rows, random_marks(choose, board, rows))] += 1
    assert name != "4x6" or set(kinds) == {None, "clue", "premises", "trial", "clash"}


@pytest.mark.slow
@pytest.mark.parametrize("level", range(1, 6))
def test_so_it_does_in_puzzles(level):
    choose = random.Random(level)
    for seed in range(6):
        puzzle = finished(make_puzzle(level, seed))
        for _ in range(5):
            marks = random_marks(choose, puzzle.board, puzzle.rows)
            ask_until_corrected(puzzle.board, puzzle.rows, marks)


def test_every_wrong_note_of_a_puzzle_that_has_no_clues_gets_a_reason():
    board, rows = Board(5, 6), [(guess, (2, 0)) for guess in ("53122", "35512", "25161")]
    (secret,) = table_of(board).codes(table_of(board).fitting(rows))
    for place, right in enumerate(secret, 1):
        for mark in [
            (place, right, OUT),
            (place, board.digits.replace(right, "")[place - 1], SURE),
        ]:
            assert ask_until_corrected(board, rows, [mark])


def test_a_note_that_one_row_refutes_in_two_ways_is_told_how():
    board, rows = Board(4, 6), [("1324", (0, 2)), ("2551", (1, 0))]
    correction = finished(next_clue(board, rows, (), NO_NOTES.marked(4, 1, "5", SURE))).correction
    assert spoken_reason(
        ENGLISH.t, mode_for("4x6"), correction_sentences(ENGLISH, board, correction)
    ) == (
        "Suppose the star is in cell 1. But row 2 has 1 peg, and with 1 solid peg it would then "
        "get more. So the star cannot be in cell 1."
    )


def test_a_clue_that_the_correction_does_not_need_is_not_told():
    rows = [("1122", (0, 0)), ("3333", (1, 0))]
    result = finished(next_clue(Board(4, 6), rows, (), NO_NOTES.marked(4, 0, "3", OUT)))
    assert (result.told, result.correction.clue.technique) == (("wrong 0 3 out",), "one-symbol")
