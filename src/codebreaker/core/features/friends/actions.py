"""The match and the challenges that are open here, and those that wait for a reply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, saved_games, screens
from codebreaker.core.compat import Value
from codebreaker.core.game.challenge import SENT_NOTE, is_own_code
from codebreaker.core.game.challenge_links import Message, link_to
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.store import keys
from codebreaker.core.store.saves import UNRECORDED

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game


class Challenges(Value):
    open: tuple[Game, ...] = ()
    sent: tuple[Game, ...] = ()  # the latest first


def enter(step: Step, listed: Challenges | None) -> None:
    def on_unfinished(step: Step, unfinished: list[Game]) -> None:
        def on_sent(step: Step, _: Challenges, saved: list[Game]) -> None:
            opened = tuple(game for game in unfinished if _is_open(step.state, game))
            # A code that was set here has no date, and comes before the others.
            dated = [(g.finished or "~", n) for n, g in enumerate(saved) if kind_of(g).is_sent(g)]
            sent = tuple(saved[n] for _, n in sorted(dated, reverse=True))
            screens.set_state(step, Challenges(open=opened, sent=sent))

        saved_games.scan(step, SENT_NOTE, screens.while_on(Challenges, on_sent))

    screens.set_state(step, listed or Challenges())
    saved_games.scan(step, UNRECORDED, on_unfinished)


def _is_open(state: State, game: Game) -> bool:
    kind = kind_of(game)
    if kind.name == "match":
        return kind.is_begun(game) and not kind.is_over(game)
    is_settled = game.finished or kind.has_result(game, state.summary)
    return kind.name in ("challenge", "guest") and not (is_own_code(game) or is_settled)


def open_reply(step: Step, listed: Challenges, choice: str) -> None:
    """`choice` is a slot, and the reply's place among that game's."""
    name, _, place = choice.partition(" ")
    for game in listed.sent:
        if game.slot.text == name:
            reply = Message(result=kind_of(game).friends(game)[int(place)], reply_to="0")
            code = game.slot.name
            opening.play(step, game.slot, link_to(code, game.mode.board, reply))


def forget(step: Step, listed: Challenges, name: str) -> None:
    """Stop waiting. A late reply still opens."""
    if name in [game.slot.text for game in listed.sent]:
        step.write(keys.SAVES + name, None)
        step.focus("panel-title")
        enter(step, listed)
