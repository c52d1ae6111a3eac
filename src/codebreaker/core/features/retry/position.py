"""Bringing a position of a finished game to the board, and leaving it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens, slicing
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.play.keyboard import RESULT_STAYS
from codebreaker.core.app.state import BOARD, Screen
from codebreaker.core.features.retry import pricing, words
from codebreaker.core.features.retry.kind import KIND, Attempt, attempt_of, is_practice, origin
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kinds import parse_slot
from codebreaker.core.game.slots import FREE_PLAY, HOME_SLOT, NoSuchGameError, Slot
from codebreaker.core.registry import has_feature
from codebreaker.core.rules.modes import CLASSIC, DAILY, HARD
from codebreaker.core.store import keys
from codebreaker.core.store.records import record_key

if TYPE_CHECKING:
    from collections.abc import Iterator

    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Scanned, Texts

_SAVES_DROPPED = 10


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    """A reload goes on where it was. Any other way in starts with an empty row."""
    turn, identity = origin(slot.name)
    key = record_key(identity)

    def on_read(step: Step, found: Texts) -> None:
        game = reading.read_record(step, key, found[key])
        game = game or (step.game if step.game.id == identity and step.game.finished else None)
        if saved and not (game and step.game.id):
            _prepare(step, saved)
        elif game and turn <= len(game.guesses):
            _prepare(step, _position(game, turn, slot, step.facts["random"]))
        else:
            t = step.state.t
            step.notify(t("That game is no longer in this browser’s history."))
            opening.open_slot(step, _slot_before(step, HOME_SLOT))

    step.request("open", {"type": "read", "keys": [key]}, on_read)


def _position(game: Game, turn: int, slot: Slot, random: str) -> Game:
    attempt = Attempt(first=game.guesses[turn - 1], tried="", day=game.finished[:10])
    begun = begin_game(slot, CLASSIC if game.mode == DAILY else game.mode, game.secret, random)
    return begun.replace(guesses=game.guesses[: turn - 1], details=attempt)


def _prepare(step: Step, game: Game) -> None:
    """On the largest boards, counting the codes that one row leaves is a whole task's work."""

    def count() -> Iterator[Game | None]:
        for turn in range(len(game.guesses) + 1):
            game.candidates_before(turn)
            yield None
        yield game

    if game.mode.board.size > HARD.board.size:
        slicing.run(step, "open", count(), _show)
    else:
        _show(step, game)


def _show(step: Step, game: Game) -> None:
    opening.show(step, game)
    saving.save(step, game)
    step.active = step.active.replace(advice=pricing.findings_of(step.active))
    _drop_other_saves(step)
    if step.state.is_on_board:
        step.announce(words.spoken_task(step.state.t, game, attempt_of(game)))
        pricing.work(step)


def _drop_other_saves(step: Step) -> None:
    ours, prefix = keys.SAVES + step.game.slot.text, keys.SAVES + KIND.name + ":"

    def on_scanned(step: Step, scanned: Scanned) -> None:
        for key, _ in scanned["items"]:
            if key != ours:
                step.write(key, None)

    step.scan("retry saves", prefix, on_scanned, take=_SAVES_DROPPED)


def leave(step: Step, _: str = "") -> None:
    """On to the next puzzle, or back to the screen that it came from, with the game under that."""
    game, trail = step.game, step.state.trail
    if step.kind is not KIND:
        return
    step.write(keys.SAVES + game.slot.text, None)
    if is_practice(game) and has_feature("puzzle"):
        opening.open_slot(step, Slot("puzzle"), renew=True)
        return
    slot = _slot_before(step, Slot(FREE_PLAY, game.mode.key))
    if trail and trail[-1].name != BOARD:
        screens.go_back(step)
    elif has_feature("review"):
        step.state.screen = step.state.screen.replace(slot=slot.text)
        screens.tell_browser(step)
        screens.go(step, Screen(name="review", argument=origin(game.slot.name)[1]))
    opening.open_slot(step, slot)


def _slot_before(step: Step, default: Slot) -> Slot:
    """The last game on the way here that is not a retry."""
    for screen in reversed(step.state.trail):
        try:
            slot = parse_slot(screen.slot)
        except NoSuchGameError:
            continue
        if slot.kind != KIND.name:
            return slot
    return default


def check(step: Step) -> None:
    if not pricing.is_settled(step.active):
        pricing.try_draft(step)
    elif step.facts["now"] - pricing.findings_of(step.active).told_at >= RESULT_STAYS:
        leave(step)
