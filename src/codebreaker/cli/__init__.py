"""The `codebreaker` command. Each subcommand lives in a module of its own."""

import typer

from codebreaker.cli.site import build, play
from codebreaker.cli.solve import solve
from codebreaker.cli.strategy import strategy

__all__ = ["main"]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play)
app.command()(build)
app.command()(solve)
app.command()(strategy)


def main() -> None:
    app(prog_name="codebreaker")
