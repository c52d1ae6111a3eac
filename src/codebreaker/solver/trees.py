"""A strategy written out in full: what it plays after every run of answers."""

from collections import Counter
from collections.abc import Callable
from typing import TypedDict

from codebreaker.solver.answers import Candidates, Codes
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
    wins: Counter[int] = Counter()
    board, pegs = codes.board, [codes.pegs_of(answer) for answer in range(codes.win)]
    labels = [f"{solid},{hollow}" for solid, hollow in pegs]

    def play(candidates: Candidates, rows: tuple[Row, ...], until: float) -> Tree:
        if len(rows) == MAX_GUESSES:
            raise InvalidInputError(
                f"The strategy never wins: it has not broken {board.code_at(candidates[0])} "
                f"after {MAX_GUESSES} guesses, the last of them {rows[-1][0]}."
            )
        guess = choose(candidates, rows, until) if rows or not opening else board.index_of(opening)
        code, after, waiting = codes.texts[guess], {}, len(candidates)
        wins[len(rows) + 1] += guess in candidates
        if candidates != (guess,):
            for answer, members in codes.split(guess, candidates).items():
                reading = meter.part(until, len(members) / waiting)
                after[labels[answer]] = play(members, (*rows, (code, pegs[answer])), reading)
                waiting -= len(members)
        meter.reach(until)
        return {"guess": code, "next": after}

    tree = play(tuple(range(board.size)), (), 1)
    return tree, tuple(wins[turn] for turn in range(1, max(+wins) + 1))
