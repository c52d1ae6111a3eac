"""The solver's commands as they are typed.

Each imports its work only when it runs, so that playing the game never waits for NumPy.
"""

from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.language import t

Mode = Annotated[
    str | None,
    typer.Option(
        metavar="classic|hard",
        help=t("classic, the default, is 4 cells of 6 symbols; hard is 5 of 8."),
    ),
]
BoardName = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=t("Any board: 5x8, or 4x10-unique if no symbol repeats, as in Bulls and Cows."),
    ),
]
Cells = Annotated[int | None, typer.Option(metavar="N", help=t("The cells of another board."))]
Symbols = Annotated[
    int | None, typer.Option(metavar="K", help=t("Its symbols, written 1 to K. Ten are 0 to 9."))
]
Alphabet = Annotated[
    str | None,
    typer.Option(
        metavar="A",
        help=t("The symbols as you write them, in order: RGBYOP, 012345 or red,green,blue,..."),
    ),
]
Method = Annotated[
    str,
    typer.Option(
        metavar="M",
        show_default=False,
        help=t(
            "expected, the default: the fewest codes left on average. minimax: the fewest at worst "
            "(Knuth). parts: the most different answers. entropy: the most information. "
            "first: the lowest code that fits. optimal: proven perfect play, on small boards. "
            "lookahead: nearly perfect play, on any."
        ),
    ),
]
Width = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help=t("The guesses that lookahead tries at each turn: 3 by default. More take longer."),
    ),
]
Json = Annotated[bool, typer.Option("--json", help=t("Print JSON, for programs."))]
_ROW = typer.Argument(metavar="ROW", help=t("A guess with its solid and hollow pegs: 1122=1,0"))


def solve(
    rows: Annotated[list[str] | None, _ROW] = None,
    mode: Mode = None,
    board: BoardName = None,
    pegs: Cells = None,
    symbols: Symbols = None,
    alphabet: Alphabet = None,
    method: Method = "expected",
    width: Width = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, notation, solving

    written = notation.Notation(choices.choose_board(mode, board, pegs, symbols), alphabet)
    solving.run(rows or [], written, choices.choose_method(method, width), as_json)


def review(
    rows: Annotated[list[str], _ROW],
    mode: Mode = None,
    board: BoardName = None,
    pegs: Cells = None,
    symbols: Symbols = None,
    alphabet: Alphabet = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, notation, reviewing

    written = notation.Notation(choices.choose_board(mode, board, pegs, symbols), alphabet)
    reviewing.run(rows, written, as_json)


def strategy(
    mode: Mode = None,
    board: BoardName = None,
    pegs: Cells = None,
    symbols: Symbols = None,
    method: Method = "expected",
    width: Width = None,
    opening: Annotated[
        str | None,
        typer.Option(metavar="CODE", help=t("The first guess, in place of the method's own.")),
    ] = None,
    tree: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=t("Write the whole strategy there, as JSON.")),
    ] = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, strategies

    chosen = choices.choose_board(mode, board, pegs, symbols)
    strategies.run(chosen, choices.choose_method(method, width), opening, tree, as_json)
