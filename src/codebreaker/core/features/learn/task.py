"""What a lesson can ask of the player. A task draws exercises, words them, and judges answers."""

from typing import Literal

from codebreaker.core.coach.clues.knowledge import Knowledge
from codebreaker.core.coach.clues.reasoner import Clue, Work
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.compat import Value
from codebreaker.core.game.notes import NO_NOTES, Notes
from codebreaker.core.rules.board import Board, Feedback, Row
from codebreaker.core.rules.dice import Dice

CLASSIC_BOARD = Board(4, 6)
EASY_BOARD = Board(3, 4)


class Answer(Value):
    """What is on the board when Check is pressed. A task reads one of these."""

    row: str = ""
    notes: Notes = NO_NOTES
    pegs: Feedback = (0, 0)


class Exercise(Value):
    board: Board = CLASSIC_BOARD
    secret: str
    rows: tuple[Row, ...] = ()
    start: Answer = Answer()
    example: Answer  # one right answer
    codes: tuple[str, ...] = ()  # those left, where the task lists them
    limit: int = 0  # on the codes that a guess may leave
    clue: Clue | None = None
    known: Knowledge | None = None  # before that clue
    line: tuple[str, ...] = ()  # guesses that corner a dodging code; the tests play them
    seed: str = ""  # of its ties


class Verdict(Value):
    is_right: bool
    text: str  # with tokens for symbols
    row: int | None = None  # the index of the row that the answer goes against
    goes_on: Exercise | None = None  # the answer was one move of several
    is_final: bool = False  # a wrong one, after which the exercise cannot be finished


class Task:
    answered_by: Literal["row", "notes", "pegs"] = "row"
    shows_secret = False
    shows_pegs = False  # those that the player's row earns
    is_game = False  # of several guesses, with the counter, the notes and help

    def draw(self, dice: Dice) -> Work[Exercise]:
        raise NotImplementedError

    def question(self, terms: Terms, exercise: Exercise) -> str:
        raise NotImplementedError

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        """How to go about it."""
        raise NotImplementedError

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        raise NotImplementedError
