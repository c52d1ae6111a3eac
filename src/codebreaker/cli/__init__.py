"""The `codebreaker` command."""

import atexit
import gc
import os

import typer

from codebreaker.cli import commands, site
from codebreaker.cli.exits import forgive_encodings
from codebreaker.cli.framework import Command, Group
from codebreaker.cli.language import t

__all__ = ["main"]

app = typer.Typer(
    cls=Group,
    help=t("Mastermind for the browser. With no command, serves the game and opens it."),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(site.play)
app.command(cls=Command, help=t("Write the static site, for any web host and any sub-path."))(
    site.build
)
app.command(
    cls=Command,
    help=t("Show the codes left after some rows, and the best next guess."),
    epilog=t(
        "For example: codebreaker solve 1122=1,0 1344=0,2\n\n"
        "In a guess, _ is a blank, which earns no peg.\n\n"
        "With no rows, on a terminal, it plays along with you, asking for the pegs turn by turn."
    ),
)(commands.solve)
app.command(
    cls=Command,
    help=t("Price each guess of a game against perfect play."),
    epilog=t("For example: codebreaker review 1122=1,0 1344=0,2 4523=4,0"),
)(commands.review)
app.command(
    cls=Command,
    help=t("Give the clues that follow from some rows, in order."),
    epilog=t(
        "For example: codebreaker explain --board 3x10 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
    ),
)(commands.explain)
app.command(cls=Command, help=t("Make a puzzle: rows that exactly one code fits."))(commands.puzzle)
app.command(cls=Command, help=t("Play a method against every secret, and count its guesses."))(
    commands.strategy
)


def main() -> None:
    # The solver multiplies no matrices, and that library's idle threads use processor time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # Imports and searches make many objects, and almost no cycles.
    atexit.register(gc.freeze)  # Collecting them at the exit would take a tenth of a second.
    forgive_encodings()
    app(prog_name="codebreaker")
