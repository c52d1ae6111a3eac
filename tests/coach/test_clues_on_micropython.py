"""The page's runtime finds the same clues, in the same words, and makes the same puzzles."""

import pytest

from codebreaker.core.coach.clues.techniques import TECHNIQUES
from codebreaker.core.coach.puzzles.levels import LEVELS
from codebreaker.core.rules.board import Board
from tests.coach.runtime import clue_jobs, on_cpython, on_micropython, review_jobs


@pytest.mark.slow
def test_both_interpreters_agree():
    jobs = [["puzzle", level, seed] for level in LEVELS for seed in (0, 1, 2**52 + 1)]
    jobs += [["puzzle", 2, 0, kind.name] for kind in TECHNIQUES]
    jobs += [["clue", "4x6", [["1122", [0, 0]], ["3345", [0, 2]]], ["?"]]]
    for name, games in [("4x6", 18), ("4x10-unique", 3), ("5x8", 1)]:
        board = Board.parse(name)
        jobs += clue_jobs(board, range(games)) + review_jobs(board, range(games))
    jobs += clue_jobs(Board(6, 8), [2])[:12]
    for job, run in zip(jobs, on_micropython(jobs)["runs"], strict=True):
        assert run["result"] == on_cpython(job)
