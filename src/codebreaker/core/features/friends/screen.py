"""Friends: the ways to play with someone, the challenges under way, and a field for a link."""

from codebreaker.core.app import addresses, opening, screens, storage
from codebreaker.core.app.feature import has_result, kind_of
from codebreaker.core.app.state import Screen, State
from codebreaker.core.app.step import Step, Then
from codebreaker.core.compat import Value, remember
from codebreaker.core.features.friends.challenge import (
    CHALLENGE,
    SENT,
    SENT_NOTE,
    is_own_code,
    round_of,
)
from codebreaker.core.features.friends.links import Message, Result, link_to
from codebreaker.core.features.friends.versus import effort
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import LONGEST_TEXT, NoSuchGameError, Slot
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.store import keys
from codebreaker.core.store.games import UNRECORDED
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, card, entry, icon, icon_button
from codebreaker.core.words.problems import no_such_game


class Challenges(Value):
    open: tuple[Game, ...] = ()
    sent: tuple[Game, ...] = ()  # the latest first


def enter(step: Step, listed: Challenges | None) -> None:
    def on_unfinished(step: Step, unfinished: list[Game]) -> None:
        def on_sent(step: Step, _: Challenges, saved: list[Game]) -> None:
            opened = tuple(game for game in unfinished if _is_open(step.state, game))
            # A code that was set here has no date, and comes before the others.
            dated = [
                (g.finished or "~", n) for n, g in enumerate(saved) if round_of(g).origin == SENT
            ]
            sent = tuple(saved[n] for _, n in sorted(dated, reverse=True))
            screens.set_state(step, Challenges(open=opened, sent=sent))

        storage.fetch_saves(step, "saves", SENT_NOTE, screens.while_on(Challenges, on_sent))

    screens.set_state(step, listed or Challenges())
    storage.fetch_saves(step, "saves", UNRECORDED, on_unfinished)


def _is_open(state: State, game: Game) -> bool:
    kind = kind_of(game)
    if kind.name == "match":
        return kind.is_begun(game) and not kind.is_over(game)
    is_settled = game.finished or has_result(game, state.summary)
    return kind.name in ("challenge", "guest") and not (is_own_code(game) or is_settled)


def open_reply(step: Step, listed: Challenges, choice: str) -> None:
    """`choice` is a slot, and the reply's place among that game's."""
    name, _, place = choice.partition(" ")
    for game in listed.sent:
        if game.slot.text == name:
            reply = Message(result=round_of(game).friends[int(place)], reply_to="0")
            code = game.slot.name
            opening.play(step, game.slot, link_to(code, game.mode.board, reply))


def forget(step: Step, listed: Challenges, name: str) -> None:
    """Stop waiting. A late reply still opens."""
    if name in [game.slot.text for game in listed.sent]:
        step.write(keys.SAVES + name, None)
        step.focus("panel-title")
        enter(step, listed)


def open_challenge(step: Step, text: str) -> None:
    state, t = step.state, step.state.t
    if not text.strip():
        step.notify(t("Paste a code or a link first."))
        step.focus("challenge-code")
        return
    try:
        screen, slot, argument = _named_in(step, text)
    except NoSuchGameError as error:
        state.screen = state.screen.replace(typed=text[:LONGEST_TEXT])
        mistyped = t("That is not a challenge code. Check its letters and try again.")
        step.notify(mistyped if error.args[0] == "challenge" else no_such_game(t, error.args[0]))
        step.focus("challenge-code")
        return
    state.screen = state.screen.replace(typed="")
    if slot:
        opening.play(step, slot, argument)
    else:
        screens.go(step, screen)


def _named_in(step: Step, text: str) -> tuple[Screen, Slot | None, str]:
    """A challenge, wherever its code stands; or else the first link that names something."""
    try:
        return Screen(), CHALLENGE.slot_named(text), text
    except NoSuchGameError as error:
        cause = error.args[0]
    links = [part.split()[0] for part in text.split("#")[1:] if part[:1].strip()]
    for link in links if cause == "challenge" else []:
        try:
            return addresses.resolve(step, link) + (link,)
        except NoSuchGameError as error:
            cause = error.args[0]
    raise NoSuchGameError(cause)


def title(t: Translator) -> str:
    return t("Friends")


def content(state: State, listed: Challenges) -> list[Html]:
    t = state.t
    by_link = t("Send a code by link"), t("Or hand the phone over")
    return [
        entry("play match", "open-match", "friends", t("A match for two"), t("On this device")),
        entry("play setter", "set-code", "share", *by_link),
        card("challenges", t("Your challenges"), [_field(state), _list(t, listed)]),
    ]


def _field(state: State) -> Html:
    t = state.t
    return html(
        '<form class="buttons" data-submit="friends.challenge"><input id="challenge-code"'
        ' data-testid="challenge-text" name="text" value="{text}" aria-label="{label}"'
        ' placeholder="{label}" autocomplete="off" spellcheck="false">'
        '<button id="open-challenge" data-testid="open-challenge" class="button">{play}</button>'
        "</form>",
        label=t("A friend’s code or link"),
        text=state.screen.typed,
        play=t("Open"),
    )


@remember(1)
def _list(t: Translator, listed: Challenges) -> Html:
    """What waits for the player, then the replies, and then what waits for a friend."""
    items = [_item(t, game, "open-item", _progress(t, game)) for game in listed.open]
    items += [
        _reply_item(t, game, place, reply)
        for game in listed.sent
        for place, reply in enumerate(round_of(game).friends)
    ]
    items += [_waiting_item(t, game) for game in listed.sent if not round_of(game).friend]
    return html("<div>{items}</div>", items=items) if items else NOTHING


def progress(step: Step, then: Then[str]) -> None:
    def on_found(step: Step, saved: list[Game]) -> None:
        t, count = step.state.t, len([game for game in saved if _is_open(step.state, game)])
        then(step, t.plural("{n} game to play", "{n} games to play", count) if count else "")

    storage.fetch_saves(step, "open challenges", UNRECORDED, on_found)


def _progress(t: Translator, game: Game) -> str:
    count = len(game.guesses)
    if game.slot.kind == "match":
        return t("In progress")
    return t.plural("{n} guess so far", "{n} guesses so far", count) if count else t("Your turn")


def _waiting_item(t: Translator, game: Game) -> Html:
    code = game.slot.name
    forget = icon_button(
        "friends.forget " + game.slot.text,
        "close",
        t("Remove {code} from the list", code=code),
        "forget-" + code,
    )
    said = t("No reply yet")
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
        title=kind_of(game).title(t, game),
        effort=t("Reply: {result}", result=effort(t, reply)),
        arrow=icon("next"),
    )


def _item(t: Translator, game: Game, test_id: str, said: str, control: Html = NOTHING) -> Html:
    code = game.slot.name
    label = html(
        "<span><b>{title}</b> <small>{said}</small></span>{arrow}",
        title=kind_of(game).title(t, game),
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
