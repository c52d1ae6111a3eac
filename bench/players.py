"""Three programs that each break every secret. Prints one's result, time and memory."""

import json
import resource
import sys
import time
from collections import Counter, defaultdict
from itertools import product
from typing import Any

import numpy as np

import codebreaker

CELLS, SYMBOLS = 5, 8
Played = tuple[str, Counter[int]]


def brute_force() -> Played:
    """Minimax with every code left against every guess, at every turn that has a choice."""
    codes = np.array(list(product(range(SYMBOLS), repeat=CELLS)), np.uint8)
    by_cell = codes.T.copy()
    copies = np.array([(codes == symbol).sum(axis=1) for symbol in range(SYMBOLS)], np.uint8)
    columns = np.arange(len(codes))
    wins: Counter[int] = Counter()

    def answers(secret: int) -> Any:
        solid = (by_cell == by_cell[:, secret, None]).sum(axis=0, dtype=np.uint8)
        total = np.minimum(copies, copies[:, secret, None]).sum(axis=0, dtype=np.uint8)
        return solid * (CELLS + 1) + total

    def choose(candidates: Any) -> int:
        sizes = np.zeros((len(codes), (CELLS + 1) ** 2), np.uint16)
        flat, starts = sizes.reshape(-1), columns * sizes.shape[1]
        for secret in candidates:
            flat[starts + answers(secret)] += 1
        cost = sizes.max(axis=1).astype(np.int32) * 2
        cost[candidates] -= 1
        return int(cost.argmin())

    def play(candidates: Any, turn: int) -> int:
        guess = choose(candidates) if len(candidates) > 2 else candidates[0]
        wins[turn] += guess in candidates
        rest = candidates[candidates != guess]
        replies = answers(guess)[rest]
        for reply in np.unique(replies):
            play(rest[replies == reply], turn + 1)
        return int(guess)

    return "".join(str(symbol + 1) for symbol in codes[play(columns, 1)]), wins


def mastermind_ai() -> Played:
    """Its session is asked once for each position, and never for a forced guess."""
    from jpype.types import JInt
    from mastermind.jvm import Feedback, MastermindSession

    session, scratch = MastermindSession(SYMBOLS, CELLS), JInt[SYMBOLS]
    wins: Counter[int] = Counter()

    def play(secrets: list[int], turn: int) -> None:
        guess = int(session.suggestGuess()) if len(secrets) > 1 else secrets[0]
        wins[turn] += guess in secrets
        classes = defaultdict(list)
        for secret in secrets:
            if secret != guess:
                classes[Feedback.getFeedback(guess, secret, SYMBOLS, CELLS, scratch)].append(secret)
        for reply, rest in classes.items():
            if len(rest) == 1:
                wins[turn + 1] += 1
            else:
                session.recordGuess(guess, reply)
                play(rest, turn + 1)
                session.undo(1)

    play(list(range(SYMBOLS**CELLS)), 1)
    return "", wins


def replay(tree: Any, board: codebreaker.Board) -> Played:
    """Follows a tree against every secret, with pegs worked out here and not by the solver."""
    wins: Counter[int] = Counter()
    for secret in filter(board.is_code, map("".join, product(board.digits, repeat=board.cells))):
        node, turn = tree, 1
        while (guess := node["guess"]) != secret:
            solid = sum(ours == theirs for ours, theirs in zip(guess, secret, strict=True))
            shared = (Counter(guess) & Counter(secret)).total()
            node, turn = node["next"][f"{solid},{shared - solid}"], turn + 1
        wins[turn] += 1
    return tree["guess"], wins


def measure(player: str, options: dict[str, Any]) -> dict[str, Any]:
    """Our own `options` are those of `strategy`, with the board by name."""
    strategy = codebreaker.strategy  # Its import is no part of the time.
    board = codebreaker.Board.parse(options.pop("board", "5x8"))
    play = {
        "ours": lambda: strategy(board=board, **options),
        "brute-force": brute_force,
        "mastermind-ai": mastermind_ai,
    }[player]
    wall, processor = time.perf_counter(), time.process_time()
    played = play()
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    opening, wins = replay(played.tree, board) if player == "ours" else played
    total = sum(turn * count for turn, count in wins.items())
    if player == "ours" and total != played.total:
        raise SystemExit(f"The strategy claims {played.total:,}, but its tree takes {total:,}.")
    return {
        "row": [opening, [wins[turn] for turn in range(1, max(+wins) + 1)]],
        "total": total,
        "seconds": wall,
        "processor": processor,
        "megabytes": peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024),
    }


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], json.loads(sys.argv[2]))))
