"""Runs the jobs of `jobs.py` on either interpreter."""

import json
from pathlib import Path

from codebreaker.site.bundle import stripped_sources
from tests.coach import jobs as module
from tests.coach.games import game, lessons_of_game
from tests.node import run_script


def on_micropython(jobs):
    """`runs`, each with its `result` and its `slices` in milliseconds, and `megabytes`."""
    source = Path(module.__file__).read_text("utf-8").replace("codebreaker.core.", "")
    sources = stripped_sources() | {"jobs.py": source}
    return run_script(Path(__file__).with_name("slices.js"), {"sources": sources, "jobs": jobs})


def on_cpython(job):
    module.start(json.dumps(job))
    while not (result := module.advance()):
        pass
    return json.loads(result)


def clue_jobs(board, seeds):
    """Every request of a player who asks for all clues at every turn."""
    jobs = []
    for seed in seeds:
        told = ()
        for rows, lesson in lessons_of_game(board, game(board, seed)):
            jobs.append(["clue", board.name, rows, told])
            told = lesson.told
    return jobs


def review_jobs(board, seeds):
    games = [game(board, seed) for seed in seeds]
    return [["review", board.name, r[:n], r[n][0]] for r in games for n in range(1, len(r))]
