"""Hints, clues, reviews and puzzles. Each search starts a cold worker, as a player's first does."""

from collections import defaultdict

from bench.page.site import Bench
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
CLUES = 6  # in each position, or until there is no more
PUZZLES = 4  # at each level


def help_and_reviews(bench: Bench) -> None:
    bench.report.heading("Hints, clues and reviews")
    for board, games in GAMES.items():
        times = defaultdict(list)
        for secret, guesses in games:
            address = "#challenge=" + challenge_code(Board.parse(board), secret)
            with bench.today.settled(address) as page:
                page.keyboard.type("".join(guess + "\n" for guess in guesses))
                times["hint"].append(page.evaluate("probe.timeHint()"))
                if guesses:
                    times["clue"] += page.evaluate("(most) => probe.timeClues(most)", CLUES)
                page.keyboard.type(secret + "\n")
                page.get_by_test_id("open-review").wait_for()
                page.reload()  # for a cold worker
                page.evaluate("probe.ready()")
                rows = len(guesses) + 1
                times["review"].append(page.evaluate("(rows) => probe.timeReview(rows)", rows))
        for name, taken in times.items():
            budget = 3000 if name == "review" or board == "6x8" else 1000
            title = f"{board}: a {name}, the slowest of {len(taken)}"
            bench.report.at_most(title, max(taken), budget, "ms")


def puzzles(bench: Bench) -> None:
    bench.report.heading("Puzzles")
    times = []
    for level in [1, 2, 3, 4, 5] * (bench.runs or PUZZLES):
        with bench.today.settled("") as page:
            times.append(page.evaluate(f"probe.timeAddress('#puzzle={level}', 'row')"))
    bench.report.at_most(f"a new puzzle, the slowest of {len(times)}", max(times), 1000, "ms")
