"""The `codebreaker` command. Each subcommand lives in a module of its own."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    app(prog_name="codebreaker")
