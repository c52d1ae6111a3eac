"""Sharing a result, from the board or from the history. Its text shows pegs, and never a symbol."""

from codebreaker.core.app import opening, screens, storage
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import Screen
from codebreaker.core.app.step import Step, Task
from codebreaker.core.compat import to_json
from codebreaker.core.features.friends.challenge import (
    CHALLENGE,
    REPLAY,
    SENT,
    TO_SEND,
    Challenge,
    Round,
    is_reply,
    round_of,
)
from codebreaker.core.features.friends.links import Message, link_to, reference_to, result_of
from codebreaker.core.game.game import Game, random_secret
from codebreaker.core.rules.challenge import serial_from
from codebreaker.core.rules.modes import DAILY, DODGER
from codebreaker.core.translator import Translator, duration
from codebreaker.core.words import phrases

_CHANNEL = "shared game"
# Emoji, since a messenger draws them all at one width: a disc, a ring and a dash.
_SOLID, _HOLLOW, _NONE = "🟢", "⭕", "➖"


def share(step: Step, identity: str) -> None:
    """The game with that id, or with none the one on the board."""

    def on_read(step: Step, game: Game | None) -> None:
        if game:
            _share(step, game)

    if identity:
        storage.fetch_record(step, _CHANNEL, identity, on_read)
    elif step.game.finished:
        _share(step, step.game)


def _share(step: Step, game: Game) -> None:
    kind = kind_of(game)
    if kind is REPLAY or (kind is CHALLENGE and game.duplicate):
        _share_first_result(step, game)
    elif round_of(game).origin == TO_SEND or (
        kind is not CHALLENGE and game.mode not in (DAILY, DODGER)
    ):
        storage.fetch_saves(
            step,
            _CHANNEL,
            to_json(game.id),
            lambda step, saved: _send(step, game, saved),
            "challenge:",
        )
    else:
        _offer(step, game)


def _share_first_result(step: Step, later: Game) -> None:
    """A challenge has one result, so a replay or a second one is never sent."""
    first = CHALLENGE.new_game(CHALLENGE.slot_named(later.slot.name), step.facts["random"])

    def on_read(step: Step, saved: Game | None) -> None:
        if saved and saved.finished and not saved.duplicate:
            _share(step, saved)
        else:
            storage.fetch_result(
                step, _CHANNEL, first, lambda step, over: _offer(step, over or first)
            )

    storage.fetch_save(step, _CHANNEL, first.slot, on_read)


def _send(step: Step, game: Game, saved: list[Game]) -> None:
    """Each game is a challenge of its own, saved where its link and the replies will look."""
    for one in saved:
        if one.id == game.id and round_of(one).origin == SENT:
            _offer(step, one, game)
            return
    own_serial = serial_from(" ".join((game.id, game.finished) + game.guesses))
    sent = CHALLENGE.as_sent(game, round_of(game).serial or own_serial)

    def on_sent(step: Step) -> None:
        (storage.save if step.game.slot == sent.slot else storage.write)(step, sent)

    _offer(step, sent, game, on_sent)


def _offer(
    step: Step, game: Game, played_as: Game | None = None, on_sent: Task | None = None
) -> None:
    state = step.state
    text = share_text(
        state.t, game, played_as or game, state.address, state.summary.streak_of(game)
    )
    step.share(text, on_sent)


def share_text(t: Translator, game: Game, played_as: Game, address: str, streak: int) -> str:
    """`game` gives the link. It may be the challenge that was made of `played_as`."""
    lines = _result(t, played_as, streak) if game.finished else ["Codebreaker"]
    if not isinstance(kind_of(game), Challenge):
        return "\n".join(
            lines + [address + "#" + game.slot.kind + ("=" + game.day) * bool(game.day)]
        )

    code, friend = game.slot.name, round_of(game).friend
    message = Message(
        result=result_of(game), reply_to=reference_to(friend) if is_reply(game) else ""
    )
    if is_reply(game) and game.finished:
        lines.append(t("I have played your code. See how it went:"))
    else:
        lines.append(t("Try the same secret. Challenge code: {code}", code=code))
    link = link_to(code, game.mode.board, message if game.finished else None)
    return "\n".join(lines + [address + link])


def _result(t: Translator, game: Game, streak: int) -> list[str]:
    title = ["Codebreaker", kind_of(game).title(t, game)] + phrases.game_tags(t, game)
    used = f"{len(game.guesses)}/{game.mode.guesses}"
    result = [used if game.won else t("Not broken, {used}", used=used), duration(game.seconds)]
    result.append(phrases.points(t, game.score))
    result += [phrases.rank_name(t, game.rank)] if game.rank else []

    lines = [" · ".join(title), " · ".join(result)]
    if streak:
        lines.append(t.plural("Streak: {n} day", "Streak: {n} days", streak))
    for guess, (solid, hollow) in game.rows:
        lines.append(_SOLID * solid + _HOLLOW * hollow + _NONE * (len(guess) - solid - hollow))
    return lines


def next_round(step: Step, _: str) -> None:
    """A new secret on the same board, for the player to break and then to send."""
    random, mode = step.facts["random"], step.game.mode
    details = Round(serial=serial_from(random), origin=TO_SEND)
    slot = CHALLENGE.slot_of(mode, random_secret(mode, random), details.serial)
    screens.go(step, Screen())  # so that Back leads to the result, whose reply may be unsent
    opening.begin(step, CHALLENGE.new_game(slot, random).replace(details=details))
    step.announce(CHALLENGE.heading(step.state.t, step.game))
    step.focus("board")
