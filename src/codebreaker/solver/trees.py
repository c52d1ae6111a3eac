"""A strategy written out in full: what it plays after every run of answers."""

from collections import Counter
from collections.abc import Callable
from typing import TypedDict

from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.inputs import InvalidInputError, Row
from codebreaker.solver.progress import Meter

# From the candidates, the rows so far and the meter's reading when they are done: the next guess.
Choice = Callable[[Candidates, tuple[Row, ...], float], int]

MAX_GUESSES = 100


class Tree(TypedDict):
    """A guess, and what follows each answer but the winning one. An answer is written "1,0"."""

    guess: str
    next: dict[str, "Tree"]


def grow(
    codes: Codes, choose: Choice, opening: str | None, meter: Meter
) -> tuple[Tree, tuple[int, ...]]:
    """The tree, and how many secrets fall on each guess.

    Raises InvalidInputError if some game outlasts MAX_GUESSES.
    """
    player = _Player(codes, choose, opening, meter)
    tree = player.play(tuple(range(codes.board.size)), (), 1)
    return tree, tuple(player.wins[turn] for turn in range(1, max(+player.wins) + 1))


class _Player:
    def __init__(self, codes: Codes, choose: Choice, opening: str | None, meter: Meter) -> None:
        self.wins: Counter[int] = Counter()
        self._codes = codes
        self._choose = choose
        self._opening = opening
        self._meter = meter
        self._pegs = [codes.pegs_of(answer) for answer in range(codes.win)]
        self._labels = [f"{solid},{hollow}" for solid, hollow in self._pegs]

    def play(self, candidates: Candidates, rows: tuple[Row, ...], until: float) -> Tree:
        guess = self._next_guess(candidates, rows, until)
        code, after, waiting = self._codes.texts[guess], {}, len(candidates)
        self.wins[len(rows) + 1] += guess in candidates
        if candidates != (guess,):
            for answer, members in self._codes.split(guess, candidates).items():
                reading = self._meter.part(until, len(members) / waiting)
                longer = (*rows, (code, self._pegs[answer]))
                after[self._labels[answer]] = self.play(members, longer, reading)
                waiting -= len(members)
        self._meter.reach(until)
        return {"guess": code, "next": after}

    def _next_guess(self, candidates: Candidates, rows: tuple[Row, ...], until: float) -> int:
        if len(rows) == MAX_GUESSES:
            raise InvalidInputError(
                f"The strategy never wins: it has not broken {self._codes.texts[candidates[0]]} "
                f"after {MAX_GUESSES} guesses, the last of them {rows[-1][0]}."
            )
        if self._opening and not rows:
            return self._codes.board.index_of(self._opening)
        return self._choose(candidates, rows, until)
