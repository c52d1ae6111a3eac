"""The commit that the budgets are set against, and how the two take turns."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar
from zipfile import ZipFile

Side = TypeVar("Side")
Result = TypeVar("Result")

COMMIT = "e24cdfb"
ROOT = Path(__file__).parent.parent
FOLDER = ROOT / ".venv" / f"baseline-{COMMIT}"


def checkout() -> Path:
    """The commit's files, taken from git's history on first use."""
    if not FOLDER.is_dir():
        draft = FOLDER.with_suffix(".part")
        draft.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=draft, check=True)
        draft.rename(FOLDER)
    return FOLDER


def python_in(root: Path, *arguments: str) -> bytes:
    """What Python prints, run on the source under `root` in place of the installed one."""
    environment = os.environ | {"PYTHONPATH": str(root / "src")}
    return subprocess.check_output([sys.executable, *arguments], cwd=root, env=environment)


def site_files() -> dict[str, bytes]:
    """As the commit's own builder makes them. It keeps the archive, and so builds only once."""
    python_in(checkout(), "-m", "builder")
    with ZipFile(FOLDER / "src/codebreaker/site/site.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def in_turn(
    runs: int, sides: Sequence[Side], measure: Callable[[Side], Result]
) -> list[list[Result]]:
    """Each side's results. They go A B, B A, A B, so that a drift in speed favours neither."""
    results: list[list[Result]] = [[] for _ in sides]
    turns = list(zip(sides, results, strict=True))
    for _ in range(runs):
        for side, taken in turns:
            taken.append(measure(side))
        turns.reverse()
    return results
