"""Whole strategies: beside brute force and `mastermind-ai`, and as multiples of Hard `minimax`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Any

from bench import estimates
from bench.report import Report

Result = dict[str, Any]

# Computed by brute force: the opening, and the secrets broken on each guess.
HARD_ROWS = {
    "minimax": ["11234", [1, 5, 79, 1376, 11371, 18193, 1743]],
    "expected": ["11234", [1, 8, 105, 1477, 13804, 16584, 789]],
    "parts": ["11223", [1, 14, 163, 1424, 12882, 16787, 1488, 9]],
}
WIDE = {"method": "lookahead", "width": 24, "opening": "11223"}
SEARCH_MEGABYTES = 2000
# The published optimum, and the budget as a multiple of Hard `minimax`, if there is one.
PROOFS = {"4x7": (11_228, 2.5), "4x10-unique": (26_274, 10), "4x8": (20_471, None)}
COMMAND_RUNS = 5


def run(report: Report) -> None:
    minimax = one_move(report)
    proofs(report, minimax)
    looking_ahead(report, minimax)
    estimates.run(report)
    peers(report, minimax)


def one_move(report: Report) -> Result:
    report.heading("Solver: every Hard secret, each program in a process of its own")
    ours = {method: _play("ours", method=method) for method in HARD_ROWS}
    for method, result in ours.items():
        _check(report, f"codebreaker, {method}", result, HARD_ROWS[method])
    report.at_most("codebreaker, minimax: peak memory", ours["minimax"]["megabytes"], 500, "MB")
    return ours["minimax"]


def proofs(report: Report, minimax: Result) -> None:
    report.heading("Solver: proofs, in processor time. Each tree is replayed for its total")
    runs = [_command_time("--method", "optimal", "--json") for _ in range(COMMAND_RUNS)]
    report.check("Classic", {total for total, _ in runs} == {5625}, f"{runs[0][0]:,}", "5,625")
    seconds = median(seconds for _, seconds in runs)
    report.figure("Classic: the whole command", seconds, "s")
    report.at_most("Classic: against Hard minimax", seconds / minimax["processor"], 0.25, "×")
    for board, (total, multiple) in PROOFS.items():
        result = _play("ours", board=board, method="optimal")
        report.check(board, result["total"] == total, f"{result['total']:,}", f"{total:,}")
        _effort(report, board, result, minimax, multiple, 500)


def _command_time(*options: str) -> tuple[int, float]:
    """The total that `codebreaker strategy` prints, and the processor time of its process."""
    command, before = [sys.executable, "-m", "codebreaker", "strategy", *options], os.times()
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(printed)["total"], sum(os.times()[2:4]) - sum(before[2:4])


def looking_ahead(report: Report, minimax: Result) -> None:
    report.heading("Solver: looking ahead, likewise")
    hard = _play("ours", method="lookahead")
    report.at_most("Hard, lookahead", hard["total"], 179_100, "guesses")
    _effort(report, "Hard, lookahead", hard, minimax, 40, SEARCH_MEGABYTES)


def peers(report: Report, minimax: Result) -> None:
    report.heading("Solver: other programs, on every Hard secret")
    brute = _play("brute-force")
    _check(report, "brute force in NumPy, minimax", brute, HARD_ROWS["minimax"])
    peer = _play("mastermind-ai")
    name = f"mastermind-ai, its own method ({peer['total']:,} guesses)"
    report.figure(name, peer["seconds"], "s")
    report.at_least("faster than brute force", brute["seconds"] / minimax["seconds"], 10, "×")
    report.at_least("faster than mastermind-ai", peer["seconds"] / minimax["seconds"], 1, "×")


def wide(report: Report) -> None:
    report.heading(f"Solver: Hard from {WIDE['opening']}, {WIDE['width']} guesses at each turn")
    result = _play("ours", **WIDE)
    report.at_most("wide search", result["total"], 178_663, "guesses")
    report.at_most("wide search: processor time", result["processor"], 1800, "s")
    report.at_most("wide search: peak memory", result["megabytes"], SEARCH_MEGABYTES, "MB")


def _effort(
    report: Report,
    name: str,
    result: Result,
    minimax: Result,
    multiple: float | None,
    megabytes: int,
) -> None:
    report.figure(f"{name}: time", result["processor"], "s")
    ratio = result["processor"] / minimax["processor"]
    if multiple:
        report.at_most(f"{name}: against Hard minimax", ratio, multiple, "×")
    else:
        report.figure(f"{name}: against Hard minimax", ratio, "×")
    report.at_most(f"{name}: peak memory", result["megabytes"], megabytes, "MB")


def _check(report: Report, name: str, result: Result, row: object) -> None:
    report.check(name, result["row"] == row, f"{result['seconds']:.1f} s", "the known distribution")


def _play(player: str, **options: object) -> Result:
    path = {"PYTHONPATH": str(Path(sys.prefix, "peer"))} if player == "mastermind-ai" else {}
    command = [sys.executable, "-m", "bench.players", player, json.dumps(options)]
    done = subprocess.run(command, env=os.environ | path, stdout=subprocess.PIPE, check=True)
    result: Result = json.loads(done.stdout.splitlines()[-1])
    return result
