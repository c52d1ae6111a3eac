"""The worker's searches, held to published figures, to the library and to a plain search."""

import json
from collections import Counter, defaultdict
from functools import cache

import pytest

import codebreaker
from codebreaker.core.coach.prices.questions import exact_up_to, hint_question, turn_question
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.codesets import candidates, code_sets, remaining
from codebreaker.solver import book
from scripts.make_openings import BOARDS, entry
from tests.coach.pricing import PAGE_BOARDS, hint, turn, turn_of, won_game
from tests.coach.worker import Worker, WorkerError, ask
from tests.samples import slow_pegs

CLASSIC, HARD, GIANT = Board(4, 6), Board(5, 8), Board(6, 8)


def boards(names):
    return pytest.mark.parametrize("board", [Board.parse(name) for name in names.split()], ids=str)


@pytest.mark.parametrize(
    ("guess", "total"),
    [
        ("1123", 5625),
        ("6454", 5625),
        ("4321", 5673),
        ("5335", 5702),
        ("2622", 5791),
        ("4444", 6318),
    ],
)
def test_classic_openings_have_their_published_totals(guess, total):
    priced = turn_of(CLASSIC, (), guess)
    assert (priced.total, priced.least, priced.exact) == (total, 5625, True)


@pytest.mark.parametrize(
    ("row", "codes", "least", "guess"),
    [
        (("1122", (1, 0)), 256, 898, "1334"),
        (("1122", (0, 0)), 256, 905, "3345"),
        (("1123", (0, 1)), 276, 975, "2445"),
        (("1234", (0, 2)), 312, 1128, "2355"),
        (("1111", (0, 0)), 625, 2463, "2234"),
    ],
)
def test_classic_second_turns_have_their_known_totals(row, codes, least, guess):
    priced = turn_of(CLASSIC, (row,), guess)
    assert (priced.codes, priced.least, priced.total) == (codes, least, least)


@pytest.mark.parametrize(("name", "least"), [("3x4", 206), ("4x6-unique", 1446)])
def test_small_boards_have_their_known_totals(name, least):
    board = Board.parse(name)
    assert turn_of(board, (), hint(board, ()).guess).total == least


@pytest.mark.slow
@boards("3x4 3x5-unique 4x4-unique")
def test_totals_equal_those_of_a_search_that_prunes_nothing(board):
    guesses, pegs = code_sets(board).members(code_sets(board).everything), cache(slow_pegs)

    def total(codes, guess):
        classes = defaultdict(list)
        for code in codes:
            if code != guess:
                classes[pegs(code, guess)].append(code)
        return len(codes) + sum(least(tuple(part)) for part in classes.values())

    @cache
    def least(codes):
        useful = [g for g in guesses if g in codes or len({pegs(c, g) for c in codes}) > 1]
        return min(total(codes, guess) for guess in useful)

    for seed in range(8):
        rows = won_game(board, seed)
        for number in range(1, len(rows)):
            codes = tuple(code_sets(board).members(candidates(board, rows[:number])))
            priced = turn(board, rows[:number], rows[number])
            assert (priced.least, priced.total) == (least(codes), total(codes, rows[number][0]))


def assert_priced_as_the_library_does(board, rows, played):
    ours, theirs = turn(board, rows, played), codebreaker.price(played[0], rows, board=board)
    assert ours.exact
    assert (ours.least, ours.total, ours.codes) == (theirs.least, theirs.total, theirs.remaining)
    assert (ours.verdict, ours.better.guess) == (theirs.verdict, theirs.better)
    perfect = codebreaker.best_guess(rows, board=board, method="optimal")
    assert hint(board, rows).guess == perfect.guess


@pytest.mark.slow
@boards("3x4 3x6 4x4 4x5 4x6 5x4 3x7-unique 4x6-unique 5x5-unique")
def test_small_boards_are_priced_as_the_library_does(board):
    for seed in range(3):
        rows = won_game(board, seed)
        for number in range(board.size > 400, len(rows)):
            assert_priced_as_the_library_does(board, rows[:number], rows[number])


@boards("3x10 5x6-unique 6x6-unique 4x10-unique 4x8 6x4 6x7-unique 5x8")
def test_few_codes_are_priced_as_the_library_does(board):
    for seed in range(2):
        rows = won_game(board, seed)
        for number in range(len(rows)):
            if remaining(board, rows[:number]) <= (
                30 if board.size <= 1296 else exact_up_to(board)
            ):
                assert_priced_as_the_library_does(board, rows[:number], rows[number])


@pytest.mark.slow
@pytest.mark.parametrize("board", PAGE_BOARDS, ids=str)
def test_every_board_splits_its_codes_by_their_pegs(board):
    rows = won_game(board, 0)
    number = next(n for n in range(len(rows)) if remaining(board, rows[:n]) <= 150)
    before = rows[:number]
    priced = turn(board, before, rows[number])
    codes = code_sets(board).members(candidates(board, before))
    for split in (priced.played, priced.better):
        assert list(split.classes) == sorted(
            Counter(slow_pegs(c, split.guess) for c in codes).items()
        )
    assert hint(board, ()).codes == board.size


@boards("4x6 4x10-unique 5x8")
def test_a_certain_win_is_found_wherever_the_library_finds_one(board):
    for seed in range(4):
        rows = won_game(board, seed)
        for before in [rows[:n] for n in range(len(rows)) if remaining(board, rows[:n]) <= 20]:
            found = ask(hint_question(board, before, 2))["certain"]
            theirs = codebreaker.best_guess(before, board=board)
            assert (found and board.code_at(found["guess"])) == (
                theirs.guess if theirs.worst == 1 else None
            )


@boards("4x9 5x8")
def test_an_estimate_is_flagged_and_its_hint_costs_nothing(board):
    rows = won_game(board, 1)
    for number in range(3):
        hinted = hint(board, rows[:number])
        priced = turn_of(board, rows[:number], hinted.guess)
        assert (priced.verdict, priced.better.guess) == ("best", hinted.guess)
        assert hinted.exact == priced.exact == (priced.codes <= 30)
        assert not hinted.sampled


def assert_one_price(board, rows, number):
    ours = turn(board, rows[:number], rows[number])
    theirs = codebreaker.price(rows[number][0], rows[:number], board=board)
    assert (ours.least, ours.total, ours.exact) == (theirs.least, theirs.total, theirs.exact)
    assert (ours.verdict, ours.better.guess) == (theirs.verdict, theirs.better)


@pytest.mark.slow
@boards("4x7 4x10-unique 5x5 6x4 4x10 5x8 6x7-unique")
def test_where_both_estimate_or_read_the_book_they_agree(board):
    for seed in range(2):
        rows = won_game(board, seed)
        for number in range(3):
            assert_one_price(board, rows, number)


@pytest.mark.slow
def test_they_agree_on_a_sample_too():
    assert_one_price(HARD, (("52355", (2, 1)), ("55662", (1, 1))), 1)
    assert_one_price(GIANT, (("112234", (0, 2)), ("355667", (0, 2)), ("481358", (1, 2))), 2)


def test_bulls_and_cows_opens_from_the_proven_strategy():
    board, rows = Board(4, 10, False), (("5623", (2, 0)),)
    hinted = hint(board, rows)
    assert (hinted.exact, hint(board, ()).exact) == (True, True)
    assert hinted.guess == codebreaker.best_guess(rows, board=board, method="optimal").guess


def test_a_hint_says_when_it_searched_a_sample():
    hinted = hint(GIANT, (("112234", (0, 2)), ("355667", (0, 2))))
    assert (hinted.sampled, hinted.exact, hinted.codes) == (True, False, 5511)
    assert hinted.worst < hinted.codes / 5


def test_the_built_worker_answers_alike_whatever_it_was_asked_before(site_files, tmp_path):
    script = tmp_path / "worker.mjs"
    script.write_bytes(
        next(v for name, v in site_files.items() if name.endswith("search-worker.js"))
    )
    games = [(board, won_game(board, 1)) for board in (CLASSIC, Board(4, 10, False))]
    questions = [turn_question(b, rows[:n], rows[n]) for b, rows in games for n in range(len(rows))]
    worker = Worker(script)
    backwards = [worker.ask(question) for question in reversed(questions)]
    worker.close()
    assert backwards[::-1] == [ask(question) for question in questions]


def test_rows_that_no_code_fits_are_refused():
    with pytest.raises(WorkerError, match="No code fits"):
        ask(hint_question(CLASSIC, (("1111", (1, 0)), ("1111", (2, 0)))))


@pytest.mark.slow
def test_the_book_of_openings_is_what_its_script_makes():
    names = ["3x4", "4x6", "4x6-unique", "4x8-unique", "5x8-unique"]
    shipped = json.loads(book.FILE.read_bytes())
    assert [entry(name) for name in names] == [shipped[name] for name in names]
    assert list(shipped) == BOARDS
