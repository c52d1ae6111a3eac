"""`codebreaker strategy`: one method against every secret."""

import json
from dataclasses import asdict
from math import ceil

import typer
from rich.table import Table

import codebreaker
from codebreaker import InvalidInputError, Strategy, TooLargeError
from codebreaker.cli import options, output
from codebreaker.cli.exits import fail

_LONGEST_BAR = 40


def strategy(
    mode: options.ModeOption = None,
    pegs: options.PegsOption = None,
    symbols: options.SymbolsOption = None,
    method: options.MethodOption = "expected",
    as_json: options.JsonOption = False,
) -> None:
    """Play a method against every secret, and count its guesses."""
    try:
        board = options.choose_board(mode, pegs, symbols)
        with output.progress_bar("Breaking every secret") as progress:
            result = codebreaker.strategy(board=board, method=method, progress=progress)
    except (InvalidInputError, TooLargeError) as error:
        fail(error)
    if as_json:
        figures = {"total": result.total, "worst": result.worst, "mean": round(result.mean, 4)}
        typer.echo(json.dumps(asdict(result) | figures))
        return
    console = output.console()
    console.print(f"{output.describe(board)}, method {method}\n")
    console.print(f"Opening: {result.opening}", style="bold")
    console.print(
        f"Guesses: {result.total:,} in all, {result.mean:.3f} a game, {result.worst} at most\n"
    )
    can_draw = console.is_terminal and console.encoding.startswith("utf")
    console.print(_histogram(result, "█" if can_draw else "#"))


def _histogram(result: Strategy, block: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for title in ("Guess", "Secrets", "Share"):
        table.add_column(title, justify="right")
    table.add_column(style="blue", no_wrap=True, overflow="crop")
    for turn, count in enumerate(result.distribution, 1):
        bar = block * ceil(_LONGEST_BAR * count / max(result.distribution))
        table.add_row(str(turn), f"{count:,}", f"{count / sum(result.distribution):.1%}", bar)
    return table
