import argparse
import os
import platform
import sys

from bench import page, solver
from bench.report import Report


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measure the budgets.")
    parser.add_argument("half", nargs="?", choices=["page", "solver"], help="default: both")
    parser.add_argument("parts", nargs="*", help="of the page: " + ", ".join(page.PARTS))
    parser.add_argument("--wide", action="store_true", help="add the widest search of Hard")
    arguments = parser.parse_args()
    half = arguments.half
    if set(arguments.parts) - set(page.PARTS if half == "page" else ()) or (
        arguments.wide and half == "page"
    ):
        parser.error(
            f"Only page has parts ({', '.join(page.PARTS)}), and only solver takes --wide."
        )
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    report = Report()
    if half != "solver":
        page.run(report, arguments.parts)
    if half != "page":
        solver.run(report)
        if arguments.wide:
            solver.wide(report)
    print(f"\nMissed: {', '.join(report.missed)}" if report.missed else "\nEvery budget holds.")
    return bool(report.missed)


sys.exit(main())
