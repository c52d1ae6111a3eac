"""Slow, obvious versions of the solver's work, to check it against."""

import random
from collections import Counter, defaultdict
from functools import cache
from itertools import permutations, product

from tests.samples import slow_candidates, slow_pegs


def every_code(board):
    digits = "0123456789" if board.symbols == 10 else "123456789"[: board.symbols]
    if board.repeats:
        return list(map("".join, product(digits, repeat=board.cells)))
    return list(map("".join, permutations(digits, board.cells)))


def seeded_game(board, seed):
    """Five rows of random guesses, or fewer if one wins, and then the win."""
    choose = random.Random(seed)
    secret, *guesses = (board.code_at(choose.randrange(board.size)) for _ in range(6))
    guesses.append(secret)
    return [(guess, slow_pegs(secret, guess)) for guess in guesses[: guesses.index(secret) + 1]]


def small_position(board, seed, sizes):
    """Rows that leave a number of codes in `sizes`, and those codes."""
    choose, codes = random.Random(seed), every_code(board)
    while True:
        secret, rows, left = choose.choice(codes), [], codes
        while len(left) > max(sizes):
            guess = choose.choice(codes)
            rows.append((guess, slow_pegs(secret, guess)))
            left = slow_candidates(left, rows[-1:])
        if len(left) in sizes:
            return rows, left


def unpruned_totals(codes, left):
    """For every guess, the least total of any strategy that plays it next: all are tried."""
    answers = {guess: tuple(slow_pegs(code, guess) for code in left) for guess in codes}
    win = (len(left[0]), 0)

    def classes(pegs, secrets):
        found = defaultdict(list)
        for secret in secrets:
            if pegs[secret] != win:
                found[pegs[secret]].append(secret)
        return frozenset(map(tuple, found.values()))

    # Guesses that split the whole position in the same way also split its parts in the same way.
    everyone = tuple(range(len(left)))
    different = {classes(pegs, everyone): pegs for pegs in answers.values()}.values()

    @cache
    def least(secrets):
        splits = {classes(pegs, secrets) for pegs in different} - {frozenset([secrets])}
        return len(secrets) + min(sum(map(least, split)) for split in splits)

    return {g: len(left) + sum(map(least, classes(answers[g], everyone))) for g in codes}


def replayed(tree, board):
    """The secrets broken on guess 1, 2, 3…, by following a tree against each."""
    lengths = Counter()
    for secret in every_code(board):
        node, turn = tree, 1
        while node["guess"] != secret:
            node, turn = node["next"]["{},{}".format(*slow_pegs(secret, node["guess"]))], turn + 1
        lengths[turn] += 1
    return tuple(lengths[turn] for turn in range(1, max(lengths) + 1))
