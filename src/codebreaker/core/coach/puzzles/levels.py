"""The five levels, the ways to draw guesses for each, and how a player moves between them."""

from collections.abc import Callable
from typing import TypeAlias

from codebreaker.core.coach.clues.facts import without
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.dice import Dice

Draws: TypeAlias = tuple[Callable[["Guesser"], str], ...]


class Guesser:
    """A guess may be no code, or tell nothing: the maker passes over those."""

    def __init__(self, dice: Dice, board: Board) -> None:
        self.dice = dice
        self.board = board
        self.secret = self.anything()
        self.last = self.secret

    def anything(self) -> str:
        return self.board.code_at(self.dice.below(self.board.size))

    def absent_symbols(self) -> str:
        symbols = self.dice.shuffled(without(self.board.digits, self.secret)) * self.board.cells
        return "".join(self.dice.shuffled(symbols[: self.board.cells]))

    def misplaced(self) -> str:
        return "".join([self.dice.pick(without(self.board.digits, s)) for s in self.secret])

    def rearranged(self) -> str:
        return "".join(self.dice.shuffled(self.secret))

    def one_symbol(self) -> str:
        return self.dice.pick(self.secret) * self.board.cells

    def two_symbols(self) -> str:
        """Of those that the last guess lacks."""
        unused = without(self.board.digits, self.last) if self.last != self.secret else ""
        pair = self.dice.shuffled(unused or self.board.digits)[:2] * self.board.cells
        return "".join(self.dice.shuffled(pair[: self.board.cells]))

    def one_hit(self) -> str:
        """Right in the first cell where the last guess is, or else in any one, and nowhere else."""
        cells = range(self.board.cells)
        hits = [n for n in cells if self.last[n] == self.secret[n] and self.last != self.secret]
        cell, guess = hits[0] if hits else self.dice.pick(cells), self.misplaced()
        return guess[:cell] + self.secret[cell] + guess[cell + 1 :]

    def cell_mended(self) -> str:
        cells = range(self.board.cells)
        cell = self.dice.pick([n for n in cells if self.last[n] != self.secret[n]] or list(cells))
        return self.last[:cell] + self.secret[cell] + self.last[cell + 1 :]

    def symbol_exchanged(self) -> str:
        """The last guess in another order, with one of its symbols traded for a missing one."""
        missing = without(self.secret, self.last) or self.secret
        wrong = without(self.last, self.secret) or self.last
        traded = self.last.replace(self.dice.pick(wrong), self.dice.pick(missing), 1)
        return "".join(self.dice.shuffled(traded))

    def right_or_absent(self) -> str:
        """Each cell is right, or holds a symbol that the secret lacks."""
        lacking = without(self.board.digits, self.secret) or self.board.digits
        return "".join([self.dice.pick(s + self.dice.pick(lacking)) for s in self.secret])


class Level(Value):
    """A puzzle suits it by the depths of its solution's steps."""

    boards: tuple[Board, ...]  # One is drawn.
    deepest: int
    suits: Callable[[list[str]], bool]  # given each step's technique
    patience: int  # steps of work, after which the maker takes what it has
    recipes: tuple[Draws, ...] = ((Guesser.anything,),)  # Each draws guesses in its ways, in turn.


_CLASSIC = Board(4, 6)
_MOSTLY_CLASSIC = (_CLASSIC, _CLASSIC, _CLASSIC, _CLASSIC, Board(4, 6, False))
_PLAIN = (Guesser.absent_symbols, Guesser.misplaced, Guesser.right_or_absent, Guesser.misplaced)
_PAIRED = (
    (Guesser.right_or_absent, Guesser.cell_mended, Guesser.cell_mended, Guesser.cell_mended),
    (Guesser.right_or_absent, Guesser.two_symbols, Guesser.right_or_absent, Guesser.cell_mended),
    (Guesser.right_or_absent, Guesser.symbol_exchanged, Guesser.cell_mended),
    (Guesser.two_symbols, Guesser.one_hit, Guesser.cell_mended, Guesser.cell_mended),
)


def _steps(techniques: list[str], least_depth: int) -> int:
    return len([name for name in techniques if DEPTH_OF[name] >= least_depth])


LEVELS = {
    1: Level(
        boards=(Board(3, 4),),
        deepest=1,
        suits=lambda steps: len(set(steps)) >= 3,
        patience=3000,
        recipes=(_PLAIN,),
    ),
    2: Level(
        boards=(_CLASSIC,),
        deepest=2,
        suits=lambda steps: len(steps) >= 6 and _steps(steps, 2) > 0,
        patience=4000,
        recipes=_PAIRED,
    ),
    3: Level(
        boards=_MOSTLY_CLASSIC,
        deepest=3,
        suits=lambda steps: 1 <= _steps(steps, 3) <= 3,
        patience=4000,
    ),
    4: Level(
        boards=_MOSTLY_CLASSIC, deepest=5, suits=lambda steps: _steps(steps, 4) >= 2, patience=4000
    ),
    5: Level(
        boards=(Board(5, 6),), deepest=5, suits=lambda steps: _steps(steps, 5) > 0, patience=4000
    ),
}
# How to begin a puzzle that is to call for a technique. Others come up by themselves.
OPENINGS: dict[str, Draws] = {
    "no-pegs": (Guesser.absent_symbols,),
    "all-pegs": (Guesser.rearranged,),
    "one-symbol": (Guesser.one_symbol,),
    "no-solid": (Guesser.misplaced,),
    "last-symbol": (Guesser.absent_symbols, Guesser.misplaced, Guesser.misplaced),
    "solid-left": (Guesser.absent_symbols, Guesser.right_or_absent),
    "pegs-left": (Guesser.absent_symbols,),
    "solid-spent": (Guesser.misplaced, Guesser.cell_mended, Guesser.one_hit, Guesser.one_hit),
    "add-up": (Guesser.two_symbols, Guesser.two_symbols),
    "changed-cells": (Guesser.one_hit, Guesser.cell_mended),
    "changed-symbols": (Guesser.one_hit, Guesser.symbol_exchanged),
}
# The small board is solved before most others get their turn.
SMALL_BOARD_TECHNIQUES = (
    "no-pegs",
    "all-pegs",
    "one-symbol",
    "no-solid",
    "solid-left",
    "pegs-left",
)

_STEPS_A_LEVEL = 3
TOP_RATING = len(LEVELS) * _STEPS_A_LEVEL - 1


def level_at(rating: int) -> int:
    """A player's rating starts at 0, and is all that need be stored."""
    return min(max(rating, 0), TOP_RATING) // _STEPS_A_LEVEL + 1


def steps_to_next_level(rating: int) -> int:
    """How many clean solutions it takes; 0 at the top."""
    level = level_at(rating)
    return 0 if level == len(LEVELS) else level * _STEPS_A_LEVEL - rating


def rating_after(
    rating: int, level: int, solved: bool, clues: int = 0, wrong_answers: int = 0
) -> int:
    """The rating after a puzzle of that level. One that is not solved was given up.

    A clean solution is a step up, and three make a level. One slip, a clue or a wrong answer,
    changes nothing; more are a step down, and giving up is two. A puzzle below the player's level
    cannot raise it, and one above cannot lower it, but solved cleanly it lifts the player there.
    """
    slips, own = clues + wrong_answers, level_at(rating)
    if solved and not slips and level >= own:
        rating = max(rating + 1, (level - 1) * _STEPS_A_LEVEL)
    elif level <= own:
        rating -= 2 if not solved else 1 if slips > 1 else 0
    return min(max(rating, 0), TOP_RATING)
