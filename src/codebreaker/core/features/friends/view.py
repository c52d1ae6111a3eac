"""The ways to play with someone, and the challenges under way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.ui.card import card
from codebreaker.core.ui.challenge_field import challenge_card
from codebreaker.core.ui.entries import entries
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, icon_button
from codebreaker.core.ui.versus import effort
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.friends.actions import Challenges
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.results import Result
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def title(t: Translator) -> str:
    return t("Friends")


def content(state: State, listed: Challenges) -> list[Html]:
    t = state.t
    opened = [_item(t, game, "open-item", _progress(t, game)) for game in listed.open]
    return [
        card("to-play", t("To play"), opened) if opened else NOTHING,
        html("{entries}", entries=entries(t, "friends")),
        challenge_card(state, "friends"),
        _sent(t, listed),
    ]


@remember(1)
def _sent(t: Translator, listed: Challenges) -> Html:
    waiting = [_waiting_item(t, game) for game in listed.sent if not kind_of(game).friend(game)]
    replies = [
        _reply_item(t, game, place, reply)
        for game in listed.sent
        for place, reply in enumerate(kind_of(game).friends(game))
    ]
    cards = [
        card("waiting", t("Waiting for a reply"), waiting) if waiting else NOTHING,
        card("answered", t("Replies to your codes"), replies) if replies else NOTHING,
    ]
    return html("{cards}", cards=cards)


def _progress(t: Translator, game: Game) -> str:
    count = len(game.guesses)
    if game.slot.kind == "match":
        return t("In progress")
    return t.plural("{n} guess so far", "{n} guesses so far", count) if count else t("Not begun")


def _waiting_item(t: Translator, game: Game) -> Html:
    code = game.slot.name
    forget = icon_button(
        "friends.forget " + game.slot.text,
        "close",
        t("Remove {code} from the list", code=code),
        "forget-" + code,
    )
    said = t.day(game.finished, False) if game.finished else t("You set this code")
    return _item(t, game, "waiting-item", said, forget)


def _reply_item(t: Translator, game: Game, place: int, reply: Result) -> Html:
    return html(
        '<div class="listed"><button type="button" class="button quiet" data-testid="reply-item"'
        ' data-code="{code}" data-value="{count}" data-do="friends.reply {slot} {place}">'
        "<span><b>{title}</b> <small>{code} · {effort}</small></span>{arrow}</button></div>",
        code=game.slot.name,
        count=reply.count,
        slot=game.slot.text,
        place=place,
        title=phrases.game_title(t, game),
        effort=effort(t, reply),
        arrow=icon("next"),
    )


def _item(t: Translator, game: Game, test_id: str, said: str, control: Html = NOTHING) -> Html:
    code = game.slot.name
    label = html(
        "<span><b>{title}</b> <small>{said}</small></span>{arrow}",
        title=phrases.game_title(t, game),
        said=code + " · " + said if code else said,
        arrow=icon("next") if control is NOTHING else NOTHING,
    )
    return html(
        '<div class="listed" data-testid="{test_id}" data-code="{code}">{button}{control}</div>',
        test_id=test_id,
        code=code,
        button=button(
            "play " + game.slot.text, label, "resume-" + (code or game.slot.kind), "quiet"
        ),
        control=control,
    )
