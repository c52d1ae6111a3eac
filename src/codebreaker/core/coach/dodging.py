"""Coaching against the dodging code, whose one measure is five guesses."""

from collections.abc import Sequence

from codebreaker.core.coach.prices.hint import Hint, read_hint
from codebreaker.core.coach.takeaway import Takeaway, after_help, own_count
from codebreaker.core.game.game import Game
from codebreaker.core.protocol import Answer
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.modes import PAR
from codebreaker.core.translator import Translator


class Plan(Hint):
    """A guess that wins soonest, however the ties fall."""

    needs: int  # the guesses that make sure of the win, this one included


def read_plan(board: Board, answer: Answer) -> Plan:
    return Plan(needs=answer["least"], **read_hint(board, answer).__dict__)


def plan_reason(t: Translator, game: Game, plan: Plan) -> str:
    if plan.codes == 1:
        return t("It is the only code left.")
    if plan.needs > game.guesses_left:
        return t("Too few guesses are left to be sure of a win.")
    last = len(game.guesses) + plan.needs
    return t("With this you can win by guess {number}, however the code dodges.", number=last)


def slip(plans: Sequence[Plan]) -> int:
    """The first guess, from 1, that put five out of reach; or 0. Plan n follows n guesses."""
    return next((played for played, plan in enumerate(plans) if played + plan.needs > PAR), 0)


def is_judged(game: Game, plans: Sequence[Plan]) -> bool:
    """Whether the plans so far are all that a finished game's takeaway needs."""
    return _is_at_par(game) or bool(slip(plans)) or len(plans) > own_count(game)


def dodging_takeaway(t: Translator, game: Game, plans: Sequence[Plan]) -> Takeaway:
    if slip(plans):
        return Takeaway(row=slip(plans), remark=t("This put a sure win in five out of reach."))
    if game.assisted:
        return after_help(t)
    if _is_at_par(game):
        return Takeaway(remark=t("Five guesses: nobody can do it in fewer."), is_perfect=True)
    return Takeaway(remark=t("Five was still within reach. Next time, play on."))


def _is_at_par(game: Game) -> bool:
    return game.won and len(game.guesses) <= PAR
