import argparse
import os
import platform
import sys

from bench.report import Report


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measure the budgets.")
    parser.add_argument("half", nargs="?", choices=["page", "solver"], help="default: both")
    parser.add_argument(
        "parts", nargs="*", help="of the page: start, returning, keys, coach or history"
    )
    parser.add_argument("--wide", action="store_true", help="add the half-hour search of Hard")
    arguments = parser.parse_args()
    half = arguments.half
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    report = Report()
    if half != "solver":
        from bench import page

        page.run(report, arguments.parts)
    if half != "page":
        from bench import solver

        solver.run(report)
        if arguments.wide:
            solver.wide(report)
    print(f"\nMissed: {', '.join(report.missed)}" if report.missed else "\nEvery budget holds.")
    return bool(report.missed)


sys.exit(main())
