"""Terminal output. Rich drops colour and animation by itself in a pipe."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

from codebreaker import Board
from codebreaker.solver import progress as api

_PATIENCE = 0.3  # seconds of work before a progress bar is worth showing


def console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def describe(board: Board) -> str:
    return f"{counted(board.cells, 'cell')} of {counted(board.symbols, 'symbol')}"


@contextmanager
def progress_bar(label: str) -> Iterator[api.Progress | None]:
    """A bar on standard error, if that is a terminal and the work turns out long."""
    errors = Console(stderr=True)
    if not errors.is_terminal:
        yield None
        return
    bar = Progress(console=errors, transient=True, redirect_stdout=False)
    task, shown_from = bar.add_task(label), time.monotonic() + _PATIENCE

    def report(done: int, total: int) -> None:
        nonlocal shown_from
        if time.monotonic() >= shown_from:
            shown_from = time.monotonic() + 0.1
            bar.update(task, completed=done, total=total)
            bar.start()

    try:
        yield report
    finally:
        bar.stop()
