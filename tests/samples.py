"""Backup entries, and slow, obvious versions of the rules to check the fast ones against."""

import json
import random
from datetime import UTC, datetime, timedelta
from itertools import product

_ON_HOME = "history settings learn friends boards calendar daily-puzzle"
_WAYS = {f"open-{name}": "open-home" for name in _ON_HOME.split()}
_WAYS |= {f"mode-{name}": "open-home" for name in ("classic", "hard", "daily", "puzzle")}
_WAYS |= dict.fromkeys(["export", "erase-history"], "open-settings")
_WAYS |= {"new-game": "pause", "hint": "help", "clue": "help"}
HINTS = ("clue-fact", "wrong-note", "clue-outlook")


def way_to(test_id):
    """For a control that may be out of sight, the one that a player presses first."""
    return "notes" if test_id.startswith("note-") else _WAYS.get(test_id)


def slow_pegs(secret, guess):
    """Cross off the matches one by one, as a person would."""
    unmatched = [
        (ours, theirs) for ours, theirs in zip(secret, guess, strict=True) if ours != theirs
    ]
    spare = [ours for ours, _ in unmatched]
    for _, theirs in unmatched:
        if theirs in spare:
            spare.remove(theirs)
    return len(secret) - len(unmatched), len(unmatched) - len(spare)


def all_codes(cells, symbols):
    return ["".join(code) for code in product("123456789"[:symbols], repeat=cells)]


def slow_candidates(codes, rows):
    return [code for code in codes if all(slow_pegs(code, guess) == pegs for guess, pegs in rows)]


def entry(**changes):
    game = {"id": "k3x9", "mode": "classic", "secret": "1123", "guesses": ["1122", "1123"]}
    return game | {"seconds": 41, "finished": "2026-12-20T10:15:00+03:00"} | changes


def daily_entry(day, won=True, **changes):
    fields = {"id": day, "mode": "daily", "day": day, "finished": f"{day}T10:00:00Z"}
    return entry(**fields | ({} if won else {"guesses": ["1122"]}) | changes)


def backup_of(entries):
    return {"format": "codebreaker-backup", "version": 1, "games": entries}


def random_entries(count, seed=1):
    """Three games a day, one in each mode, up to 20 December 2026."""
    choose, entries = random.Random(seed), []
    codes = {"classic": all_codes(4, 6), "hard": all_codes(5, 8), "daily": all_codes(4, 6)}
    for number in range(count):
        mode = list(codes)[number % 3]
        finished = datetime(2026, 12, 20, 20, tzinfo=UTC) - timedelta(hours=8 * number)
        secret, *guesses = choose.sample(codes[mode], choose.randint(3, 9))
        entries.append(
            entry(
                id=f"game-{number}",
                mode=mode,
                secret=secret,
                guesses=guesses + [secret] * (choose.random() < 0.9),
                seconds=choose.randint(20, 500),
                finished=finished.isoformat(),
                **({"day": finished.date().isoformat()} if mode == "daily" else {}),
            )
        )
    return entries


def saved_game(secret, board=None):
    """Storage in which a game with this secret is about to begin: by default, Classic or Hard."""
    slot = board or ("classic" if len(secret) == 4 else "hard")
    game = {"id": f"g-{secret}", "secret": secret, "guesses": [], "draft": "." * len(secret)}
    game |= {"mode": "custom", "board": board} if board else {"mode": slot}
    values = {f"game:{slot}": game | {"crossed": "", "elapsed": 0}, "place": {"slot": slot}}
    return {f"codebreaker:{k}": json.dumps(v | {"version": 1}) for k, v in values.items()}
