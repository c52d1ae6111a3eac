"""The player's own recent mistakes, which come up again among the puzzles."""

from codebreaker.core.app import opening
from codebreaker.core.app.step import Step, Task
from codebreaker.core.coach.mistakes import Mistake, PriceCache, Recent, mistakes_in, next_to_retry
from codebreaker.core.features.shared import price_cache
from codebreaker.core.game.slots import Slot

_CHANNEL = "mistakes"
# The player is waiting, so only this much is priced on the spot: four Classic games, or one Hard.
_PATIENCE = 4
_QUICK_BOARD, _SLOW_BOARD = 1296, 32_768


def offer(step: Step, otherwise: Task) -> None:
    """Open a costly position that has not been put right, as a retry; or else do `otherwise`.

    If the player goes to another game meanwhile, neither happens.
    """
    asked_on = step.game.id

    def choose(step: Step, games: list[Recent], known: PriceCache, patience: int) -> None:
        state = step.state
        if step.game.id != asked_on:
            return
        mistake = next_to_retry(mistakes_in(games, known), known)
        is_stale = mistake is None or mistake.key in known.offered
        # Another screen may need the worker, and would leave a game that is opening half open.
        may_price = is_stale and state.is_on_board and not state.is_opening
        waiting = [one for one in games if one.key not in known.costs and _effort(one) <= patience]
        if may_price and waiting:
            left = patience - _effort(waiting[0])
            step.active = step.active.replace(thinking=_CHANNEL)
            price_cache.price(
                step,
                waiting[0],
                lambda step, priced: choose(step, games, priced, left),
                lambda step: choose(step, games, known, 0),
            )
            return
        if step.active.thinking == _CHANNEL:
            step.active = step.active.replace(thinking="")
        if mistake:
            _open(step, mistake)
        else:
            otherwise(step)

    price_cache.read(
        step, _CHANNEL, lambda step, games, known: choose(step, games, known, _PATIENCE)
    )


def _effort(recent: Recent) -> int:
    size = recent.game.mode.board.size
    return 1 if size <= _QUICK_BOARD else _PATIENCE + (size > _SLOW_BOARD)


def _open(step: Step, mistake: Mistake) -> None:
    key = mistake.key

    def put_last(known: PriceCache) -> PriceCache:
        return known.replace(offered=tuple(one for one in known.offered if one != key) + (key,))

    price_cache.change(step, _CHANNEL, put_last)
    opening.open_slot(step, Slot("retry", f"practice:{mistake.turn}:{mistake.game.id}"))
