"""How far the estimated prices are from proven ones, on boards where both can be had.

It has no budget, and gives a table of docs/performance.md. Run it as `python -m bench.estimates`.
"""

import random
from statistics import mean

from bench.report import Report
from codebreaker import Board, pegs
from codebreaker.core.coach.prices.price import priced
from codebreaker.solver.codes import codes_of
from codebreaker.solver.deep import DeepSearch
from codebreaker.solver.positions import candidates_after
from codebreaker.solver.prices import Pricer
from codebreaker.solver.progress import Meter

BOARDS = ("4x7", "4x10-unique", "5x5")
GUESSES = 60  # on each
MOST_CODES = 500  # The proof of a poor guess among more takes minutes.


def run(report: Report) -> None:
    report.heading(f"Estimates against proofs: {GUESSES} random guesses on each board")
    for name in BOARDS:
        errors, wrong = zip(*_compared(Board.parse(name)), strict=True)
        report.figure(f"{name}: the mean error of a cost", 100 * mean(errors), "points")
        report.figure(f"{name}: the largest", 100 * max(errors), "points")
        report.figure(f"{name}: wrong verdicts", 100 * mean(wrong), "%")


def _compared(board: Board) -> list[tuple[float, bool]]:
    """From games of a player who mostly plays codes that can win."""
    codes, meter, chance = codes_of(board), Meter(None, 1), random.Random(1)
    pricer, search, found = Pricer(codes, meter), DeepSearch(codes, None, meter), []
    while len(found) < GUESSES:
        secret, *guesses = chance.sample(codes.texts, chance.choice((2, 3)))
        rows = [(guess, pegs(secret, guess)) for guess in guesses]
        left = candidates_after(rows, board)
        if not 30 < len(left) <= MOST_CODES:
            continue
        guess = chance.choice(left if chance.random() < 0.7 else range(board.size))
        estimate = pricer.price(board.code_at(guess), rows, 0, None, 0)
        if not estimate.exact:
            total, least = search.total(guess, left), search.least(left)
            proof = priced(estimate.played, estimate.better, 0, total, least, True, None)
            error = abs(estimate.total - estimate.least - proof.total + proof.least) / len(left)
            found.append((error, estimate.verdict != proof.verdict))
    return found


if __name__ == "__main__":
    run(Report())
