"""The deep search: published optima, a search that prunes nothing, and the price of a guess."""

from fractions import Fraction

import pytest

from codebreaker import CLASSIC, HARD, Board, best_guess, codes_left, pegs, price, review, strategy
from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.solver import deep, options
from codebreaker.solver.games import priced_game
from tests.solver.slow import every_code, replayed, seeded_game, small_position, unpruned_totals


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("4x6", 5625),
        ("3x4", 206),
        ("4x6-unique", 1446),
        ("4x7-unique", 3639),
        pytest.param("4x8-unique", 7817, marks=pytest.mark.slow),
    ],
)
def test_the_known_optimal_strategies(name, total):
    result = strategy(board=Board.parse(name), method="optimal")
    assert result.total == total
    assert replayed(result.tree, Board.parse(name)) == result.distribution


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opening", "total", "verdict"),
    [
        ("1123", 5625, "best"),
        ("1234", 5673, "good"),
        ("1122", 5702, "good"),
        ("1112", 5791, "good"),
        ("1111", 6318, "weak"),
    ],
)
def test_the_known_prices_of_the_openings(opening, total, verdict):
    found = price(opening)
    assert (found.total, found.least, found.exact, found.verdict) == (total, 5625, True, verdict)
    assert (found.cost, found.better) == ((total - 5625) / 1296, "1123")


@pytest.mark.parametrize(
    ("row", "remaining", "least", "guess"),
    [
        (("1122", (1, 0)), 256, 898, "1334"),
        (("1122", (0, 0)), 256, 905, "3345"),
        (("1123", (0, 1)), 276, 975, "2445"),
        (("1234", (0, 2)), 312, 1128, "2355"),
        (("1111", (0, 0)), 625, 2463, "2234"),
    ],
)
def test_the_known_optimal_positions(row, remaining, least, guess):
    found = price(guess, [row])
    assert (found.remaining, found.least, found.total) == (remaining, least, least)
    assert (found.cost, found.better) == (0, guess)


def assert_agrees_with_an_unpruned_search(board, rows, left, guesses_priced):
    codes = every_code(board)
    totals = unpruned_totals(codes, left)
    best = min(codes, key=lambda guess: (totals[guess], guess not in left, guess))
    assert best_guess(rows, board=board, method="optimal").guess == best
    for guess in codes[:: -(-len(codes) // guesses_priced)]:
        found = price(guess, rows, board=board)
        assert (found.total, found.least, found.exact) == (totals[guess], totals[best], True)
        assert found.better == (guess if totals[guess] == totals[best] else best)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["1x1", "1x6", "2x2", "2x5", "3x3", "3x4", "5x2", "3x4-unique", "4x4-unique"]
)
def test_pruning_changes_nothing_on_small_boards(name, monkeypatch):
    monkeypatch.setattr(deep, "_WORTH_STANDARDISING", 3)  # Or such small sets would never be.
    board = Board.parse(name)
    assert_agrees_with_an_unpruned_search(board, [], every_code(board), 16)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "positions", "sizes"),
    [
        ("4x6", 6, range(3, 16)),
        ("3x10", 3, range(8, 14)),
        ("6x6-unique", 3, range(8, 14)),
        ("10x2", 2, range(6, 12)),
        ("4x10-unique", 2, range(6, 12)),
        ("5x8", 1, range(7, 10)),
    ],
)
def test_pruning_changes_nothing_in_small_positions(name, positions, sizes):
    board = Board.parse(name)
    for seed in range(positions):
        assert_agrees_with_an_unpruned_search(board, *small_position(board, seed, sizes), 4)


@pytest.mark.parametrize("name", ["4x5", "3x7", "4x7-unique", "5x3"])
def test_the_sieve_changes_no_strategy(name, monkeypatch):
    sieved = strategy(board=name, method="optimal").tree
    monkeypatch.setattr(options, "_MOST_SIEVED", 0)
    assert strategy(board=name, method="optimal").tree == sieved


@pytest.mark.parametrize(
    ("name", "total"), [("4x7", 11_228), ("4x8", 20_471), ("bulls-and-cows", 26_274)]
)
def test_the_book_opens_with_the_published_optimum(name, total):
    found = price("1234", board=name)
    assert (found.least, found.exact) == (total, True)


def test_a_board_with_more_answers_than_a_word_has_bits():
    board = Board(10, 3)
    rows = [("1111111111", (9, 0)), ("2222222222", (1, 0)), ("1111122222", (6, 0))]
    left = codes_left(rows, board=board)
    found = price("1111111112", rows, board=board)
    assert (len(left), found.exact) == (5, True)
    guesses = [code for code in every_code(board) if code[:4] in ("1111", "1112", "1122")]
    totals = unpruned_totals(guesses, left)
    assert (found.total, found.least) == (totals["1111111112"], min(totals.values()))


def test_a_wider_search_is_never_worse_and_ends_at_the_optimum():
    totals = [strategy(method="lookahead", width=width).total for width in (1, 2, 3, 10)]
    assert totals == sorted(totals, reverse=True)
    assert (totals[0], totals[2]) == (5711, 5639)
    assert 5625 <= totals[3] <= 5631
    assert strategy(board=Board(3, 4), method="lookahead", width=10**9).total == 206


def test_a_full_memory_changes_no_result(monkeypatch):
    roomy = strategy(method="lookahead").tree
    monkeypatch.setattr(deep, "_MOST_REMEMBERED", 200)
    assert strategy(method="lookahead").tree == roomy


@pytest.mark.parametrize("method", ["optimal", "lookahead"])
def test_advice_follows_the_strategys_own_tree(method):
    board = Board(3, 5)

    def check(node, rows):
        assert best_guess(rows, board=board, method=method).guess == node["guess"]
        for answer, after in node["next"].items():
            check(after, [*rows, (node["guess"], tuple(map(int, answer.split(","))))])

    check(strategy(board=board, method=method).tree, [])


@pytest.mark.slow
def test_looking_ahead_opens_the_largest_board():
    assert best_guess(board=Board(6, 8), method="lookahead").parts >= 26


@pytest.mark.parametrize(
    ("rows", "guess", "cost", "verdict"),
    [
        ([("1234", (1, 3))], "2314", 0.38, "fair"),
        ([("1123", (1, 2)), ("3321", (0, 3))], "1234", 0, "best"),
        ([("1122", (0, 0))], "3344", 0.03, "good"),
        ([("1122", (0, 0))], "2211", 1, "wasted"),
        ([("1234", (4, 0))], "1234", 0, "best"),
        ([("1234", (4, 0))], "1235", 1, "wasted"),
        (
            [("1111", (3, 0)), ("1115", (3, 0)), ("1156", (2, 0)), ("4444", (0, 0))],
            "2222",
            0.5,
            "weak",
        ),
    ],
)
def test_verdicts(rows, guess, cost, verdict):
    found = price(guess, rows)
    assert (round(found.cost, 2), found.verdict) == (cost, verdict)


def test_the_last_guess_must_be_able_to_win():
    rows = [("1111", (3, 0)), ("1115", (3, 0)), ("1116", (3, 0))]
    assert (price("2233", rows).verdict, price("2233", rows, last=True).verdict) == ("best", "weak")
    rows = [("1111", (0, 0))]
    assert (price("2222", rows).verdict, price("2222", rows, last=True).verdict) == ("weak", "best")


@pytest.mark.parametrize("last", ["1111", "4462", "6264"])
def test_a_review_names_a_code_that_could_have_won_on_the_last_guess(last):
    rows = [(guess, pegs("6264", guess)) for guess in [*["2651", "5123", "1421"] * 3, last]]
    turn = review(rows).turns[-1]
    assert turn.better in codes_left(rows[:-1])
    assert (turn.better == last) == (turn.verdict == "best")


@pytest.mark.slow
@pytest.mark.parametrize(("sizes", "exact"), [(range(28, 31), True), (range(31, 60), False)])
def test_prices_in_hard_are_exact_from_thirty_codes_down(sizes, exact):
    rows, left = small_position(HARD, 1, sizes)
    found = price(left[-1], rows, board=HARD)
    assert (found.exact, found.remaining) == (exact, len(left))
    assert found.total >= found.least >= 2 * len(left) - 1
    assert price(found.better, rows, board=HARD).cost == 0


def test_a_large_boards_opening_gets_an_estimate():
    found = price("111111", board=Board(6, 6))
    assert (found.exact, found.verdict) == (False, "weak")
    assert 5 < found.least / found.remaining < 6


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "games", "mean"),
    [
        (CLASSIC, 2, Fraction(5625, 1296)),
        (Board(3, 4), 20, Fraction(206, 64)),
        (Board(4, 6, repeats=False), 8, Fraction(1446, 360)),
    ],
    ids=str,
)
def test_guesses_used_are_the_mean_plus_costs_less_luck(board, games, mean):
    for seed in range(games):
        rows = seeded_game(board, seed)
        story, prices = priced_game(rows, board)
        assert Ratio(*mean.as_integer_ratio()) + story.costs - story.luck == Ratio(len(rows))
        # Luck as it is defined, from prices that are each found afresh.
        for played, before in enumerate(prices[:-1], 1):
            after = price(rows[played][0], rows[:played], board=board)
            assert prices[played] == after
            expected = Ratio(before.total - before.remaining, before.remaining)
            assert story.luck_by_turn[played - 1] == expected - Ratio(after.least, after.remaining)


def test_luck_evens_out_over_the_secrets():
    board = Board(3, 3)
    games = [[("112", pegs("112", secret))] for secret in every_code(board)]
    assert not sum((priced_game(rows, board)[0].luck for rows in games), Ratio(0))
