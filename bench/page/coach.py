"""Hints, reviews, clues and puzzles. Each search starts a cold worker, as a player's first does."""

from collections import defaultdict

from bench.page.site import Site, report_tasks, settle, tasks_of
from bench.report import Report
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.challenge import challenge_code

WANDERING = ["11111", "22222", "12345", "12346", "21435", "11223", "56565", "34343", "77881"]
# By board, (secret, guesses): the fullest positions, and the fullest with little or no symmetry.
GAMES = {
    "4x6": [
        ("6543", []),
        ("2355", ["1234"]),
        ("6543", ["1111"]),
        ("6543", ["1111", "2222", "1234", "2345", "5566", "3456"]),
    ],
    "4x10-unique": [("9351", ["5623"]), ("2143", ["1234", "5678"]), ("0793", ["5623", "9351"])],
    "5x8": [
        ("87654", []),
        ("87654", ["11111"]),
        ("87654", ["11111", "22222"]),
        ("67821", ["12345"]),
        ("67821", ["11234", "11235"]),
        ("36781", ["12345", "12346"]),
        ("58271", ["12345", "13426"]),
        ("87654", WANDERING),
    ],
    "6x8": [("876543", ["111111"]), ("678217", ["123456"]), ("582718", ["123456", "134267"])],
}
BUDGETS = {
    "4x6": {"hint": 300, "review": 1000, "clue": 300},
    "4x10-unique": {"hint": 1000, "review": 3000, "clue": 300},
    "5x8": {"hint": 1000, "review": 3000, "clue": 300},
    "6x8": {"hint": 3000, "clue": 300},
}
CLUES = 6  # in each position
PUZZLES = 4  # at each level


def run(report: Report, site: Site) -> None:
    for board, games in GAMES.items():
        times, tasks = defaultdict(list), []
        for secret, guesses in games:
            with site.visit("#challenge=" + challenge_code(Board.parse(board), secret)) as page:
                settle(page)
                page.keyboard.type("".join(guess + "\n" for guess in guesses))
                times["hint"].append(page.evaluate("probe.timeClick('hint', 'hint-guess', 1)"))
                for _ in range(CLUES if guesses else 0):
                    times["clue"].append(page.evaluate("probe.timeAnswer('clue')"))
                page.keyboard.type(secret + "\n")
                tasks += tasks_of(page)
                if "review" in BUDGETS[board]:
                    page.reload()
                    settle(page)
                    rows = len(guesses) + 1
                    script = f"probe.timeClick('open-review', 'review-row[data-cost]', {rows})"
                    times["review"].append(page.evaluate(script))
                    tasks += tasks_of(page)
        for name, budget in BUDGETS[board].items():
            title = f"{board}: a {name}, the slowest of {len(times[name])}"
            report.at_most(title, max(times[name]), budget, "ms")
        report_tasks(report, f"those on {board}", tasks)

    puzzles, tasks = [], []
    for level in [1, 2, 3, 4, 5] * PUZZLES:
        with site.visit() as page:
            settle(page)
            puzzles.append(page.evaluate(f"probe.timeLink('#puzzle={level}', 'row')"))
            tasks += tasks_of(page)
    report.at_most(f"a new puzzle, the slowest of {len(puzzles)}", max(puzzles), 1000, "ms")
    report_tasks(report, "making them", tasks)
