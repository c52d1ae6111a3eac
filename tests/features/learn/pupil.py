"""Finds right answers to a lesson from what the page shows, by brute force."""

from itertools import product

from codebreaker.core.rules.board import feedback


def codes_fitting(rows, cells, symbols):
    codes = map("".join, product("123456"[:symbols], repeat=cells))
    return [code for code in codes if all(feedback(code, guess) == pegs for guess, pegs in rows)]


def worst(codes, guess):
    answers = [feedback(code, guess) for code in codes if code != guess]
    return max(map(answers.count, set(answers)), default=0)


def best_guess(rows, cells, symbols):
    """A code that fits and splits the others well; any guess at all, if that does better."""
    if not rows:
        return "1122"
    left = codes_fitting(rows, cells, symbols)
    pool = left if len(left) <= 2 else left + codes_fitting([], cells, symbols)
    return min(pool, key=lambda guess: worst(left, guess))


def true_marks(rows):
    """Each square's test id, with the taps that give it a state that the rows prove."""
    left, marks = codes_fitting(rows, 4, 6), []
    for symbol in "123456":
        seen = {f"note-{symbol}": [symbol in code for code in left]}
        seen |= {f"note-{n + 1}-{symbol}": [code[n] == symbol for code in left] for n in range(4)}
        marks += [(name, 1 + all(held)) for name, held in seen.items() if len(set(held)) == 1]
    return marks
