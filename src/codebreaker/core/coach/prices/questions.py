"""Questions for the worker, which returns totals and guesses, and judges nothing."""

from collections.abc import Sequence

from codebreaker.core.protocol import NumberedRow, Question
from codebreaker.core.rules.board import Board, Row
from codebreaker.core.rules.real_boards import HouseRules


def exact_up_to(board: Board) -> int:
    """The most codes with which an exact search is sure to finish in a player's time."""
    if board.size <= 1296:
        return board.size
    return 100 if board.cells <= 4 and board.size <= 5040 else 30 if board.size <= 32_768 else 12


def hint_question(board: Board, rows: Sequence[Row], guesses_left: int | None = None) -> Question:
    """Asks for the next guess. `read_hint` reads the answer."""
    return {
        "board": (board.cells, board.symbols, board.repeats),
        "rows": [_numbered(board, row) for row in rows],
        "played": None,
        "house": None,
        "exactUpTo": exact_up_to(board),
        "wantsCertain": guesses_left == 2,
        "dodges": False,
    }


def house_hint_question(board: Board, rows: Sequence[Row], rules: HouseRules) -> Question:
    """The same under house rules. Its answer is of `rules.guess_board`."""
    guess_board = rules.guess_board(board)
    question = hint_question(guess_board, ())
    question["exactUpTo"] = min(question["exactUpTo"], 100)  # The book has none of these positions.
    question["house"] = {
        "rows": [
            ([board.digits.find(symbol) for symbol in guess], pegs[0], pegs[1])
            for guess, pegs in rows
        ],
        "secretRepeats": board.repeats,
        "firstCode": rules.first_code(guess_board),
    }
    return question


def plan_question(board: Board, rows: Sequence[Row]) -> Question:
    """The same against a dodging code. `read_plan` reads the answer."""
    question = hint_question(board, rows)
    question["dodges"] = True
    return question


def turn_question(
    board: Board, rows: Sequence[Row], played: Row, guesses_left: int | None = None
) -> Question:
    """Asks what the row played after `rows` cost. `read_turn` reads the answer."""
    question = hint_question(board, rows, guesses_left)
    question["played"] = _numbered(board, played)
    return question


def _numbered(board: Board, row: Row) -> NumberedRow:
    guess, (solid, hollow) = row
    return board.index_of(guess), solid, hollow
