"""Backup entries of seeded players, careful and careless."""

import random
from datetime import UTC, datetime, timedelta

from tests.samples import all_codes, entry, slow_candidates, slow_pegs


def played_games(slips, seed=0, mode="classic", shape=(4, 6)):
    """A game for each of `slips`, the oldest first: the chance that a guess ignores the rows."""
    choose, codes, entries = random.Random(seed), all_codes(*shape), []
    board = {"board": "{}x{}".format(*shape)} if mode == "custom" else {}
    for number, slip in enumerate(slips):
        secret, left, guesses = choose.choice(codes), codes, []
        while secret not in guesses and len(guesses) < 10:
            guesses.append(choose.choice(codes if choose.random() < slip else left))
            left = slow_candidates(left, [(guesses[-1], slow_pegs(secret, guesses[-1]))])
        finished = datetime(2026, 12, 1, tzinfo=UTC) + timedelta(hours=number, minutes=seed)
        fields = {"id": f"{mode}-{seed}-{number}", "finished": finished.isoformat()} | board
        entries.append(entry(mode=mode, secret=secret, guesses=guesses, **fields))
    return entries
