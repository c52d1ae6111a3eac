"""`codebreaker solve`: advice for a position, or for a whole game turn by turn."""

import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer
from rich.table import Table

import codebreaker
from codebreaker import Board, InvalidInputError, NoCodeFitsError, Rating, TooLargeError
from codebreaker.cli import options, output
from codebreaker.cli.exits import NO_CODE_FITS, complain, fail
from codebreaker.cli.rows import parse_pegs, parse_row
from codebreaker.solver.inputs import Row

_CODES_LISTED = 60


def solve(
    rows: Annotated[
        list[str] | None,
        typer.Argument(metavar="ROW", help="A guess with its solid and hollow pegs: 1122=1,0"),
    ] = None,
    mode: options.ModeOption = None,
    pegs: options.PegsOption = None,
    symbols: options.SymbolsOption = None,
    method: options.MethodOption = "expected",
    as_json: options.JsonOption = False,
) -> None:
    """Show the codes left after some rows, and the best next guess.

    For example: codebreaker solve 1122=1,0 1344=0,2

    With no rows, on a terminal, it plays along with you, asking for the pegs turn by turn.
    """
    try:
        board = options.choose_board(mode, pegs, symbols)
        if rows or as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            _advise([parse_row(row) for row in rows or []], board, method, as_json)
        else:
            _play_along(board, method)
    except NoCodeFitsError as error:
        fail(error, NO_CODE_FITS)
    except (InvalidInputError, TooLargeError) as error:
        fail(error)


def _advise(rows: list[Row], board: Board, method: str, as_json: bool) -> None:
    codes, best = _think(rows, board, method)
    if as_json:
        rounded = {"expected": round(best.expected, 2), "entropy": round(best.entropy, 3)}
        listed = codes if len(codes) <= _CODES_LISTED else None
        answer = {"remaining": len(codes), "best": asdict(best) | rounded, "codes": listed}
        typer.echo(json.dumps(answer))
        return
    console = output.console()
    console.print(f"{output.describe(board)}, method {method}\n")
    if rows:
        console.print(_rows_table(rows, board))
        console.print()
    _print_advice(codes, best)


def _play_along(board: Board, method: str) -> None:
    console = output.console()
    console.print(
        f"{output.describe(board)}, method {method}\n"
        "Play my guess and type its pegs, solid then hollow: 1 0\n"
        f"Or type a guess of your own with its pegs: {'1' * board.cells}=1,0\n"
        "'undo' takes the last answer back, and 'quit' stops."
    )
    rows: list[Row] = []
    while not (rows and rows[-1][1][0] == board.cells):
        codes, best = _think(rows, board, method)
        console.print(f"\nGuess {len(rows) + 1}", style="bold")
        _print_advice(codes, best)
        try:
            rows = _ask(rows, best.guess, board)
        except EOFError:
            return
    console.print(f"\nBroken on guess {len(rows)}: the secret is {rows[-1][0]}.", style="bold")


def _ask(rows: list[Row], guess: str, board: Board) -> list[Row]:
    """The rows after the next usable answer. Raises EOFError when the player stops."""
    while True:
        answer = input(f"Pegs for {guess}: ").strip().lower()
        if answer in ("q", "quit", "exit"):
            raise EOFError
        if answer in ("u", "undo", "b", "back"):
            if rows:
                return rows[:-1]
            complain("There is nothing to take back.")
            continue
        try:
            is_row = "=" in answer or ":" in answer
            longer = [*rows, parse_row(answer) if is_row else (guess, parse_pegs(answer))]
            codebreaker.rate(guess, longer, board=board)  # only to check the rows
        except InvalidInputError as error:
            complain(error)
        except NoCodeFitsError as error:
            complain(f"{error} Type them again, or 'undo' to go back a row.")
        else:
            return longer


def _think(rows: list[Row], board: Board, method: str) -> tuple[list[str], Rating]:
    with output.progress_bar("Rating every guess") as progress:
        best = codebreaker.best_guess(rows, board=board, method=method, progress=progress)
    return codebreaker.codes_left(rows, board=board), best


def _rows_table(rows: list[Row], board: Board) -> Table:
    table = Table(box=None, pad_edge=False)
    for title in ("Row", "Guess", "Solid", "Hollow", "Codes left"):
        table.add_column(title, justify="right")
    for number, (guess, (solid, hollow)) in enumerate(rows, 1):
        left = len(codebreaker.codes_left(rows[:number], board=board))
        table.add_row(str(number), guess, str(solid), str(hollow), f"{left:,}")
    return table


def _print_advice(codes: list[str], best: Rating) -> None:
    console = output.console()
    listed = ": " + " ".join(codes) if len(codes) <= _CODES_LISTED else ""
    console.print(f"{output.counted(len(codes), 'code')} left{listed}")
    console.print(f"Best guess: {best.guess}", style="bold")
    if len(codes) > 1:
        chance = "It could be the secret." if best.possible else "It cannot be the secret."
        console.print(
            f"It leaves {best.expected:,.2f} on average, {best.worst:,} at most. {chance}"
        )
