"""Exit statuses, and how every failure comes to one line on standard error."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from codebreaker.cli.language import t
from codebreaker.core.rules.board import InvalidInputError

NO_CODE_FITS = 1
WRONG_USAGE = 2
CANNOT_WRITE = 74  # EX_IOERR
PIPE_CLOSED = 141  # as a shell reports SIGPIPE


class CommandError(Exception):
    """Why a command cannot go on, in the user's language."""

    def __init__(self, message: str, status: int = WRONG_USAGE) -> None:
        super().__init__(message)
        self.status = status


def complain(message: object) -> None:
    try:
        typer.echo(str(message), err=True)
    except OSError:
        _abandon(sys.stderr)


@contextmanager
def failures_reported() -> Iterator[None]:
    """Turns a CommandError, or output that cannot be written, into a message and a status."""
    try:
        yield
    except (CommandError, InvalidInputError) as error:  # A notation speaks the user's language too.
        complain(t("Error: {reason}", reason=error))
        raise typer.Exit(error.status if isinstance(error, CommandError) else WRONG_USAGE) from None
    except BrokenPipeError:
        _abandon(sys.stdout)
        raise typer.Exit(PIPE_CLOSED) from None
    except OSError as error:
        _abandon(sys.stdout)
        complain(t("Error: Input or output failed: {reason}.", reason=error.strerror or error))
        raise typer.Exit(CANNOT_WRITE) from None


def forgive_encodings() -> None:
    """A name that the terminal cannot spell is shown in escapes, and is no reason to fail."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _abandon(stream: object) -> None:
    """Or Python would try the same write again as it exits, and complain in its own way."""
    if isinstance(stream, io.TextIOWrapper):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
