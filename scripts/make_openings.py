"""Makes the book of openings with the library's searches. All of it takes some minutes.

python -m scripts.make_openings                     writes it
python -m scripts.make_openings --check [BOARD…]    makes it again, and fails if it differs
"""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np

from codebreaker.core.rules.modes import CELLS, SYMBOLS, is_playable
from codebreaker.solver.book import FILE
from codebreaker.solver.codes import Codes
from codebreaker.solver.deep import DeepSearch
from codebreaker.solver.estimates import Estimator
from codebreaker.solver.inputs import Board, proof_reach
from codebreaker.solver.progress import Meter
from codebreaker.solver.symmetry import Symmetry

WORTH_KEEPING = 60  # codes in a class. The page searches a smaller one at once
EFFORT = 60
BOARDS = [
    Board(*shape).name for shape in product(CELLS, SYMBOLS, (True, False)) if is_playable(*shape)
]


def entry(name: str) -> dict[str, object]:
    codes = Codes(Board.parse(name))
    symmetry, everything = Symmetry(codes), tuple(range(codes.board.size))
    estimator = Estimator(codes, symmetry, everything, EFFORT)
    shapes = np.unique(estimator.lowest_twins).tolist()
    if proof_reach(codes.board) < codes.board.size:
        return {
            "isProven": False,
            "openings": [[guess, estimator.total(guess)] for guess in shapes],
        }

    search, openings = DeepSearch(codes, None, Meter(None, 1)), []
    for guess in shapes:
        replies = {}
        for answer, members in codes.split(guess, everything).items():
            if len(members) >= WORTH_KEEPING:
                twins = symmetry.lowest_twins(np.array(members))
                perfect = sorted({int(twins[one]) for one in search.perfect_guesses(members)})
                winners = [one for one in perfect if one in members]
                replies[str(answer)] = [search.total(perfect[0], members), *(winners or perfect)]
        openings.append([guess, search.total(guess, everything), *[replies] * bool(replies)])
    return {"isProven": True, "openings": openings}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", nargs="*", choices=BOARDS, metavar="BOARD")
    wanted = parser.parse_args().check
    names = wanted or BOARDS
    with ProcessPoolExecutor() as pool:
        made = dict(zip(names, pool.map(entry, names), strict=True))
    if wanted is None:
        lines = [f'"{name}":{json.dumps(made[name], separators=(",", ":"))}' for name in names]
        FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
        return
    shipped = json.loads(FILE.read_bytes())
    if stale := [name for name in names if shipped.get(name) != made[name]]:
        sys.exit(f"The book is out of date for {', '.join(stale)}.")
    print(f"The book is right for {len(names)} boards.")


if __name__ == "__main__":
    main()
