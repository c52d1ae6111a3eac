"""The text of a shared result. It shows pegs, and never a symbol."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds import kind_of
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.translator import duration
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

# Emoji, since a messenger draws them all at one width: a disc, a ring and a dash.
_SOLID, _HOLLOW, _NONE = "🟢", "⭕", "➖"


def share_text(t: Translator, game: Game, address: str, streak: int) -> str:
    title = ["Codebreaker", phrases.game_title(t, game)] + phrases.game_tags(t, game)
    used = f"{len(game.guesses)}/{game.mode.guesses}"
    result = [used if game.won else t("Not broken, {used}", used=used), duration(game.seconds)]
    result.append(phrases.points(t, game.score))
    rank = game.mode.rank(game.score)
    result += [phrases.rank_name(t, rank)] if rank else []
    lines = [" · ".join(title), " · ".join(result)]
    if streak:
        lines.append(t.plural("Streak: {n} day", "Streak: {n} days", streak))
    for guess, (solid, hollow) in game.rows:
        lines.append(_SOLID * solid + _HOLLOW * hollow + _NONE * (len(guess) - solid - hollow))
    if not kind_of(game).is_shared_as_challenge:
        return "\n".join(
            lines + [address + "#" + game.slot.kind + ("=" + game.day if game.day else "")]
        )
    sent = f"&{game.status}={len(game.guesses)}&seconds={game.seconds}"
    code = challenge_code(game.mode.board, game.secret)
    lines.append(t("Try the same secret. Challenge code: {code}", code=code))
    return "\n".join(lines + [address + "#challenge=" + code + sent])
