"""The whole Hard strategy, beside brute force in NumPy and beside `mastermind-ai`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from bench.report import Report

# Computed by brute force: the opening, and the secrets broken on each guess.
HARD_ROWS = {
    "minimax": ["11234", [1, 5, 79, 1376, 11371, 18193, 1743]],
    "expected": ["11234", [1, 8, 105, 1477, 13804, 16584, 789]],
    "parts": ["11223", [1, 14, 163, 1424, 12882, 16787, 1488, 9]],
}


def run(report: Report) -> None:
    report.heading("Solver: every Hard secret, each program in a process of its own")
    ours = {method: _play("ours", method) for method in HARD_ROWS}
    for method, result in ours.items():
        _check(report, f"codebreaker, {method}", result, HARD_ROWS[method])
    report.at_most("codebreaker, minimax: peak memory", ours["minimax"]["megabytes"], 500, "MB")

    brute = _play("brute-force", "minimax")
    _check(report, "brute force in NumPy, minimax", brute, HARD_ROWS["minimax"])
    peer = _play("mastermind-ai", "its own")
    total = sum(turn * count for turn, count in enumerate(peer["row"][1], 1))
    report.figure(f"mastermind-ai, its own method ({total:,} guesses)", peer["seconds"], "s")
    seconds = ours["minimax"]["seconds"]
    report.at_least("faster than brute force", brute["seconds"] / seconds, 10, "×")
    report.at_least("faster than mastermind-ai", peer["seconds"] / seconds, 1, "×")


def _check(report: Report, name: str, result: dict[str, Any], row: object) -> None:
    report.check(name, result["row"] == row, f"{result['seconds']:.1f} s", "the known distribution")


def _play(player: str, method: str) -> dict[str, Any]:
    path = {"PYTHONPATH": str(Path(sys.prefix, "peer"))} if player == "mastermind-ai" else {}
    command = [sys.executable, "-m", "bench.players", player, method]
    done = subprocess.run(command, env=os.environ | path, stdout=subprocess.PIPE, check=True)
    result: dict[str, Any] = json.loads(done.stdout.splitlines()[-1])
    return result
