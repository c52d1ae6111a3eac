"""Typer's commands, made to speak the user's language and to fail in one line.

Typer writes English alone, and differently in each release. So help is drawn from the commands,
and an error is worded from its class and fields.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer._click import exceptions
from typer.core import TyperArgument, TyperCommand, TyperGroup

from codebreaker.cli.exits import CommandError, failures_reported
from codebreaker.cli.language import t

LAST_PORT = 65535


class Command(TyperCommand):
    allow_extra_args = True  # so that they are refused here, in our own words

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, {})

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _usage_explained(ctx):
            extra = super().parse_args(ctx, args)
        if extra:
            text = ", ".join(map(repr, extra))
            raise _wrong_usage(ctx, t("Too many arguments: {text}.", text=text))
        return extra


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, self.commands)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with failures_reported(), _usage_explained(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise _wrong_usage(ctx, t("There is no command {name}.", name=repr(args[0])))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with failures_reported():
            return super().invoke(ctx)


def _write_help(ctx: Any, formatter: Any, commands: Any) -> None:
    arguments = [one for one in ctx.command.params if isinstance(one, TyperArgument)]
    options = [one for one in ctx.command.params if one not in arguments]
    usage = ["[{}]".format(t("OPTIONS"))]
    usage += [f"{one.metavar}" if one.required else f"[{one.metavar}]..." for one in arguments]
    if commands:
        usage.append("[{} [{}]...]".format(t("COMMAND"), t("ARGS")))
    formatter.write_usage(ctx.command_path, " ".join(usage), t("Usage:") + " ")
    ctx.command.format_help_text(ctx, formatter)

    lists = {
        t("Arguments"): [(one.metavar, one.help) for one in arguments],
        t("Options"): [
            *((f"{one.opts[0]} {one.metavar or ''}".strip(), one.help) for one in options),
            (", ".join(ctx.help_option_names), t("Show this message and exit.")),
        ],
        t("Commands"): [(name, command.help) for name, command in commands.items()],
    }
    for title, rows in lists.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
    ctx.command.format_epilog(ctx, formatter)


@contextmanager
def _usage_explained(ctx: Any) -> Iterator[None]:
    try:
        yield
    except exceptions.UsageError as error:
        raise _wrong_usage(ctx, _cause(ctx, error)) from None


def _cause(ctx: Any, error: exceptions.UsageError) -> str:
    if isinstance(error, exceptions.NoSuchOption):
        said = t("There is no option {name}.", name=repr(error.option_name))
        if error.possibilities:
            said += " " + t("Did you mean {name}?", name=error.possibilities[0])
        return said
    if isinstance(error, exceptions.BadOptionUsage):
        name = error.option_name
        if any(name in one.opts and one.metavar for one in ctx.command.params):
            return t("{name} needs a value.", name=name)
        return t("{name} takes no value.", name=name)
    if isinstance(error, exceptions.MissingParameter) and error.param:
        return t("The argument {name} is missing.", name=error.param.metavar)
    # Typer checks the numbers. Every other value is checked by the command that takes it.
    if isinstance(error, exceptions.BadParameter) and error.param:
        if error.param.name == "port":
            return t("--port takes a whole number from 0 to {last}.", last=LAST_PORT)
        return t("{name} takes a whole number.", name=error.param.opts[0])
    return error.format_message()


def _wrong_usage(ctx: Any, cause: str) -> CommandError:
    advice = t("For help, run: {command} --help", command=ctx.command_path)
    return CommandError(f"{cause} {advice}")
