"""Runs the jobs of `jobs.py` on either interpreter."""

import json
from pathlib import Path

from builder.bytecode import IMAGES, compiled_image, sources
from tests.coach import jobs as module
from tests.coach.games import clue_results_of_game, game
from tests.node import run_script


def on_micropython(jobs, module=module):
    """`runs`, each with its `result` and its `slices` in milliseconds, and `megabytes`."""
    code = {path: text for image in IMAGES for path, text in sources(image).items()}
    code = {path: text for path, text in code.items() if "/features/" not in path}
    code["jobs.py"] = Path(module.__file__).read_text("utf-8")
    given = {"chunk": compiled_image(code).hex(), "jobs": jobs}
    return run_script(Path(__file__).with_name("slices.js"), given)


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
        for rows, result in clue_results_of_game(board, game(board, seed)):
            jobs.append(["clue", board.name, rows, told])
            told = result.told
    return jobs


def review_jobs(board, seeds):
    games = [game(board, seed) for seed in seeds]
    return [["review", board.name, r[:n], r[n][0]] for r in games for n in range(1, len(r))]
