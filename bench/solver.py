"""Whole commands, in processor time, beside the same commands at the baseline."""

import json
import resource
from functools import partial
from pathlib import Path
from statistics import median

from bench import baseline
from bench.report import Report

PARTS = {
    "minimax": "strategy --board 5x8 --method minimax",
    "classic": "strategy --board 4x6 --method optimal",
    "optimal": "strategy --board 4x7 --method optimal",
    "lookahead": "strategy --board 4x8 --method lookahead",
    "review": "review --board 5x8 --secret 58271 12345 13426 57281 58271",
}
RUNS = 7  # Equal code is slower in all seven pairs once in 128 times.


def run(report: Report, parts: list[str], runs: int | None) -> None:
    roots = (baseline.ROOT, baseline.checkout())
    for root in roots:  # so that neither side's time includes compiling
        baseline.python_in(root, "-m", "compileall", "-q", "src")
    report.heading(f"Solver: today / {baseline.COMMIT}, medians of processor time")
    for name in parts:
        ours, theirs = baseline.in_turn(runs or RUNS, roots, partial(_timed, PARTS[name]))
        if len({answer for _, answer in ours + theirs}) > 1:
            raise SystemExit(f"The two sides answer `{PARTS[name]}` differently.")
        times = [[seconds for seconds, _ in side] for side in (ours, theirs)]
        ratios = [one / other for one, other in zip(*times, strict=True)]
        today, then = map(median, times)
        report.check(
            name,
            min(ratios) <= 1,
            f"{today:.2f} / {then:.2f} s = {today / then:.2f}×",
            f"not slower in every pair: {min(ratios):.2f}× to {max(ratios):.2f}×",
        )


def _timed(command: str, root: Path) -> tuple[float, object]:
    """Seconds, and the answer: a strategy's total, or a review's costs."""
    before = _processor_time()
    printed = json.loads(baseline.python_in(root, "-m", "codebreaker", *command.split(), "--json"))
    answer = printed.get("total") or tuple(turn["cost"] for turn in printed["turns"])
    return _processor_time() - before, answer


def _processor_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
