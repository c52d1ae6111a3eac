"""Puzzles: checking an answer, sharing, and moving the player's level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens, sharing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import moves
from codebreaker.core.app.state import GIVE_UP, Question
from codebreaker.core.coach.puzzles.levels import rating_after
from codebreaker.core.features.puzzle import daily, own_mistakes, words
from codebreaker.core.features.puzzle.kind import (
    KIND,
    day_of,
    details_of,
    given_rows,
    is_linked,
    is_rated,
)
from codebreaker.core.features.puzzle.opening import (
    DayDone,
    is_untouched,
    read_rating,
    show_day,
    show_rating,
)
from codebreaker.core.features.puzzle.rating import fingerprint
from codebreaker.core.features.puzzle.store import KEY, dump_rating
from codebreaker.core.registry import has_feature
from codebreaker.core.rules.dates import parse_moment
from codebreaker.core.store import keys
from codebreaker.core.words.breach import breach

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.features.puzzle.rating import PuzzleRating
    from codebreaker.core.game.game import Game
    from codebreaker.core.store.puzzle_days import Days

_PUZZLES_TO_A_MISTAKE = 4
WHICH_LEVEL = Question()


class WrongAnswer(Advice):
    """Its one row is the first that the answer breaks."""

    code: str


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
    step.announce(breach(t, game.mode, broken[0] + 1, game.rows[broken[0]], game.draft))


def _finish(step: Step, game: Game) -> None:
    is_free = not game.won and is_untouched(game)

    def on_recorded(step: Step, days: Days) -> None:
        step.write(keys.SAVES + game.slot.text, None)  # The result has its rows.
        step.write(keys.CLOCKS + game.slot.text, None)
        show_day(step, days)

    def rate(step: Step, before: PuzzleRating) -> None:
        puzzle = fingerprint(game.mode.board, given_rows(game))
        is_repeat = is_linked(game.slot) and puzzle in before.latest
        is_new = game.won and not is_repeat
        after = before.with_one_more(puzzle, step.facts["random"]) if is_new else before
        if is_rated(game.slot) and not is_free:
            slips = daily.help_taken(game), len(details_of(game).wrong_answers)
            after = after.replace(
                steps=rating_after(before.steps, details_of(game).level, game.won, *slips),
                rated=max(before.rated + 1, (parse_moment(game.finished) or 0) // 1000),
            )
        step.write(KEY, dump_rating(after))
        show_rating(step, before, after)
        said = words.standing(step.state.t, game, before.steps, after.steps)
        if said:
            step.announce(said)

    moves.finish(step, game)
    step.announce(words.spoken_outcome(step.state.t, game))
    if day_of(game.slot):
        daily.record(step, game, on_recorded)
    else:
        read_rating(step, rate)


def share(step: Step, _: str) -> None:
    state, done = step.state, step.active.advice
    if step.kind is KIND and isinstance(done, DayDone):
        sharing.offer(
            step, words.shared_day(state.t, step.game, done.result, done.streak, state.address)
        )
    elif step.kind is KIND:
        sharing.offer(step, words.shared_puzzle(state.t, step.game, state.address))


def renew(step: Step) -> None:
    """Now and then one of the player's own mistakes comes first, unless they chose the puzzles."""
    game = step.game

    def open_next(step: Step) -> None:
        is_single = day_of(game.slot) or is_linked(game.slot)
        opening.open_slot(step, KIND.slot_named("") if is_single else game.slot, renew=True)

    def pick(step: Step, rating: PuzzleRating) -> None:
        is_due = game.won and not game.slot.name and not rating.solved % _PUZZLES_TO_A_MISTAKE
        if is_due and has_feature("retry"):
            own_mistakes.offer(step, open_next)
        else:
            open_next(step)

    if game.finished:
        read_rating(step, pick)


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
