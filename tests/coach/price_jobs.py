"""A whole review from the worker's answers, as `slices.js` runs a job on MicroPython."""

import json

from codebreaker.core.coach.prices.hint import read_hint
from codebreaker.core.coach.prices.price import read_turn, tell_story
from codebreaker.core.coach.prices.questions import hint_question, turn_question
from codebreaker.core.rules.board import Board

_jobs = []


def start(job):
    _jobs.append(json.loads(job))


def advance():
    name, rows, answers, hint_answer = _jobs.pop()
    board, rows = Board.parse(name), [(guess, tuple(pegs)) for guess, pegs in rows]
    turns = [read_turn(board, row, answer) for row, answer in zip(rows, answers)]  # noqa: B905
    story, hint = tell_story(turns, 0), read_hint(board, hint_answer, 1)
    return json.dumps(
        [
            [turn_question(board, rows[:n], rows[n]) for n in range(len(rows))],
            hint_question(board, rows[:-1]),
            [hint.guess, hint.can_win, hint.worst, hint.exact, hint.expected.decimal(2)],
            [[t.verdict, t.cost.decimal(3), t.points(2), t.better.guess, t.left] for t in turns],
            [repr(luck) for luck in story.luck_by_turn],
            [repr(story.luck), story.accuracy, story.exact],
        ]
    )
