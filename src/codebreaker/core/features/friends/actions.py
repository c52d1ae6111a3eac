"""The match and the challenges that are open here, and those that wait for a reply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import saved_games, screens
from codebreaker.core.compat import Value
from codebreaker.core.game.challenge import SENT_NOTE, SETTER, is_own_code
from codebreaker.core.game.kinds import kind_of, parse_slot
from codebreaker.core.store import keys
from codebreaker.core.store.saves import UNRECORDED

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game


class Challenges(Value):
    open: tuple[Game, ...] = ()
    waiting: tuple[Game, ...] = ()
    answered: tuple[Game, ...] = ()  # codes that were set here, which the history does not hold


def enter(step: Step, listed: Challenges | None) -> None:
    def on_unfinished(step: Step, unfinished: list[Game]) -> None:
        def on_sent(step: Step, _: Challenges, sent: list[Game]) -> None:
            sent = [game for game in sent if game.slot.kind in ("challenge", SETTER)]
            opened = [game for game in unfinished if _is_open(step.state, game)]
            waiting = [game for game in sent if not kind_of(game).friend(game)]
            answered = [game for game in sent if game.slot.kind == SETTER and game not in waiting]
            screens.set_state(
                step,
                Challenges(open=tuple(opened), waiting=tuple(waiting), answered=tuple(answered)),
            )

        saved_games.scan(step, SENT_NOTE, screens.while_on(Challenges, on_sent))

    screens.set_state(step, listed or Challenges())
    saved_games.scan(step, UNRECORDED, on_unfinished)


def _is_open(state: State, game: Game) -> bool:
    kind = kind_of(game)
    if kind.name == "match":
        return kind.is_begun(game) and not kind.is_over(game)
    is_settled = game.finished or kind.has_result(game, state.summary)
    return kind.name in ("challenge", "guest") and not (is_own_code(game) or is_settled)


def forget(step: Step, listed: Challenges, name: str) -> None:
    """A late reply still finds a played game in the history, but not a code that was set here."""
    if parse_slot(name) in [game.slot for game in listed.waiting + listed.answered]:
        step.write(keys.SAVES + name, None)
        step.focus("panel-title")
        enter(step, listed)
