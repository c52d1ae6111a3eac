"""Clues by technique, puzzles by level, and the time of both on the page's runtime.

Run it as `python -m bench.teaching`.
"""

import sys
from collections import Counter
from statistics import mean

from bench.report import Report
from builder.chunks import translators
from codebreaker.core.coach.clues.finder import solution
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.coach.clues.sentences import spoken_clue
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.puzzles.levels import LEVELS
from codebreaker.core.coach.puzzles.maker import make_puzzle
from codebreaker.core.features.puzzle.daily import level_on
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.dates import day_after
from codebreaker.core.rules.modes import CLASSIC
from tests.coach.brute import table_of
from tests.coach.games import clue_results_of_game, game, reached_and_proved, techniques_needed
from tests.coach.runtime import clue_jobs, on_cpython, on_micropython, review_jobs

# The games played for the shares, and those of them that are timed.
GAMES = {"4x6": (500, 60), "4x10-unique": (60, 15), "5x8": (60, 15), "6x8": (9, 9)}
PUZZLES = 100


def run(report: Report) -> None:
    for name, (games, _) in GAMES.items():
        _shares(report, Board.parse(name), games)
    _levels(report)
    report.at_most("faulty puzzles in a year of days", len(faulty_days("2027-01-01", 365)), 0, "")
    for name, (_, games) in GAMES.items():
        board = Board.parse(name)
        report.heading(f"On MicroPython: {name}")
        megabytes = 48 if board.size > 8**5 else 32
        _times(report, f"{name}, a clue", clue_jobs(board, range(games)), 300, megabytes)
        _times(report, f"{name}, an ignored clue", review_jobs(board, range(games)), 0, megabytes)
    report.heading("On MicroPython: puzzles")
    for level in LEVELS:
        _times(report, f"level {level}", [["puzzle", level, n] for n in range(PUZZLES)], 1000, 32)
    practice = [["puzzle", 3, seed, kind] for kind in DEPTH_OF for seed in range(12)]
    _times(report, "practice", practice, 1000, 32)


def faulty_days(first: str, count: int) -> list[str]:
    """Those whose puzzle differs between interpreters, or lacks one answer that clues reach."""
    days = [first]
    while len(days) < count:
        days.append(day_after(days[-1]))
    jobs, faulty = [["puzzle", level_on(day), day] for day in days], []
    for day, job, run in zip(days, jobs, on_micropython(jobs)["runs"], strict=True):
        made = on_cpython(job)
        board, rows = Board.parse(made[1]), [(guess, tuple(pegs)) for guess, pegs in made[2]]
        answers = table_of(board).codes(table_of(board).fitting(rows))
        if not (
            run["result"] == made and answers == [made[3]] == [finished(solution(board, rows)).code]
        ):
            faulty.append(day)
    return faulty


def _shares(report: Report, board: Board, games: int) -> None:
    asked = (
        result for n in range(games) for _, result in clue_results_of_game(board, game(board, n))
    )
    clues = [result.clue for result in asked if result.clue]
    report.heading(f"{board}: {len(clues):,} clues of {games} games")
    kinds = Counter(clue.technique for clue in clues)
    for kind in DEPTH_OF:
        report.figure(kind, 100 * kinds[kind] / len(clues), "%")
    positions = [
        rows[:n]
        for rows in (game(board, seed) for seed in range(games))
        for n in range(1, len(rows) + 1)
    ]
    reached, proved = map(
        sum, zip(*[reached_and_proved(board, rows) for rows in positions], strict=True)
    )
    report.at_least(
        "reached, of all that is proved", 100 * reached / proved, 95 * (board == CLASSIC.board), "%"
    )
    if board == CLASSIC.board:
        for tag, t in translators().items():
            lengths = sorted(len(spoken_clue(t, CLASSIC, clue)) for clue in clues)
            for name, share in [("median", 0.5), ("9 in 10", 0.9), ("longest", 1)]:
                report.figure(f"{tag}, {name}", lengths[int(share * (len(clues) - 1))], "signs")


def _levels(report: Report) -> None:
    report.heading(f"Puzzles: means over {PUZZLES} of each level")
    for level in LEVELS:
        puzzles = [finished(make_puzzle(level, seed)) for seed in range(PUZZLES)]
        depths = [[DEPTH_OF[kind] for kind in techniques_needed(puzzle)] for puzzle in puzzles]
        report.figure(f"level {level}: clues", mean(map(len, depths)), "")
        report.figure(f"level {level}: the deepest reason", mean(map(max, depths)), "")
        report.figure(f"level {level}: effort, the sum of the depths", mean(map(sum, depths)), "")


def _times(report: Report, name: str, jobs: list[object], budget: int, megabytes: int) -> None:
    measured = on_micropython(jobs)
    totals = [sum(run["slices"]) for run in measured["runs"]]
    slices = sorted(time for run in measured["runs"] for time in run["slices"])
    report.figure(f"{name}: mean of {len(jobs)}", mean(totals), "ms")
    if budget:
        report.at_most(f"{name}: worst", max(totals), budget, "ms")
    else:
        report.figure(f"{name}: worst", max(totals), "ms")
    report.figure(f"{name}: 99 slices in 100", slices[len(slices) * 99 // 100], "ms")
    report.at_most(f"{name}: worst slice", slices[-1], 50, "ms")
    report.at_most(f"{name}: memory", measured["megabytes"], megabytes, "MB")


if __name__ == "__main__":
    printed = Report()
    run(printed)
    sys.exit(bool(printed.missed))
