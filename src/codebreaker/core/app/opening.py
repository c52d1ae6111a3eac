"""Which game is on the board: opening a slot's saved game, its result, or a new game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import loading, screens
from codebreaker.core.app.feature import play_of
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.play import clock
from codebreaker.core.app.state import Screen
from codebreaker.core.game.kinds import kind_named, kind_of
from codebreaker.core.game.slots import HOME_SLOT, NoSuchGameError, Slot
from codebreaker.core.registry import listings
from codebreaker.core.store import keys, saves

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Entry
    from codebreaker.core.protocol import Texts

_CHANNEL = "open"


def open_slot(step: Step, slot: Slot, renew: bool = False, link: str = "") -> None:
    """With `renew`, a finished game gives way to a new one. A `link` may add to the game."""
    kind = kind_named(slot.kind)
    slots = kind.slots_to_try(slot, step.state.moment)
    names = [[one.text] + kind.former_keys(one) for one in slots]

    def read(step: Step) -> None:
        prefixes = (keys.SAVES, keys.CLOCKS)
        wanted = [prefix + name for some in names for name in some for prefix in prefixes]
        step.request(_CHANNEL, {"type": "read", "keys": wanted}, on_read)

    def on_read(step: Step, found: Texts) -> None:
        saved = [reading.find_save(step, one, some, found) for one, some in zip(slots, names)]
        choice = kind.choose([one[0] if one else None for one in saved], step.state.moment, link)
        chosen, (game, recorded) = slots[choice], saved[choice] or (None, False)
        if chosen.kind != slot.kind:
            open_slot(step, chosen, link=link)
            return
        if game and renew and game.finished:
            saving.record(step, game, recorded)
            game = None
        if kind.has_own_play:
            game = game or kind.game_in(chosen, link, step.facts["random"])
            play_of(slot).open(step, chosen, game and _with_link(step, game, recorded, link))
            return
        game = game or kind.new_game(chosen, step.facts["random"])
        if game.guesses or kind.has_result(game, step.state.summary) is False:
            show_linked(step, game, recorded and bool(game.finished))
        else:
            find_result(step, game, lambda step, over: on_sought(step, game, over), link=link)

    def on_sought(step: Step, unplayed: Game, over: Game | None) -> None:
        elsewhere = not over and kind.slot_for_stray(unplayed, link)
        if elsewhere:
            open_slot(step, elsewhere, link=link)
        else:
            show_linked(step, over or unplayed, bool(over))

    def show_linked(step: Step, game: Game, recorded: bool) -> None:
        show(step, _with_link(step, game, recorded, link), recorded)

    def fail(step: Step) -> None:
        loading.say_failed(step)
        step.state.is_opening = False
        if not step.game.id:
            open_slot(step, HOME_SLOT)

    clock.store(step)
    step.state.is_opening = True
    if kind.has_own_play:
        loading.load_then(step, kind.name, read, fail, _CHANNEL)
    else:
        read(step)


def _with_link(step: Step, game: Game, recorded: bool, link: str) -> Game:
    try:
        linked = kind_of(game).with_link(game, link) if link else game
    except NoSuchGameError as error:
        say_no_such_game(step, error.args[0])
        linked = kind_of(game).with_link(game, "")
    if linked is not game:
        step.write(keys.SAVES + game.slot.text, saves.dump_save(linked, recorded))
        step.active = step.active.replace(thinking="", advice=None, shared="")
    return linked


def say_no_such_game(step: Step, cause: str) -> None:
    from codebreaker.core.words.problems import no_such_game

    step.notify(no_such_game(step.state.t, cause))


def play(step: Step, slot: Slot, link: str = "") -> None:
    """Open a game from another screen, to which Back then returns."""
    if not step.state.is_on_board:
        screens.go(step, Screen())
    open_slot(step, slot, link=link)


def find_result(
    step: Step, new: Game, then: Then[Game | None], channel: str = _CHANNEL, link: str = ""
) -> None:
    """The result that the history has for a new game's date or challenge, if it has one."""

    def on_found(step: Step, entries: list[Entry]) -> None:
        found = [kind_of(new).result_in(game, new, link) for _, game in reversed(entries)]
        results = [game for game in found if game]
        then(step, min(results, key=_precedence).cleared() if results else None)

    reading.find_records_like(step, channel, new, on_found)


def _precedence(game: Game) -> tuple[bool, bool, bool, int]:
    """Version 1 could store several results for a date. The one that it counted comes first."""
    return game.duplicate, game.late, not game.won, len(game.guesses)


def show(step: Step, game: Game, recorded: bool = False) -> None:
    """Put an opened game on the board."""
    state, is_first = step.state, not step.game.id
    step.active = step.active.with_game(game).replace(recorded=recorded)
    state.is_opening, state.running_since = False, None
    saving.save_last_slot(step)
    saving.record(step, game, recorded)
    slot = step.kind.last_slot(game, state.moment).text
    if state.screen.slot != slot:
        state.screen = state.screen.replace(slot=slot)
        screens.tell_browser(step)
    if is_first:
        step.do({"type": "ready"})
        step.later(loading.AHEAD, _prepare)


def _prepare(step: Step) -> None:
    """What the first move does not need: the result, a check of the history, and all the rest."""

    def check_history(step: Step) -> None:
        from codebreaker.core.app import audit

        audit.check(step)
        loading.load_all(step, [one.name for one in listings()])

    def in_idle_time(step: Step) -> None:
        step.later(loading.AHEAD, check_history, idle=True)

    loading.load_then(step, loading.RESULT, in_idle_time, channel=loading.AHEAD)


def renew(step: Step) -> None:
    """Replace a game that is over, or has no rows, with the next one if there is one."""
    game = step.game
    kind = step.kind
    next_slot = kind.next_slot(game)
    if kind.has_own_play:
        play_of(game.slot).renew(step)
    elif step.state.has_new_daily:
        open_slot(step, Slot(kind.name, step.state.today))
    elif next_slot == game.slot:
        saving.record(step, game, step.active.recorded)
        saving.save(step, kind.new_game(game.slot, step.facts["random"]))
    elif next_slot:
        open_slot(step, next_slot, renew=True)
