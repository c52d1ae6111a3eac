"""A whole game against perfect play: what each choice cost, and what luck gave back."""

from codebreaker.core.coach.prices.story import Story, tell_story
from codebreaker.core.rules.modes import mode_for
from codebreaker.solver.codes import codes_of
from codebreaker.solver.inputs import Board, Row
from codebreaker.solver.positions import candidates_after
from codebreaker.solver.prices import Price, Pricer, public_price
from codebreaker.solver.progress import Meter, Progress


def review(
    rows: list[Row], board: Board, progress: Progress | None = None
) -> tuple[Story, list[Price]]:
    """The story of some rows, and their prices. Raises NoCodeFitsError.

    Only the last row may be a win. A game of just as many rows as the page allows on that board
    has used its last guess.
    """
    left = candidates_after(rows, board)
    codes, meter = codes_of(board), Meter(progress, board.size)
    mode = mode_for(board.name)
    limit = mode.guesses if mode and len(rows) == mode.guesses else None
    is_won = rows[-1][1][0] == board.cells
    positions = [candidates_after(rows[:played], board) for played in range(len(rows))]
    counts = [*map(len, positions[1:]), 0 if is_won else len(left)]
    pricer, found = Pricer(codes, meter), []
    for played, (guess, _) in enumerate(rows):
        guesses_left, until = limit and limit - played, meter.part(1, 0.8)
        index = board.index_of(guess)
        found.append(pricer.price(index, positions[played], counts[played], guesses_left, until))
    story = tell_story([price for price, _ in found], 0 if is_won else pricer.best(left, 1)[1])
    meter.reach(1)
    return story, [public_price(*one) for one in found]
