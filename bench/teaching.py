"""The figures of docs/clues.md: what clues reach, and the effort of puzzles. None is a budget.

Run it as `python -m bench.teaching`.
"""

from statistics import mean

from bench.report import Report
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.puzzles.levels import LEVELS
from codebreaker.core.coach.puzzles.maker import make_puzzle
from codebreaker.core.rules.board import Board
from tests.coach.games import game, reached_and_proved, techniques_needed

GAMES = {"4x6": 500, "5x8": 60, "4x10-unique": 60, "6x8": 9}
PUZZLES = 100  # at each level


def run(report: Report) -> None:
    report.heading("Reached by clues, of all that the rows prove")
    for name, count in GAMES.items():
        board = Board.parse(name)
        games = [game(board, seed) for seed in range(count)]
        positions = [rows[: turn + 1] for rows in games for turn in range(len(rows))]
        reached, proved = zip(*(reached_and_proved(board, rows) for rows in positions), strict=True)
        report.figure(f"{name}, over {count} games", 100 * sum(reached) / sum(proved), "%")

    report.heading(f"The effort of a puzzle: the mean of {PUZZLES}")
    for level in LEVELS:
        puzzles = [finished(make_puzzle(level, seed)) for seed in range(PUZZLES)]
        efforts = [sum(DEPTH_OF[kind] for kind in techniques_needed(one)) for one in puzzles]
        report.figure(f"level {level}", mean(efforts), "")


if __name__ == "__main__":
    run(Report())
