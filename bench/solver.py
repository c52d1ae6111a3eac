"""Whole strategies: beside brute force and `mastermind-ai`, and as multiples of Hard `minimax`.

`python -m bench.solver` leaves the peers out. With `--wide`, it runs the half-hour search instead.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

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


def run(report: Report) -> None:
    minimax = one_move(report)
    looking_ahead(report, minimax)
    peers(report, minimax)


def one_move(report: Report) -> Result:
    report.heading("Solver: every Hard secret, each program in a process of its own")
    ours = {method: _play("ours", method=method) for method in HARD_ROWS}
    for method, result in ours.items():
        _check(report, f"codebreaker, {method}", result, HARD_ROWS[method])
    report.at_most("codebreaker, minimax: peak memory", ours["minimax"]["megabytes"], 500, "MB")
    return ours["minimax"]


def looking_ahead(report: Report, minimax: Result) -> None:
    report.heading("Solver: looking ahead, in processor time. Each tree is replayed for its total")
    classic = _play("ours", board="4x6", method="optimal")
    report.check("Classic, optimal", classic["total"] == 5625, f"{classic['total']:,}", "5,625")
    _effort(report, "Classic, optimal", classic, minimax, 4)
    hard = _play("ours", method="lookahead")
    report.at_most("Hard, lookahead", hard["total"], 179_100, "guesses")
    _effort(report, "Hard, lookahead", hard, minimax, 40)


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


def _effort(report: Report, name: str, result: Result, minimax: Result, multiple: int) -> None:
    report.figure(f"{name}: time", result["processor"], "s")
    ratio = result["processor"] / minimax["processor"]
    report.at_most(f"{name}: against Hard minimax", ratio, multiple, "×")
    report.at_most(f"{name}: peak memory", result["megabytes"], SEARCH_MEGABYTES, "MB")


def _check(report: Report, name: str, result: Result, row: object) -> None:
    report.check(name, result["row"] == row, f"{result['seconds']:.1f} s", "the known distribution")


def _play(player: str, **options: object) -> Result:
    path = {"PYTHONPATH": str(Path(sys.prefix, "peer"))} if player == "mastermind-ai" else {}
    command = [sys.executable, "-m", "bench.players", player, json.dumps(options)]
    done = subprocess.run(command, env=os.environ | path, stdout=subprocess.PIPE, check=True)
    result: Result = json.loads(done.stdout.splitlines()[-1])
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the solver alone, without its peers.")
    parser.add_argument("--wide", action="store_true", help="run the half-hour search instead")
    report = Report()
    if parser.parse_args().wide:
        wide(report)
    else:
        looking_ahead(report, one_move(report))
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
