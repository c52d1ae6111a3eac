"""The dock: opening and closing it, and making notes by taps and by keys."""

from codebreaker.core.app import row, storage
from codebreaker.core.app.step import HELP, Step
from codebreaker.core.game.notes import next_state, symbols_in_order
from codebreaker.core.words import phrases


def toggle_notes(step: Step, _: str = "") -> None:
    step.active = step.active.replace(shows_notes=not step.active.shows_notes)


def close_hint(step: Step) -> None:
    game, thinking = step.game, step.active.thinking
    step.stop(HELP)
    step.active = step.active.replace(help=None, thinking="" if thinking == "guess" else thinking)
    if game.help.shown:
        storage.save(step, game.replace(help=game.help.replace(shown=0)))


def close(step: Step) -> None:
    close_hint(step)
    step.active = step.active.replace(shows_notes=False)


def mark(step: Step, square: str) -> None:
    """`2 5` takes symbol 5 in cell 2 on to its next state. Place 0 is the whole code."""
    game, place, symbol = step.game, int(square[0]), square[-1]
    board, notes = game.mode.board, game.notes
    if place <= board.cells and symbol in board.digits:
        state = next_state(notes.state(place, symbol))
        row.set_notes(step, notes.marked(board.cells, place, symbol, state))
        step.active = step.active.replace(square=(place, symbol))
        step.announce(phrases.spoken_note(step.state.t, game.mode, place, symbol, state))


def square_id(place: int, symbol: str) -> str:
    return f"note-{place}-{symbol}" if place else "note-" + symbol


def enter_notes(step: Step) -> None:
    step.active = step.active.replace(shows_notes=True)
    move_in_notes(step, 0, 0)


def leave_notes(step: Step) -> None:
    step.active = step.active.replace(shows_notes=False)
    step.do({"type": "focus", "id": "board", "isByKey": True})


def move_in_notes(step: Step, right: int, down: int) -> None:
    """The column of the whole code comes after the last cell's."""
    board, (place, symbol) = step.game.mode.board, step.active.square
    order = symbols_in_order(board)
    square = (place + right) % (board.cells + 1), order[(order.find(symbol) + down) % len(order)]
    step.active = step.active.replace(square=square)
    step.do({"type": "focus", "id": square_id(*square), "isByKey": True})
