"""Terminal output. Rich drops colour and animation by itself in a pipe."""

import errno
import json
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as ProgressBar
from rich.table import Table
from rich.text import Text

from codebreaker import Board
from codebreaker.cli.choices import Method
from codebreaker.cli.language import t
from codebreaker.solver.progress import Progress

_PATIENCE = 0.3  # seconds of work before a progress bar is worth showing
_UNFOLDED = 1000  # columns, for a pipe: its reader can fold lines, and a table must not be cut


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which here says that no code fits.


def console() -> Console:
    """Raises OSError if standard output is closed."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    width = None if sys.stdout.isatty() else _UNFOLDED
    return _Console(highlight=False, markup=False, emoji=False, width=width)


def print_json(value: object) -> None:
    print(json.dumps(value), file=console().file, flush=True)


def print_table(table: Table) -> None:
    """Without the spaces that Rich leaves at the ends of lines."""
    out = console()
    for segments in out.render_lines(table, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        out.print(line)


def table(*titles: str) -> Table:
    made = Table(box=None, pad_edge=False)
    for title in titles:
        made.add_column(title, justify="right", overflow="fold")
    return made


def heading(board: Board, method: Method | None = None) -> str:
    symbols = t.plural("of {n} symbol", "of {n} symbols", board.symbols)
    parts = [t.plural("{n} cell {symbols}", "{n} cells {symbols}", board.cells, symbols=symbols)]
    if not board.repeats:
        parts.append(t("none repeated"))
    if method:
        parts.append(t("method {name}", name=method.name))
    if method and method.width:
        parts.append(t("width {width}", width=method.width))
    return ", ".join(parts)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A bar on standard error, if that is a terminal and the work turns out long."""
    errors = Console(stderr=True)
    if not errors.is_terminal:
        yield None
        return
    columns = TextColumn(label), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = ProgressBar(*columns, console=errors, transient=True, redirect_stdout=False)
    task = bar.add_task(label)
    # By the clock, since some work goes on for seconds before its first report.
    showing = threading.Timer(_PATIENCE, bar.start)
    showing.start()
    try:
        yield lambda done, total: bar.update(task, completed=done, total=total)
    finally:
        showing.cancel()
        showing.join()
        bar.stop()
