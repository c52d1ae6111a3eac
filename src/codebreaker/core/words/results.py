"""Where a finished game leaves the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds import kind_of
from codebreaker.core.rules.codesets import remaining
from codebreaker.core.rules.modes import EXPERT_SCORE, PRO_SCORE
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.translator import Translator


def is_personal_best(game: Game, summary: Summary) -> bool:
    best = summary.best_of(game)
    return best is not None and best[2] == game.id


def standing(t: Translator, game: Game, summary: Summary) -> list[str]:
    """For a win without help: how far off the next rank is, and the score to beat."""
    if game.assisted:
        return []
    said, score, best = [], game.score, summary.best_of(game)
    if game.mode.has_ranks and score < PRO_SCORE:
        rank, needed = ("expert", EXPERT_SCORE) if score < EXPERT_SCORE else ("pro", PRO_SCORE)
        said.append(t("{gap} short of {rank}", gap=needed - score, rank=phrases.rank_name(t, rank)))
    if best and kind_of(game).has_best_scores and best[0] > score:
        said.append(t("Your best is {score}", score=t.number(best[0])))
    return said


def consolation(t: Translator, game: Game) -> str:
    left = game.remaining
    if left > 1:
        return t.plural(
            "{n} code still fitted your rows.", "{n} codes still fitted your rows.", left
        )
    if not game.guesses_left and remaining(game.mode.board, game.rows[:-1]) > 1:
        return t("Only your last pegs settled the code.")
    return t("Your rows had already settled it.")
