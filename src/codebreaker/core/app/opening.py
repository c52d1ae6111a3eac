"""Which game is on the board: opening a slot's saved game, its result, or a new game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import loading, screens
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.play import clock
from codebreaker.core.app.state import Screen
from codebreaker.core.game.kinds import kind_named
from codebreaker.core.game.slots import OWN, Slot
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Scanned, Texts

_CHANNEL = "open"
_RESULTS_READ = 20


def open_slot(step: Step, slot: Slot, renew: bool = False, note: str = "") -> None:
    """With `renew`, a finished game gives way to a new one. A `note` is given to the game."""
    kind = kind_named(slot.kind)
    candidates = kind.candidates(slot, step.state.moment)
    names = [[one.text] + kind.former_keys(one) for one in candidates]

    def read(step: Step) -> None:
        prefixes = (keys.SAVES, keys.CLOCKS)
        wanted = [prefix + name for some in names for name in some for prefix in prefixes]
        step.ask(_CHANNEL, {"type": "read", "keys": wanted}, on_read)

    def on_read(step: Step, found: Texts) -> None:
        saved = [reading.find_save(step, one, some, found) for one, some in zip(candidates, names)]
        choice = kind.choose([one[0] if one else None for one in saved], step.state.moment)
        chosen, (game, recorded) = candidates[choice], saved[choice] or (None, False)
        if game and renew and game.finished:
            saving.record(step, game, recorded)
            game = None
        if kind.feature:
            loading.feature(kind.feature).open_game(step, chosen, game)
            return
        game = game or kind.new_game(chosen, step.facts["random"])
        if game.guesses or kind.has_result(game, step.state.summary) is False:
            show(step, game, recorded and bool(game.finished), note)
        else:
            find_result(step, game, lambda step, over: show(step, over or game, bool(over), note))

    def fail(step: Step) -> None:
        loading.say_failed(step)
        step.state.is_opening = False
        if not step.game.id:
            open_slot(step, Slot(OWN, CLASSIC.key))

    clock.store(step)
    step.state.is_opening = True
    if kind.feature:
        loading.need(step, kind.feature, read, fail, _CHANNEL)
    else:
        read(step)


def play(step: Step, slot: Slot, note: str = "") -> None:
    """Open a game from another screen, to which Back then returns."""
    if not step.state.is_on_board:
        screens.go(step, Screen())
    open_slot(step, slot, note=note)


def find_result(step: Step, new: Game, then: Then[Game | None], channel: str = _CHANNEL) -> None:
    """The result that the history has for a new game's date or challenge, if it has one."""
    from codebreaker.core.store.records import signs_of

    def on_scanned(step: Step, scanned: Scanned) -> None:
        games = [game for _, game in reading.read_records(step, scanned["items"])]
        results = [game for game in reversed(games) if game.slot == new.slot]
        then(step, min(results, key=_standing).cleared() if results else None)

    signs = signs_of(new)
    step.ask(
        channel,
        {
            "type": "scan",
            "prefix": keys.RECORDS,
            "containing": signs,
            "skip": 0,
            "take": _RESULTS_READ,
        },
        on_scanned,
    )


def _standing(game: Game) -> tuple[bool, bool, bool, int]:
    """Version 1 could store several results for a date. The one that it counted comes first."""
    return game.duplicate, game.late, not game.won, len(game.guesses)


def show(step: Step, game: Game, recorded: bool = False, note: str = "") -> None:
    """Put an opened game on the board."""
    state, is_first = step.state, not step.game.id
    step.active = step.active.with_game(game).replace(recorded=recorded)
    state.is_opening, state.running_since = False, None
    saving.keep_place(step)
    if note not in ("", game.note, f"{game.status} {len(game.guesses)} {game.seconds}"):
        saving.save(step, game.replace(note=note))
    saving.record(step, game, recorded)
    place = game.kind.place_of(game, state.moment).text
    if state.screen.slot != place:
        state.screen = state.screen.replace(slot=place)
        screens.tell_browser(step)
    if is_first:
        step.do({"type": "ready"})
        step.later(loading.AHEAD, _prepare)


def _prepare(step: Step) -> None:
    """What the first move does not need: the result, a check of the history, and all the rest."""

    def audit(step: Step) -> None:
        loading.feature("audit").check(step)
        loading.fetch_the_rest(step)

    def in_idle_time(step: Step) -> None:
        step.later(
            loading.AHEAD,
            lambda step: loading.need(step, "audit", audit, channel=loading.AHEAD),
            True,
        )

    loading.need(step, loading.RESULT, in_idle_time, channel=loading.AHEAD)


def renew(step: Step) -> None:
    """Replace a game that is over, or has no rows, with the next one if there is one."""
    game = step.game
    home = game.kind.home(game)
    if game.kind.feature:
        loading.feature(game.kind.feature).renew(step)
    elif step.state.has_new_daily:
        open_slot(step, Slot(game.kind.name, step.state.today))
    elif home == game.slot:
        saving.record(step, game, step.active.recorded)
        saving.save(step, game.kind.new_game(game.slot, step.facts["random"]))
    elif home:
        open_slot(step, home, renew=True)
