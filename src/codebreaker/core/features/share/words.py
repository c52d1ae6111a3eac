"""The text of a shared result. It shows pegs, and never a symbol."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.challenge import Challenge, is_reply
from codebreaker.core.game.challenge_links import Message, link_to, reference_to
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.results import result_of
from codebreaker.core.translator import duration
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

# Emoji, since a messenger draws them all at one width: a disc, a ring and a dash.
_SOLID, _HOLLOW, _NONE = "🟢", "⭕", "➖"


def share_text(t: Translator, game: Game, played_as: Game, address: str, streak: int) -> str:
    """`game` gives the link. It may be the challenge that was made of `played_as`."""
    lines = _result(t, played_as, streak) if game.finished else ["Codebreaker"]
    if not isinstance(kind_of(game), Challenge):
        return "\n".join(
            lines + [address + "#" + game.slot.kind + ("=" + game.day) * bool(game.day)]
        )

    code, friend = game.slot.name, kind_of(game).friend(game)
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
    title = ["Codebreaker", phrases.game_title(t, game)] + phrases.game_tags(t, game)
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
