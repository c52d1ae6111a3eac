"""What a review says of thousands of seeded games, held to plain searches and counts of pegs."""

import random
import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

import codebreaker
from builder.words import translators
from codebreaker.core.app.state import State
from codebreaker.core.coach.dodging import is_judged, plan_reason, read_plan
from codebreaker.core.coach.habits import HABITS
from codebreaker.core.coach.praise import compliments, praise
from codebreaker.core.coach.prices.price import tell_story
from codebreaker.core.coach.prices.questions import plan_question
from codebreaker.core.features.retry.words import comparison
from codebreaker.core.features.review import view
from codebreaker.core.features.review.actions import Review
from codebreaker.core.game.game import Help, begin_game
from codebreaker.core.game.slots import Slot
from codebreaker.core.html import html, render
from codebreaker.core.rules.modes import DODGER, mode_for
from tests.coach.pricing import hint, turn
from tests.coach.worker import ask
from tests.samples import all_codes, slow_pegs
from tests.stand_in.tab import Tab

pytestmark = pytest.mark.slow
pegs = cache(slow_pegs)
T = translators()["en"]


@cache
def split(codes, guess):
    classes = defaultdict(list)
    for code in codes:
        classes[pegs(code, guess)].append(code)
    return {answer: tuple(some) for answer, some in classes.items()}


def worst(codes, guess):
    return max(map(len, split(codes, guess).values()))


@cache
def codes_of(board):
    return tuple(all_codes(board.cells, board.symbols))


def sensible(choose, board, left, guesses):
    return choose.choice(left)


def careless(choose, board, left, guesses):
    """Often any code at all, or an earlier guess with one cell changed or none."""
    if guesses and choose.random() < 0.4:
        guess, cell = choose.choice(guesses), choose.randrange(board.cells)
        return guess[:cell] + choose.choice(board.digits) + guess[cell + 1 :]
    return choose.choice(left if choose.random() < 0.3 else codes_of(board))


def one_symbol(choose, board, left, guesses):
    """Counts each symbol, and then shuffles the symbols of the code."""
    if len(guesses) < board.symbols:
        return board.digits[len(guesses)] * board.cells
    return "".join(choose.sample(left[0], board.cells))


PLAYERS = (sensible, careless, one_symbol)


def seeded_game(mode, seed):
    """A game and the codes left at each turn. Some take help, some give up, and some dawdle."""
    choose, board, guesses = random.Random(seed), mode.board, []
    lefts = [codes_of(board)]
    secret, patience = choose.choice(lefts[0]), choose.choice([3] + [mode.guesses] * 7)
    repeats = choose.choice([0] * 7 + [7])
    while secret not in guesses and len(guesses) < patience:
        is_repeat = 0 < len(guesses) <= repeats
        guess = guesses[0] if is_repeat else PLAYERS[seed % 3](choose, board, lefts[-1], guesses)
        guesses.append(guess)
        lefts.append(split(lefts[-1], guess)[pegs(secret, guess)])
    helped_from = choose.choice([0] * 5 + [choose.randint(1, len(guesses))])
    game = begin_game(Slot("own"), mode, secret, "")
    return game.replace(guesses=tuple(guesses), help=Help(since=helped_from)), lefts


class Page:
    all, having, one = Tab.all, Tab.having, Tab.one

    def __init__(self, review):
        self.page = render(html("{all}", all=view.content(State(t=T, translators={}), review)))


_turns = {}


def turn_at(game, index, left):
    """A turn depends on the codes left, and on the limit only at the end."""
    guesses_left = min(game.mode.guesses - index, 3)
    key = (game.mode.key, left, game.rows[index], guesses_left)
    if key not in _turns:
        _turns[key] = turn(game.mode.board, game.rows[:index], game.rows[index], guesses_left)
    return _turns[key]


def has_habit(name, guess, other, earlier, left, guesses_left):
    changes = [len(guess) - pegs(guess, code)[0] for code in earlier]
    return {
        "last-guess": guesses_left == 1 and guess not in left,
        "wasted": guess in earlier,
        "unmixed": max(Counter(guess).values()) > 2,
        "two-left": len(left) == 2 and guess not in left,
        "ruled-out": guess not in left,
        "sure-win": guesses_left == 2 and worst(left, guess) > 1,
        "small-step": 1 in changes,
        "poor-split": worst(left, guess) > worst(left, other),
    }[name]


def check_words(said, game, index, left, better):
    guess, earlier = game.guesses[index], game.guesses[:index]
    is_survey = not set(guess) & set("".join(earlier))

    def is_against(number):
        row = earlier[int(number) - 1]
        return pegs(guess, row) != pegs(game.secret, row) and better in left and not is_survey

    def changes(number):
        return len(guess) - pegs(guess, earlier[int(number) - 1])[0]

    most, least = worst(left, guess), worst(left, better)
    claims = {
        r"Row (\d+) had already ruled": is_against,
        r"repeats row (\d+)": lambda n: changes(n) == 0,
        r"one cell of row (\d+)": lambda n: changes(n) == 1,
        r"One symbol (\d) times": lambda n: max(Counter(guess).values()) == int(n),
        r"could leave (.*?) codes": lambda both: both == f"{most} of {len(left):,}",
        r"left after row (\d+)": lambda n: (int(n), len(left)) == (index, 1),
        r"it leaves (\d+ codes, against your \d+)": lambda both: (
            both == f"{least} codes, against your {most}" and least < most
        ),
        "could have won": lambda _: better in left and guess not in left,
        "win certain|wins for certain|would have known": lambda _: least == 1 < most,
        "already told its answer": lambda _: len(split(left, guess)) == 1 and guess not in left,
        "It was the only code left": lambda _: left == (guess,),
        "It could win": lambda _: guess in left,
        "It won": lambda _: guess == game.secret,
    }
    for claim, is_true in claims.items():
        assert all(map(is_true, re.findall(claim, said))), (game.secret, game.guesses, index, said)


def points_in(pattern, said):
    return sum(int(n.replace(",", "")) for n in re.findall(pattern + r"([\d,]+) point", said))


def check_game(game, lefts, turns):
    """Returns the habits that were named."""
    story, count = tell_story(turns, turns[-1].rest), len(turns)
    review = Review(game=game, is_in_history=True, turns=turns, story=story)
    page = Page(review.replace(unfolded=tuple(range(count))))
    rows, takeaway = page.all("review-row"), page.one("takeaway")
    own = rows[: game.help.since - 1] if game.assisted else rows

    for index, row in enumerate(own):
        guess, better, left = game.guesses[index], row["better"], lefts[index]
        check_words(row["text"], game, index, left, better)
        assert (better == guess) == (row["verdict"] == "best")
        if "habit" in row:
            position = (game.guesses[:index], left, game.mode.guesses - index)
            assert has_habit(row["habit"], guess, better, *position)
            assert not has_habit(row["habit"], better, guess, *position)
    for row in rows[len(own) :]:
        assert not {"verdict", "habit"} & set(row)
        assert not re.search("Best|Good|Fair|Weak|Wasted|[Bb]etter|point|Retry", row["text"])

    told = "".join(one["text"] for one in page.all("review-story"))
    lost = sum(points_in("−", row["text"]) for row in own)
    assert points_in("cost ", told) == lost
    is_played_out = game.won or count == game.mode.guesses
    mean = Fraction(turns[0].least, len(lefts[0]))
    costs = sum(Fraction(one.total - one.least, one.codes) for one in turns)
    accuracy = str(int(100 * mean / (mean + costs) + Fraction(1, 2)))
    shown = [one["value"] for one in page.all("accuracy")]
    assert shown == ([accuracy] if is_played_out and not game.assisted else [])
    if game.assisted:
        assert not re.search("No mistakes|cost nothing|[Ll]uck", takeaway["text"] + told)
    elif game.won:
        luck = points_in("gave you ", told) - points_in("took ", told)
        assert round(100 * mean) + lost - luck == 100 * count

    mistakes = [n for n, row in enumerate(own) if row["verdict"] not in ("best", "good")]
    assert bool(takeaway["row"]) == bool(mistakes)
    if mistakes:
        index = int(takeaway["row"]) - 1
        check_words(takeaway["text"], game, index, lefts[index], rows[index]["better"])
        assert takeaway.get("habit") == rows[index].get("habit")
        settled = [n for n in range(len(own)) if len(lefts[n]) == 1]
        gambled = [n for n in mistakes if "wins for certain" in rows[n]["text"]]
        costliest = max(mistakes, key=lambda n: float(rows[n]["cost"]))
        assert index == (costliest if game.won else [*settled, *gambled, costliest][0])
    return {row["habit"] for row in own if "habit" in row}


def games_on(name, count):
    for seed in range(count):
        game, lefts = seeded_game(mode_for(name), seed)
        yield game, lefts, tuple(turn_at(game, n, lefts[n]) for n in range(len(game.guesses)))


def test_every_sentence_and_figure_of_a_review_is_true():
    habits = set()
    for name, count in [("3x4", 1500), ("3x5", 400), ("4x4", 90), ("4x6", 21)]:
        for played in games_on(name, count):
            habits |= check_game(*played)
    assert habits == {habit.name for habit in HABITS}


def check_compliment(said, game, lefts, turns):
    """Returns the claim that it makes."""
    guesses, count = game.guesses, len(game.guesses)

    def is_best(number):
        return turns[int(number) - 1].total == turns[int(number) - 1].least or (
            int(number) == 10 and guesses[9] in lefts[9]
        )

    claims = {
        r"First time! The chance was 1 in ([\d,]+)\.": lambda n: (
            (count, n) == (1, f"{len(lefts[0]):,}")
        ),
        r"A perfect game: .*": lambda: all(is_best(n + 1) for n in range(count)),
        r"Guess (\d+) could not win, yet .*": lambda n: (
            is_best(n) and guesses[int(n) - 1] not in lefts[int(n) - 1]
        ),
        r"Guess (\d+) was as good as any could be\.": is_best,
        r"Guess (\d+) cut the codes from ([\d,]+) to (\d+)\.": lambda n, before, after: (
            [before, after] == [f"{len(left):,}" for left in lefts[int(n) - 1 : int(n) + 1]]
        ),
        r"One code was left, and you found it at once\.": lambda: (
            len(lefts[-2]) == 1 < len(lefts[-3])
        ),
        r"Every guess agreed with .*": lambda: all(map(tuple.__contains__, lefts, guesses)),
        r"Every guess was a sound one\.": lambda: all(
            one.verdict in ("best", "good") for one in turns
        ),
        r"You held on, .* last guess\.": lambda: count == 10,
        r"You got there with (\d) guess\w* to spare\.": lambda n: count + int(n) == 10,
    }
    (claim,) = [claim for claim in claims if re.fullmatch(claim, said)]
    assert claims[claim](*re.fullmatch(claim, said).groups()), (game.secret, guesses, said)
    return claim


def test_praise_names_what_the_player_did_and_varies():
    checked, picked = set(), Counter()
    for name, count in [("3x4", 1500), ("3x5", 400), ("4x4", 90), ("4x6", 21)]:
        for number, (game, lefts, turns) in enumerate(games_on(name, count)):
            if game.won and not game.assisted:
                said = compliments(T, game, turns)
                checked |= {check_compliment(one, game, lefts, turns) for one in said}
                chosen = praise(T, game.replace(id=str(number)), turns)
                picked[check_compliment(chosen, game, lefts, turns)] += 1
    assert len(checked) == 10
    assert max(picked.values()) < picked.total() / 3


def test_the_hint_the_review_the_retry_and_the_library_agree_on_the_last_two_guesses():
    board, seen = mode_for("3x5").board, Counter()
    for game, lefts, turns in games_on("3x5", 400):
        if len(turns) < 9 or len(lefts[8]) == 1:
            continue
        theirs = codebreaker.review(game.rows, board=board).turns
        for index, ours in list(enumerate(turns))[8:]:
            rows, left, guess = game.rows[:index], lefts[index], game.guesses[index]
            hinted = hint(board, rows, 10 - index).guess
            assert (ours.verdict, ours.better.guess) == (
                theirs[index].verdict,
                theirs[index].better,
            )
            assert ours.better.guess == (guess if ours.verdict == "best" else hinted)
            retried = turn(board, rows, (hinted, pegs(game.secret, hinted)), 10 - index)
            said = comparison(T, game.mode, retried, ours)
            assert (retried.verdict, "worse" in said) == ("best", False)
            if index == 9:
                assert (hinted in left, ours.verdict) == (True, "best" if guess in left else "weak")
                assert codebreaker.price(guess, rows, board=board, last=True) == theirs[9]
                seen["last"] += 1
            elif any(worst(left, other) == 1 for other in codes_of(board)):
                assert worst(left, hinted) == 1
                assert ("makes the win certain" in said) == (worst(left, guess) > 1)
                assert worst(left, guess) == 1 or ours.verdict in ("weak", "wasted")
                seen["gamble"] += worst(left, guess) > 1
    assert min(seen["last"], seen["gamble"]) >= 5


# The dodging code

CODES = codes_of(DODGER.board)


@cache
def answers():
    """Each guess's pegs from each code, as 5 × solid + hollow. A win is 20."""
    cells = np.array([[int(symbol) for symbol in code] for code in CODES], np.int8)
    solid = (cells[:, None] == cells).sum(2)
    counts = (cells[:, :, None] == np.arange(1, 7)).sum(1, dtype=np.int8)
    return 4 * solid + np.minimum(counts[:, None], counts).sum(2)


def largest_classes(codes, guess):
    given = answers()[guess, codes]
    sizes = np.bincount(given, minlength=21)[:20]
    return [
        tuple(np.array(codes)[given == one].tolist())
        for one in np.flatnonzero(sizes == sizes.max())
    ]


@cache
def wins_within(codes, guesses):
    """However the ties fall. A guess has 13 answers that do not win, which caps the codes."""
    if len(codes) == 1 or len(codes) > (13**guesses - 1) // 12:
        return len(codes) == 1 and guesses > 0
    rows = answers()[:, codes] + 21 * np.arange(len(CODES))[:, None]
    most = np.bincount(rows.ravel(), minlength=21 * len(CODES)).reshape(-1, 21).max(1)
    hopeful = [guess for guess in most.argsort() if most[guess] <= (13 ** (guesses - 1) - 1) // 12]
    return any(keeps(codes, guess, guesses) for guess in hopeful)


def keeps(codes, guess, guesses):
    if codes == (guess,):
        return guesses > 0
    return all(wins_within(some, guesses - 1) for some in largest_classes(codes, guess))


@cache
def plan_after(rows):
    return read_plan(DODGER.board, ask(plan_question(DODGER.board, rows)))


def dodged_game(seed):
    """By one of the players, who now and then plays what the hint would give."""
    choose, rows, lefts = random.Random(seed), (), [tuple(range(len(CODES)))]
    care = choose.choice([0, 0.6, 0.9])
    while len(rows) < 7 and not (rows and rows[-1][1] == (4, 0)):
        left, guesses = [CODES[one] for one in lefts[-1]], [guess for guess, _ in rows]
        if not rows:
            guess = "1111" if seed % 3 == 2 else choose.choice(["1122", "1123", "1234", "1112"])
        elif choose.random() < care:
            guess = plan_after(rows).guess
        else:
            guess = PLAYERS[seed % 3](choose, DODGER.board, left, guesses)
        classes = [lefts[-1]] if left == [guess] else largest_classes(lefts[-1], CODES.index(guess))
        lefts.append(choose.choice(classes))
        rows += ((guess, pegs(CODES[lefts[-1][0]], guess)),)
    game = begin_game(Slot("dodger"), DODGER, CODES[lefts[-1][0]], "")
    return game.replace(guesses=tuple(guess for guess, _ in rows)), lefts


def test_against_the_dodging_code_hints_win_soonest_and_the_review_says_where_five_was_lost():
    named = set()
    for seed in range(150):
        game, lefts = dodged_game(seed)
        for played, left in enumerate(lefts[:-1]):
            plan = plan_after(game.rows[:played])
            assert keeps(left, CODES.index(plan.guess), plan.needs)
            if plan.needs < 5:  # Ruling out four guesses takes this search many seconds.
                assert not wins_within(left, plan.needs - 1)
            said = plan_reason(T, game.replace(guesses=game.guesses[:played]), plan)
            assert len(left) == 1 or f"by guess {played + plan.needs}," in said or "Too few" in said
            assert ("Too few" in said) == (played + plan.needs > 10)

        plans = ()
        while not is_judged(game, plans):
            plans += (plan_after(game.rows[: len(plans)]),)
        page = Page(Review(game=game, is_in_history=True, plans=plans))
        takeaway = page.one("takeaway")
        assert not re.search("accuracy|cost|verdict", page.page)
        named.add(takeaway["row"])
        if game.won and len(game.guesses) == 5:
            assert "nobody can do it in fewer" in takeaway["text"]
            continue
        slip = next(n for n, left in enumerate(lefts) if not wins_within(left, 5 - n))
        assert takeaway["row"] == str(slip)
        assert keeps(lefts[slip - 1], CODES.index(page.one("better")["code"]), 6 - slip)
    assert named >= {"", "1", "2", "3", "4"}
