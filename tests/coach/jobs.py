"""Clues and puzzles as jobs with JSON in and out. This module runs on both interpreters."""

import json

from codebreaker.core.coach.clues.finder import ignored_clue, next_clue
from codebreaker.core.coach.clues.sentences import spoken_clue
from codebreaker.core.coach.puzzles.maker import make_puzzle
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.translator import Translator

_t = Translator("en", {"group": ",", "plurals": "10" + "1" * 198}, {})
_running = []


def start(text):
    task, *arguments = json.loads(text)
    if task != "puzzle":
        rows = [(guess, tuple(pegs)) for guess, pegs in arguments[1]]
        arguments[:2] = [Board.parse(arguments[0]), rows]
        code_sets(arguments[0])  # The page has made these already, for its counter.
    work = {"puzzle": make_puzzle, "clue": next_clue, "review": ignored_clue}[task]
    _running[:] = [task, work(*arguments)]


def advance():
    """One slice: the result as JSON, or nothing yet."""
    task, slices = _running
    result = next(slices)
    if result is None:
        return ""
    if task == "puzzle":
        return json.dumps([result.level, result.board.name, result.rows, result.secret])
    clue = result.clue
    return json.dumps([clue.record(1), spoken_clue(_t, CLASSIC, clue)] if clue else [])
