"""The solver's commands as they are typed.

Each imports its work only when it runs, so that playing the game never waits for NumPy.
"""

from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.language import t, translator

Mode = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=t("classic, the default; hard, easy, no-repeats, bulls-and-cows or giant."),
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
        help=t(
            "expected, the default: the fewest codes left on average. minimax: the fewest at worst "
            "(Knuth). parts: the most different answers. entropy: the most information. "
            "first: the lowest code that fits. optimal: proven perfect play, on up to 5,040 codes. "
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
Rows = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="ROW",
        help=t(
            "A guess with its solid and hollow pegs: 1122=1,0. Or - for rows on standard input."
        ),
    ),
]


def solve(
    rows: Rows = None,
    mode: Mode = None,
    board: BoardName = None,
    pegs: Cells = None,
    symbols: Symbols = None,
    alphabet: Alphabet = None,
    method: Method = "expected",
    width: Width = None,
    any_guess: Annotated[
        bool,
        typer.Option(
            "--any-guess", help=t("A guess may repeat a symbol, though the secret cannot.")
        ),
    ] = False,
    no_leading_zero: Annotated[
        bool,
        typer.Option(
            "--no-leading-zero", help=t("Neither the secret nor the advice begins with 0.")
        ),
    ] = False,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, solving
    from codebreaker.notation.rows import Notation

    chosen = choices.choose_board(mode, board, pegs, symbols)
    rules = choices.choose_rules(chosen, alphabet, any_guess, no_leading_zero)
    notation = Notation(chosen, translator(), alphabet, rules)
    solving.run(rows or [], notation, choices.choose_method(method, width), as_json)


def review(
    rows: Rows = None,
    mode: Mode = None,
    board: BoardName = None,
    pegs: Cells = None,
    symbols: Symbols = None,
    alphabet: Alphabet = None,
    secret: Annotated[
        str | None, typer.Option(metavar="CODE", help=t("With it, the guesses need no pegs."))
    ] = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, reading, reviewing
    from codebreaker.notation.rows import Notation

    notation = Notation(choices.choose_board(mode, board, pegs, symbols), translator(), alphabet)
    given = reading.read_rows(rows or [], notation, secret, takes_secret=True)
    reviewing.run(reading.at_least_one(given, notation), notation, as_json)


def explain(
    rows: Rows = None,
    mode: Mode = None,
    board: BoardName = None,
    pegs: Cells = None,
    symbols: Symbols = None,
    alphabet: Alphabet = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, coaching, reading
    from codebreaker.notation.rows import Notation

    notation = Notation(choices.choose_board(mode, board, pegs, symbols), translator(), alphabet)
    given = reading.read_rows(rows or [], notation)
    coaching.explain(reading.at_least_one(given, notation), notation, as_json)


def puzzle(
    level: Annotated[int, typer.Option(metavar="N", help=t("From 1, the default, to 5."))] = 1,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help=t("The same one gives the same puzzle."))
    ] = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import coaching

    coaching.puzzle(level, seed, as_json)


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
        typer.Option(
            metavar="FILE", readable=False, help=t("Write the whole strategy there, as JSON.")
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    from codebreaker.cli import choices, strategies

    chosen = choices.choose_board(mode, board, pegs, symbols)
    strategies.run(chosen, choices.choose_method(method, width), opening, tree, as_json)
