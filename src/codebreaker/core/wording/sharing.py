"""The text of a shared result. It shows pegs, and never a symbol."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.challenge import CHALLENGE_MODES, LINK_MARK, challenge_code
from codebreaker.core.wording import phrases
from codebreaker.core.wording.translator import duration

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.wording.translator import Translator


def share_text(t: Translator, game: Game, address: str) -> str:
    title = ["Codebreaker", phrases.game_title(t, game)] + phrases.game_marks(t, game)
    used = f"{len(game.guesses)}/{game.mode.guesses}"
    result = [used if game.won else t("Not broken, {used}", used=used), duration(game.seconds)]
    lines = [" · ".join(title), " · ".join(result + [phrases.points(t, game.score)])]
    for guess, (solid, hollow) in game.rows:
        lines.append("●" * solid + "○" * hollow + "·" * (len(guess) - solid - hollow))
    if game.mode in CHALLENGE_MODES:
        code = challenge_code(game.mode, game.secret)
        lines += [t("Try the same secret. Challenge code: {code}", code=code)]
        lines += [address + LINK_MARK + code]
    return "\n".join(lines)
