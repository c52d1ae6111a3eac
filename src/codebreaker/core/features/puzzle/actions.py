"""Puzzles: making one at the right level, checking an answer, and moving the player's level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import addresses, opening, screens, slicing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.play import moves
from codebreaker.core.app.state import GIVE_UP, Question
from codebreaker.core.coach.clues.clue import count_given
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.features.puzzle import own_mistakes, words
from codebreaker.core.features.puzzle.kind import (
    KIND,
    LEVEL_NAMES,
    PuzzleDetails,
    details_of,
    practised_in,
)
from codebreaker.core.features.puzzle.levels import level_at, rating_after
from codebreaker.core.features.puzzle.maker import make_puzzle
from codebreaker.core.features.puzzle.rating import PuzzleRating
from codebreaker.core.features.puzzle.store import KEY, dump_rating, parse_rating
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import playable_mode
from codebreaker.core.registry import has_feature
from codebreaker.core.rules.dates import parse_moment

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.features.puzzle.maker import Puzzle
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.protocol import Texts

_CHANNEL = "puzzle"
_PUZZLES_TO_A_MISTAKE = 4
WHICH_LEVEL = Question()


class WrongAnswer(Advice):
    """Its one row is the first that the answer breaks."""

    code: str


class Rated(Advice):
    """Where a finished puzzle leaves the player."""

    before: PuzzleRating
    after: PuzzleRating


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    """A finished puzzle outlives a reload. Whoever comes by any other way wants a new one."""
    step.stop(_CHANNEL)
    practised = practised_in(slot)
    if practised and practised not in DEPTH_OF:
        addresses.say_no_such_game(step, "name")
        opening.open_slot(step, KIND.slot_named(""))
    elif saved and not saved.finished:
        opening.show(step, saved)
    elif saved and not step.game.id and step.state.screen.slot == slot.text:
        opening.show(step, saved)
        _read_rating(step, lambda step, rating: _show_rating(step, rating, rating))
    else:
        _read_rating(step, lambda step, rating: _make(step, slot, rating))


def _read_rating(step: Step, then: Then[PuzzleRating]) -> None:
    """Afresh for every use, since another tab or an import may have changed it."""

    def on_read(step: Step, found: Texts) -> None:
        then(step, reading.read(step, KEY, found[KEY], parse_rating) or PuzzleRating())

    step.request(_CHANNEL, {"type": "read", "keys": [KEY]}, on_read)


def _make(step: Step, slot: Slot, rating: PuzzleRating) -> None:
    def on_made(step: Step, puzzle: Puzzle) -> None:
        if step.state.is_opening:  # or else the player has gone to another game meanwhile
            opening.show(step, _game_of(puzzle, slot, step.facts["random"]))
            saving.save(step, step.game)
            t = step.state.t
            step.announce(words.title(t, step.game) + ". " + words.task(t, step.game))

    level = int(slot.name) if slot.name in LEVEL_NAMES else level_at(rating.steps)
    seed = int(step.facts["random"], 16)
    slicing.run(step, _CHANNEL, make_puzzle(level, seed, practised_in(slot)), on_made)


def _game_of(puzzle: Puzzle, slot: Slot, random: str) -> Game:
    game = begin_game(slot, playable_mode(puzzle.board.name), puzzle.secret, random)
    guesses = tuple([guess for guess, _ in puzzle.rows])
    return game.replace(guesses=guesses, details=PuzzleDetails(level=puzzle.level))


def check(step: Step) -> None:
    t, game = step.state.t, step.game
    broken = game.rows_against(game.draft)
    if not broken:
        _finish(step, game.checked(step.state.moment))
        return
    details = details_of(game)
    if game.draft not in details.wrong_answers:  # The same one again is no new mistake.
        details = details.replace(wrong_answers=details.wrong_answers + (game.draft,))
    saving.save(step, game.replace(details=details))
    wrong = WrongAnswer(feature="puzzle", rows=(broken[0],), code=game.draft)
    step.active = step.active.without_tool().replace(thinking="", advice=wrong)
    step.notify(t("Not this one: it breaks row {number}.", number=broken[0] + 1))
    step.announce(words.breach(t, game, broken[0], game.draft))


def _finish(step: Step, game: Game) -> None:
    def rate(step: Step, before: PuzzleRating) -> None:
        after = before.with_one_more(step.facts["random"]) if game.won else before
        if not practised_in(game.slot):  # One kind of reason is no measure of a level.
            slips = count_given(game.clues), len(details_of(game).wrong_answers)
            after = after.replace(
                steps=rating_after(before.steps, details_of(game).level, game.won, *slips),
                rated=max(before.rated + 1, (parse_moment(game.finished) or 0) // 1000),
            )
        step.write(KEY, dump_rating(after))
        _show_rating(step, before, after)
        said = words.standing(step.state.t, game, before.steps, after.steps)
        if said:
            step.announce(said)

    moves.finish(step, game)
    step.announce(words.spoken_outcome(step.state.t, game))
    _read_rating(step, rate)


def _show_rating(step: Step, before: PuzzleRating, after: PuzzleRating) -> None:
    step.active = step.active.replace(advice=Rated(feature="puzzle", before=before, after=after))


def renew(step: Step) -> None:
    """Now and then one of the player's own mistakes comes first, unless they chose the puzzles."""
    game = step.game

    def open_next(step: Step) -> None:
        opening.open_slot(step, game.slot, renew=True)

    def pick(step: Step, rating: PuzzleRating) -> None:
        is_due = game.won and not game.slot.name and not rating.solved % _PUZZLES_TO_A_MISTAKE
        if is_due and has_feature("retry"):
            own_mistakes.offer(step, open_next)
        else:
            open_next(step)

    if game.finished:
        _read_rating(step, pick)


def ask(step: Step, question: Question) -> None:
    if step.kind is KIND and not step.state.is_opening:
        screens.confirm(step, question)


def give_up(step: Step, _: str) -> None:
    game = step.game
    if step.state.screen.question is GIVE_UP and step.kind is KIND and not game.finished:
        screens.go_back(step)
        _finish(step, KIND.give_up(game, step.state.moment))
        step.focus("outcome")


def choose(step: Step, name: str) -> None:
    """Each level keeps its own puzzle, so choosing another gives nothing up."""
    screens.go_to_board(step)
    opening.open_slot(step, KIND.slot_named(name))
    step.focus("board")
