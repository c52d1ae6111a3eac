"""The Stats screen: its board, and a page of games at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import audit, saved_games, screens
from codebreaker.core.app.persistence import reading
from codebreaker.core.features.history import skill
from codebreaker.core.features.history.state import History, Skill
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Scanned

PAGE = 20


def enter(step: Step, history: History | None) -> None:
    """It opens on the board under it, if that has been played, and else on the one played most."""
    modes, key = step.state.summary.modes, step.game.mode.key
    if modes and not (key in modes and modes[key].played):
        key = max([(modes[one].played, one) for one in modes])[1]
    if history is None:
        first = Skill(mode=key)
        history = History(mode=key, skill=first)
    elif history.mode not in modes:
        history = history.replace(mode=key, skill=history.skill.replace(mode=key))
    _list(step, history.replace(needs_pricing=True))


def _list(step: Step, history: History) -> None:
    def on_scanned(step: Step, history: History, scanned: Scanned) -> None:
        _on_scanned(step, history.replace(needs_pricing=False), scanned)
        if history.needs_pricing:
            skill.start(step)

    screens.set_state(step, history)
    skip = history.page * PAGE
    step.scan("history", keys.RECORDS, screens.while_on(History, on_scanned), skip=skip, take=PAGE)


def _on_scanned(step: Step, history: History, scanned: Scanned) -> None:
    damaged = step.state.trouble.damaged_games
    entries = tuple(reading.read_records(step, scanned["items"]))
    history = history.replace(entries=entries, size=scanned["count"])
    if history.page and not scanned["items"]:
        _list(step, history.replace(page=0))
    elif step.state.trouble.damaged_games > damaged:
        _list(step, history)
    else:
        screens.set_state(step, history)
        audit.compare(step, scanned)


def choose_statistics(step: Step, history: History, mode: str) -> None:
    screens.set_state(step, history.replace(mode=mode))
    skill.go_on(step, history.skill.replace(mode=mode, has_failed=False))


def toggle_chart(step: Step, history: History, _: str) -> None:
    turned = history.skill.replace(shows_chart=not history.skill.shows_chart)
    screens.set_state(step, history.replace(skill=turned))


def turn_page(step: Step, history: History, page: str) -> None:
    _list(step, history.replace(page=int(page)))
    step.focus("games-title")


def unfold(step: Step, history: History, identity: str) -> None:
    unfolded = "" if history.unfolded == identity else identity
    screens.set_state(step, history.replace(unfolded=unfolded, comparison=""))
    step.active = step.active.replace(shared="")
    for _, game in history.entries or ():
        if game.id == unfolded and kind_of(game).is_shared_as_challenge:
            _find_comparison(step, game)


def _find_comparison(step: Step, game: Game) -> None:
    """A result that came after the game is in the challenge's save, and not in the record."""

    def on_found(step: Step, history: History, saved: Game | None) -> None:
        for one in [game] + [saved] * bool(saved):
            if one and not one.duplicate and kind_of(one).friend(one):
                screens.set_state(step, history.replace(comparison=one.slot.text))

    saved_games.find_challenge(step, game, screens.while_on(History, on_found))
