"""`codebreaker strategy`: one method against every secret."""

import json
import os
from math import ceil
from pathlib import Path

from rich.table import Table

import codebreaker
from codebreaker import Board, Strategy
from codebreaker.cli import output
from codebreaker.cli.choices import Method
from codebreaker.cli.exits import CANNOT_WRITE, CommandError
from codebreaker.cli.language import t, translator
from codebreaker.notation.rows import Notation
from codebreaker.solver.inputs import MAX_STRATEGY_CODES

_LONGEST_BAR = 40


def run(
    board: Board, method: Method, opening: str | None, tree: Path | None, as_json: bool
) -> None:
    _check_size(board)
    method.check_reach(board, board.size)
    first = None if opening is None else Notation(board, translator()).parse_code(opening)
    if tree:
        _check_writable(tree)
    with output.progress_bar(t("Breaking every secret")) as progress:
        result = codebreaker.strategy(
            board=board, method=method.name, width=method.width, opening=first, progress=progress
        )
    try:
        if tree:
            _write_tree(result, tree)
    finally:  # A long search is worth its figures, even on a full disk.
        if as_json:
            _print_json(result)
        else:
            _print_summary(result, board, method)


def _check_size(board: Board) -> None:
    if board.size > MAX_STRATEGY_CODES:
        raise CommandError(
            t(
                "Too many codes for a whole strategy: {count}. The limit is {most}.",
                count=t.number(board.size),
                most=t.number(MAX_STRATEGY_CODES),
            )
        )


def _check_writable(path: Path) -> None:
    """Before the search, and without touching a file that Ctrl+C should leave as it was."""
    if path.is_dir():
        raise CommandError(t("{path} is a folder. --tree takes the name of a file.", path=path))
    if not path.parent.is_dir():
        raise CommandError(t("There is no folder {path} to write the tree in.", path=path.parent))
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise CommandError(t("You have no permission to write {path}.", path=path))


def _write_tree(result: Strategy, path: Path) -> None:
    try:
        path.write_text(json.dumps(result.tree) + "\n", "utf-8")
    except OSError as error:
        message = t("Cannot write the tree to {path}: {reason}.", path=path, reason=error.strerror)
        raise CommandError(message, CANNOT_WRITE) from None


def _print_json(result: Strategy) -> None:
    figures = {"total": result.total, "worst": result.worst, "mean": round(result.mean, 4)}
    output.print_json({"opening": result.opening, "distribution": result.distribution} | figures)


def _print_summary(result: Strategy, board: Board, method: Method) -> None:
    console = output.console()
    console.print(output.heading(board, method), end="\n\n")
    console.print(t("Opening: {code}", code=result.opening), style="bold")
    figures = t(
        "Guesses: {total} in all, {mean} a game, {most} at most",
        total=t.number(result.total),
        mean=t.number(result.mean, 3),
        most=result.worst,
    )
    console.print(figures, end="\n\n")
    can_draw = console.is_terminal and console.encoding.startswith("utf")
    output.print_table(_histogram(result, "█" if can_draw else "#"))


def _histogram(result: Strategy, block: str) -> Table:
    table = output.table(t("guess"), t("secrets"), t("share"))
    table.add_column(style="blue", no_wrap=True, overflow="crop")
    for turn, count in enumerate(result.distribution, 1):
        share = t.number(100 * count / sum(result.distribution), 1)
        bar = block * ceil(_LONGEST_BAR * count / max(result.distribution))
        table.add_row(str(turn), t.number(count), f"{share}%", bar)
    return table
