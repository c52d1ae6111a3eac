"""The review: its prices are the library's, and all that it says is true of the game."""

import random
import re
from collections import Counter
from decimal import Decimal

import pytest

import codebreaker
from codebreaker.core.coach.clues.facts import parse_fact
from codebreaker.core.rules.board import Board
from tests.samples import entry, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

SURVEY = ["1111", "2222", "3333", "4444", "5555", "6666", "3456", "4365", "5634", "6534"]


def review_of(secret, *guesses, language="en", **fields):
    tab = World().open(language=language)
    tab.import_games([entry(secret=secret, guesses=list(guesses), **fields)])
    tab.follow("#review=k3x9")
    return tab


def unfolded(tab, number):
    if tab.all("unfold-turn")[number - 1]["aria-expanded"] == "false":
        tab.press(f"review.unfold {number}")
    return tab.all("review-row")[number - 1]["text"]


def story(tab):
    return tab.one("review-story")["text"]


def seeded_game(board, seed):
    """By a player who often, but not always, plays a code that can win, and may give up."""
    choose, codes = random.Random(seed), codebreaker.codes_left([], board=board)
    secret, left, guesses = choose.choice(codes), codes, []
    care, patience = choose.choice([0, 0.5, 0.9]), choose.choice([2, 10, 10, 10])
    while secret not in guesses and len(guesses) < patience:
        guess = choose.choice(left if choose.random() < care else codes)
        left = [code for code in left if slow_pegs(code, guess) == slow_pegs(secret, guess)]
        guesses.append(guess)
    return secret, guesses


def test_each_guess_has_its_price_and_the_one_move_figures():
    rows = review_of("1356", "1122", "1122", "1344", "2222", "1356").all("review-row")
    assert (rows[0]["best"], rows[0]["expected"]) == ("1123", "204.53")
    assert (rows[1]["best"], rows[1]["expected"]) == ("1344", "256.00")
    assert (rows[2]["expected"], rows[2]["best-expected"]) == ("31.54", "31.54")
    assert (rows[0]["cost"], rows[0]["better"], rows[0]["exact"]) == ("0.059", "1123", "true")
    assert re.search("Good −6 points ?at a cost of 6 points", rows[0]["text"])
    assert "Wasted −100 points" in rows[1]["text"]


def test_a_perfect_game_is_praised_and_nothing_is_unfolded():
    tab = review_of("1123", "1123")
    assert story(tab).strip() == (
        "Perfect play averages 4.3 guesses. Your choices cost nothing, luck gave back 3.3, "
        "and you took 1. Every guess was perfect."
    )
    assert tab.one("unfold-turn")["aria-expanded"] == "false"
    assert "It won, at a chance of 1 in 1,296." in unfolded(tab, 1)
    tab.click("unfold-turn")
    assert "It won" not in tab.page


@pytest.mark.parametrize(("opening", "cost"), [("1122", "1,1 попытки"), ("1123", "1 попытку")])
def test_the_russian_story_counts_in_guesses(world, opening, cost):
    tab = world.open("1356", language="ru")
    tab.guess(opening, opening, "1356")
    tab.click("open-review")
    assert re.search(rf"добавили {cost}, везение сэкономило \d,\d попытки", story(tab))


def test_the_headline_names_the_guess_with_the_highest_price():
    tab = review_of("6566", "1234", "5566", "5666", "6566")
    costs = [Decimal(row["cost"]) for row in tab.all("review-row")]
    assert f"Guess {costs.index(max(costs)) + 1} cost the most" in story(tab)


def test_a_loss_with_one_code_left_says_so_and_shows_the_row_that_was_missed():
    tab = review_of("6543", *SURVEY)
    assert "Lost: the guesses ran out" in tab.page
    assert "Only one code was left before guess 10" in story(tab)
    assert tab.one("ruled-out")["row"] == "9"
    shown = re.findall('small-pegs" role="img" aria-label="(.*?)"', tab.page)[-2:]
    assert shown == ["0 solid, 4 hollow", "2 solid, 2 hollow"]
    assert tab.one("codes-left")["codes"] == "6543"
    fact = parse_fact(codebreaker.CLASSIC, tab.one("missed-clue")["fact"])
    assert (fact.is_true_of("6543"), fact.is_true_of("6534")) == (True, False)


@pytest.mark.parametrize(("guess", "point"), [("1111", "cost the most: 53 points"), ("1123", "")])
def test_giving_up_earns_no_praise(guess, point):
    tab = review_of("6543", guess)
    assert "Lost: you gave up after 1 guess" in tab.page
    assert point in story(tab)
    assert "was perfect" not in story(tab)


def test_hints_are_not_the_players_skill(tab):
    for _ in range(6):
        tab.press("hint.ask", "hint.use", "check")
    tab.click("open-review")
    assert "were hints, so they are not your skill" in story(tab)
    assert not re.search("Your choices|was perfect", story(tab))
    assert all("Hint" in row["text"] and "Best" not in row["text"] for row in tab.all("review-row"))


def test_an_assisted_game_that_does_not_list_its_hints_is_not_praised():
    told = story(review_of("1123", "1123", assisted=True))
    assert "The game was assisted" in told
    assert not re.search("Your choices|was perfect", told)


@pytest.mark.parametrize(("last", "verdict"), [("1112", "best"), ("2233", "weak")])
def test_the_last_guess_is_judged_by_its_chance_to_win(last, verdict):
    tab = review_of("1114", *["1111"] * 7, "1115", "1116", last)
    assert tab.all("review-row")[-1]["verdict"] == verdict
    assert ("This one could have won" in unfolded(tab, 10)) == (verdict == "weak")
    assert ("Guess 10 was the last, and it could not win" in story(tab)) == (verdict == "weak")


@pytest.mark.parametrize(("secret", "luck"), [("3211", "lucky"), ("2456", "unlucky")])
def test_luck_does_not_change_the_verdict(secret, luck):
    words = unfolded(review_of(secret, "1123"), 1)
    assert "Best" in words
    assert "points" not in words
    assert f"That was {luck}." in words


@pytest.mark.parametrize(
    ("secret", "guesses", "words"),
    [
        ("1356", ["1122"], "A sound opening"),
        ("1356", ["1122", "3344"], "as the guide suggests, is simple but not free"),
        ("1536", ["1234", "2134"], "A swap is easy to read but slow"),
        (
            "1114",
            ["1111", "2111", "1211", "1121", "1113"],
            "That rule of thumb sometimes has a price",
        ),
    ],
)
def test_the_review_owns_up_to_the_price_of_the_guides_advice(secret, guesses, words):
    assert words in unfolded(review_of(secret, *guesses), len(guesses))


def test_among_three_codes_the_review_gives_the_guides_rule():
    tab = review_of("18765", "11234", "55678", "18756", "18765", mode="hard")
    assert "Guess 4 won, but cost the most: 67 points." in story(tab)
    assert "Of three codes, play one that the other two" in unfolded(tab, 4)


def test_estimates_are_shown_as_such_and_hard_doubles_the_points():
    tab = review_of("18765", "11111", "18765", mode="hard")
    first = tab.all("review-row")[0]
    assert first["exact"] == "false"
    assert f"≈\u00a0−{round(200 * float(first['cost']))} points" in first["text"]
    assert "averages about 5.5 guesses" in story(tab)
    assert "marks an estimate" in tab.page


@pytest.mark.slow
@pytest.mark.parametrize(("name", "games"), [("4x6", 16), ("3x4", 10), ("4x6-unique", 6)])
def test_all_that_is_said_of_seeded_games_is_true(name, games):
    board = Board.parse(name)
    for seed in range(games):
        secret, guesses = seeded_game(board, seed)
        fields = {} if name == "4x6" else {"mode": "custom", "board": name}
        tab = review_of(secret, *guesses, **fields)
        check_story(story(tab), tab.all("review-row"), guesses[-1] == secret)
        for number in range(1, len(guesses) + 1):
            if tab.all("unfold-turn")[number - 1]["aria-expanded"] == "true":
                tab.press(f"review.unfold {number}")
        rows = [(guess, slow_pegs(secret, guess)) for guess in guesses]
        for index in range(len(rows)):
            tab.press(f"review.unfold {index + 1}")
            check_turn(tab, board, rows[:index], rows[index])
            tab.press(f"review.unfold {index + 1}")


def check_story(told, rows, won):
    def figure(pattern):
        found = re.search(pattern.replace("#", r"(\d+(?:\.\d)?)"), told)
        return Decimal(found[1] if found else 0)

    costs = [Decimal(row["cost"]) for row in rows]
    total = figure("averages #") + figure("choices cost #") + figure("added #") - figure("back #")
    assert abs(figure("choices cost #") - sum(costs)) <= Decimal("0.055")
    assert figure("you took #" if won else "the # that you played") == len(rows)
    assert total == len(rows) + figure("# still to go")
    assert won or total == figure("That makes #")
    if named := figure("Guess # (?:won, but )?cost the most") + figure("more than guess #"):
        assert costs[int(named) - 1] == max(costs)
    assert ("was perfect" in told) == (won and not any(costs))


def check_turn(tab, board, rows, played):
    row, guess = tab.all("review-row")[len(rows)], played[0]
    words, left = row["text"], codebreaker.codes_left(rows, board=board)
    if len(left) <= 60:
        price = codebreaker.price(guess, rows, board=board)
        assert float(row["cost"]) == pytest.approx(price.cost, abs=0.00051)
        assert codebreaker.price(row["better"], rows, board=board).cost == 0
    yours, better = (Counter(slow_pegs(c, g) for c in left) for g in (guess, row["better"]))
    most, least = max(yours.values()), max(better.values())
    claims = {
        "It was the only code left": left == [guess],
        "Only one code was left": len(left) == 1 and left != [guess],
        "No guess is better": row["cost"] == "0.000",
        "Two codes were left": len(left) == 2 and guess not in left,
        "Of three codes": (len(left), len(yours), len(better)) == (3, 2, 3),
        "told you nothing": len(yours) == 1,
        "It could win": guess in left,
        "would have known the code": least == 1,
        "It could have won": row["better"] in left and least <= most,
        "At worst it leaves": f"leaves {least} codes, against your {most}." in words,
        "It splits": f"{len(better)} groups, against your {len(yours)}." in words,
        "The counter fell": f"from {len(left):,} to {yours[played[1]]}." in words,
        "It won": f"1 in {len(left):,}." in words,
    }
    assert [claim for claim, is_true in claims.items() if claim in words and not is_true] == []
    against = [n for n, (code, pegs) in enumerate(rows, 1) if slow_pegs(guess, code) != pegs]
    assert [int(found["row"]) for found in tab.all("ruled-out")] == against[:1]
    assert (",".join(left) in [found["codes"] for found in tab.all("codes-left")]) or not (
        1 < len(left) <= 8
    )
    for found in tab.all("missed-clue"):
        fact = parse_fact(board, found["fact"])
        assert all(map(fact.is_true_of, left))
        assert not fact.is_true_of(guess)


def test_a_costly_guess_can_be_retried():
    tab = review_of("1356", "1123", "1123", "1356")
    costly = [row["verdict"] != "best" for row in tab.all("review-row")]
    assert costly[:2] == [False, True]
    assert len(tab.all("retry")) == sum(costly)
    tab.click("retry")
    assert (tab.screen, [row["code"] for row in tab.all("row")]) == ("board", ["1123"])
    tab.go(-1)
    assert len(tab.all("review-row")) == 3


def test_a_game_that_is_not_in_the_history_has_a_review_but_no_retry(tab):
    tab.guess("1111", "1234")
    for key in tab.world.under("record"):
        del tab.world.disk[key]
    tab.click("open-review")
    assert (len(tab.all("review-row")), tab.all("retry")) == (2, [])


def test_a_review_that_is_cut_short_goes_on_when_asked(tab):
    tab.guess("1122", "1234")
    tab.offline = True
    tab.click("open-review")
    assert "did not answer" in tab.notice
    tab.offline = False
    tab.click("try-again")
    assert len(tab.all("review-row")) == 2


def test_a_review_outlives_a_reload_and_an_unknown_one_is_refused(tab):
    tab.guess("1122", "1234")
    tab.click("open-review")
    tab = tab.reload()
    assert len(tab.all("review-row")) == 2
    tab.follow("#review=nothing")
    assert (tab.screen, "no such game" in tab.notice) == ("board", True)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
def test_micropython_tells_the_same_story(language):
    tab = review_of("6543", *SURVEY, language=language, hinted=[2], assisted=True)
    tab.press(*[f"review.unfold {number}" for number in range(1, 10)])
    tab.press("back", "hint.ask")
    assert_micropython_agrees(tab)
