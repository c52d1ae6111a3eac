"""Exit statuses, and messages to standard error."""

from typing import NoReturn

import typer

NO_CODE_FITS = 1
WRONG_USAGE = 2


def complain(message: object) -> None:
    typer.echo(str(message), err=True)


def fail(message: object, status: int = WRONG_USAGE) -> NoReturn:
    complain(f"Error: {message}")
    raise typer.Exit(status)
