import argparse
import os
import platform
import sys

from bench import page, solver
from bench.report import Report

HALVES = {"page": page, "solver": solver}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measure the budgets.")
    parser.add_argument("half", nargs="?", choices=HALVES, help="default: both")
    listed = "; ".join(f"of the {name}: {', '.join(half.PARTS)}" for name, half in HALVES.items())
    parser.add_argument("parts", nargs="*", help=listed)
    parser.add_argument("--runs", type=int, help="of each part that repeats, in place of its own")
    arguments = parser.parse_args()
    for part in arguments.parts:
        if part not in HALVES[arguments.half].PARTS:
            parser.error(f"The {arguments.half} has no part {part!r}. The parts {listed}.")
    if arguments.runs is not None and arguments.runs < 1:
        parser.error("--runs must be 1 or more.")

    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    report = Report()
    for name, half in HALVES.items():
        if arguments.half in (None, name):
            half.run(report, arguments.parts or list(half.PARTS), arguments.runs)
    print(f"\nMissed: {'; '.join(report.missed)}" if report.missed else "\nEvery budget holds.")
    return bool(report.missed)


sys.exit(main())
