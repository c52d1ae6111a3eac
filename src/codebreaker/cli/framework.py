"""Typer's commands, made to speak the user's language and to fail in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from codebreaker.cli.exits import CommandError, failures_reported
from codebreaker.cli.language import t
from codebreaker.cli.rewording import reword_error, reword_help

# Click's in some releases of Typer, and its own in others, which export it under no name.
_UsageError: Any = typer.BadParameter.__base__


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return reword_help(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return reword_help(super().get_help(ctx))

    def make_context(self, *arguments: Any, **options: Any) -> Any:
        with failures_reported(), _usage_explained():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: Any) -> Any:
        with failures_reported(), _usage_explained():
            return super().invoke(ctx)


@contextmanager
def _usage_explained() -> Iterator[None]:
    try:
        yield
    except _UsageError as error:
        command = error.ctx.command_path if error.ctx else "codebreaker"
        advice = t("For help, run: {command} --help", command=command)
        raise CommandError(f"{reword_error(error.format_message())}\n{advice}") from None
