"""`codebreaker solve` on a terminal: a whole game, turn by turn."""

from codebreaker.cli import miscounts, output
from codebreaker.cli.advice import Advice, print_advice, think
from codebreaker.cli.choices import Method
from codebreaker.cli.exits import NO_CODE_FITS, CommandError, complain
from codebreaker.cli.language import t
from codebreaker.core.rules.board import InvalidInputError
from codebreaker.notation.pegs import may_be_pegs
from codebreaker.notation.rows import Notation, is_row, words_in
from codebreaker.solver.inputs import Row

_QUIT = ("q", "quit", "exit", "выход")
_UNDO = ("u", "undo", "back", "назад")
_HELP = ("?", "h", "help", "помощь", "справка")


def play_along(notation: Notation, method: Method) -> None:
    console, board = output.console(), notation.board
    method.check_reach(notation.rules.guess_board(board), board.size)
    console.print(output.heading(board, method))
    console.print(_instructions(notation))
    rows: list[Row] = []
    given: dict[tuple[Row, ...], Advice] = {}  # Going back should not mean a long search again.
    while not (rows and rows[-1][1][0] == board.cells):
        advice = given[tuple(rows)] = given.get(tuple(rows)) or think(rows, notation, method)
        console.print("\n" + t("Guess no. {number}", number=len(rows) + 1), style="bold")
        print_advice(advice, notation)
        try:
            rows = _ask(rows, advice.best.guess, notation)
        except EOFError:
            return
    secret = notation.code(rows[-1][0])
    ending = t("Broken on guess {number}: the secret is {code}.", number=len(rows), code=secret)
    console.print("\n" + ending, style="bold")


def _instructions(notation: Notation) -> str:
    return t(
        "Play my guess and type its pegs, solid then hollow: 1 0\n"
        "Or type a guess of your own with its pegs: {sample}\n"
        "'undo' takes the last answer back, 'help' explains, and 'quit' stops.",
        sample=notation.sample_row(),
    )


def _ask(rows: list[Row], guess: str, notation: Notation) -> list[Row]:
    """The rows after the next usable answer. Raises EOFError when the player stops."""
    while True:
        answer = input(t("Pegs for {code}: ", code=notation.code(guess))).strip()
        word = answer.casefold()
        if word in _QUIT:
            raise EOFError
        if word in _HELP:
            others = t("One solid and two hollow pegs can also be 12, 1A2B, 1B2W, 1B2C or BWW.")
            output.console().print(_instructions(notation), others, sep="\n")
        elif word in _UNDO and rows:
            return rows[:-1]
        elif word in _UNDO:
            complain(t("There is nothing to take back."))
        elif word == "b":
            complain(t("That could mean 'back', or one black peg. Type 'undo', or 1 0."))
        elif longer := _with_answer(rows, guess, answer, notation):
            return longer


def _with_answer(rows: list[Row], guess: str, answer: str, notation: Notation) -> list[Row] | None:
    """None, after saying why, if the answer cannot be right."""
    try:
        row = _row_of(guess, answer, notation)
        miscounts.codes_left([*rows, row], notation)
    except (CommandError, InvalidInputError) as error:
        complain(error)
        if isinstance(error, CommandError) and error.status == NO_CODE_FITS:
            complain(t("Type the pegs again, or 'undo' to go back a row."))
        return None
    return [*rows, row]


def _row_of(guess: str, answer: str, notation: Notation) -> Row:
    """The answer is pegs for our guess, or a whole row."""
    try:
        return notation.parse_row(answer)
    except InvalidInputError:
        first, *others = words_in(answer) or [""]
        begins_with_guess = others and len(first) > 2 and notation.may_begin_a_code(first)
        if (is_row(answer) or begins_with_guess) and not may_be_pegs(answer, notation.board.cells):
            raise
    return guess, notation.parse_pegs(answer)
