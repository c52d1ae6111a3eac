"""The review: its prices are the library's, and all that it says is true of the game."""

import random
import re
from collections import Counter
from decimal import Decimal

import pytest

import codebreaker
from codebreaker.core.coach.clues.facts import parse_fact
from codebreaker.core.rules.board import Board
from codebreaker.solver.games import priced_game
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


def takeaway(tab):
    return tab.one("takeaway")["text"]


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


def test_each_guess_has_its_price():
    rows = review_of("1356", "1122", "1122", "1344", "2222", "1356").all("review-row")
    assert (rows[0]["cost"], rows[0]["better"], rows[0]["exact"]) == ("0.059", "1123", "true")
    assert re.search("Good −6 points ?at a cost of 6 points", rows[0]["text"])
    assert "Wasted −100 points" in rows[1]["text"]


def test_a_perfect_game_is_praised_and_nothing_is_unfolded():
    tab = review_of("1123", "1123")
    assert story(tab).strip() == (
        "The guesses cost nothing against perfect play. Luck gave you 334 points."
    )
    assert (tab.value("accuracy"), tab.one("takeaway")["row"]) == (100, "")
    assert "no guess could have been better" in takeaway(tab)
    assert tab.one("unfold-turn")["aria-expanded"] == "false"
    assert "It won, at a chance of 1 in 1,296." in unfolded(tab, 1)
    tab.click("unfold-turn")
    assert "It won" not in tab.page


def test_the_takeaway_names_the_guess_with_the_highest_price():
    tab = review_of("6566", "1234", "5566", "5666", "6566")
    costs = [Decimal(row["cost"]) for row in tab.all("review-row")]
    assert tab.one("takeaway")["row"] == str(costs.index(max(costs)) + 1)


def test_a_loss_with_one_code_left_says_so_and_shows_the_row_that_was_missed():
    tab = review_of("6543", *SURVEY)
    assert "Lost: the guesses ran out" in tab.page
    assert "Guess 10. Only one code was left after row 9. Row 9 had already ruled" in takeaway(tab)
    assert tab.one("ruled-out")["row"] == "9"
    shown = re.findall('small-pegs" role="img" aria-label="(.*?)"', tab.page)[-2:]
    assert shown == ["0 solid, 4 hollow", "2 solid, 2 hollow"]
    assert tab.one("codes-left")["codes"] == "6543"
    facts = [parse_fact(codebreaker.CLASSIC, f) for f in tab.one("missed-clue")["facts"].split(";")]
    assert [all(f.is_true_of(code) for f in facts) for code in ("6543", "6534")] == [True, False]


@pytest.mark.parametrize(("guess", "point"), [("1111", "Mix your symbols"), ("1123", "play on")])
def test_giving_up_earns_no_praise(guess, point):
    tab = review_of("6543", guess)
    assert "Lost: you gave up after 1 guess" in tab.page
    assert point in takeaway(tab)
    assert not tab.all("accuracy")


def test_hints_are_not_the_players_skill(tab):
    for _ in range(6):
        tab.press("hint.ask", "hint.use", "check")
    tab.click("open-review")
    assert (tab.all("review-story"), tab.all("accuracy")) == ([], [])
    assert "not graded" in takeaway(tab)
    assert all("Hint" in row["text"] and "Best" not in row["text"] for row in tab.all("review-row"))


def test_an_assisted_game_that_does_not_list_its_hints_is_not_graded():
    tab = review_of("1123", "1111", "1123", assisted=True)
    assert (tab.all("accuracy"), tab.all("retry"), tab.one("takeaway")["row"]) == ([], [], "")
    assert not re.search("Best|Weak|points", unfolded(tab, 1) + unfolded(tab, 2))


@pytest.mark.parametrize(
    ("secret", "guesses", "habits"),
    [
        ("6662", "1234 5566", ["poor-split"]),
        ("4131", "1122 3344 5566", ["poor-split"] * 2),
        ("2226", "1122 3344", ["poor-split"]),
        ("2262", "1111 2222 3333 4444", ["unmixed"] * 3),
    ],
)
def test_a_survey_is_not_blamed_for_going_against_a_row(secret, guesses, habits):
    tab = review_of(secret, *guesses.split())
    assert [row.get("habit") for row in tab.all("review-row")[1:]] == habits
    assert not any(
        re.search("ruled|went against", unfolded(tab, n + 2)) for n in range(len(habits))
    )


def test_a_loss_is_put_down_to_the_first_guess_after_the_code_was_settled():
    guesses = "1122 3344 5566 3456 4356 4365 4436 4634 6443 4643"
    tab = review_of("4463", *guesses.split())
    assert "Guess 6. Only one code was left after row 5." in takeaway(tab)
    shown = re.findall(r"−(\d+) point", " ".join(row["text"] for row in tab.all("unfold-turn")))
    assert sum(map(int, shown)) == 672
    assert "cost 672 points" in story(tab)


@pytest.mark.parametrize(("last", "verdict"), [("1112", "best"), ("2233", "weak")])
def test_the_last_guess_is_judged_by_its_chance_to_win(last, verdict):
    tab = review_of("1114", *["1111"] * 7, "1115", "1116", last)
    assert tab.all("review-row")[-1]["verdict"] == verdict
    assert "points" not in tab.all("unfold-turn")[-1]["text"] or verdict == "weak"
    assert ("This one could have won" in unfolded(tab, 10)) == (verdict == "weak")
    assert ("On your last guess" in unfolded(tab, 10)) == (verdict == "weak")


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
    ],
)
def test_the_review_owns_up_to_the_price_of_the_guides_advice(secret, guesses, words):
    assert words in unfolded(review_of(secret, *guesses), len(guesses))


def test_estimates_are_shown_as_such_and_hard_doubles_the_points():
    tab = review_of("18765", "11111", "18765", mode="hard")
    first = tab.all("review-row")[0]
    assert first["exact"] == "false"
    assert f"≈\u00a0−{round(200 * float(first['cost']))} points" in first["text"]
    assert "cost ≈" in story(tab)
    assert "marks an estimate" in tab.page


@pytest.mark.slow
@pytest.mark.parametrize(("name", "games"), [("4x6", 6), ("3x4", 4), ("4x6-unique", 3)])
def test_all_that_is_said_of_seeded_games_is_true(name, games):
    board = Board.parse(name)
    for seed in range(games):
        secret, guesses = seeded_game(board, seed)
        fields = {} if name == "4x6" else {"mode": "custom", "board": name}
        tab = review_of(secret, *guesses, **fields)
        check_story(story(tab), tab.all("review-row"), guesses[-1] == secret, board)
        for number in range(1, len(guesses) + 1):
            if tab.all("unfold-turn")[number - 1]["aria-expanded"] == "true":
                tab.press(f"review.unfold {number}")
        rows = [(guess, slow_pegs(secret, guess)) for guess in guesses]
        for index in range(len(rows)):
            tab.press(f"review.unfold {index + 1}")
            check_turn(tab, board, rows[:index], rows[index])
            tab.press(f"review.unfold {index + 1}")


def check_story(told, rows, won, board):
    def figure(pattern):
        found = re.search(pattern + r" ([\d,]+) point", told)
        return int(found[1].replace(",", "")) if found else 0

    costs = 100 * sum(Decimal(row["cost"]) for row in rows)
    assert abs(figure("cost") - costs) <= len(rows)
    mean = {"4x6": 5625, "3x4": 206, "4x6-unique": 1446}[board.name] / board.size
    luck = round(100 * mean) + figure("cost") - 100 * len(rows) if won else 0
    assert figure("gave you") - figure("took") == luck


def check_turn(tab, board, rows, played):
    row, guess = tab.all("review-row")[len(rows)], played[0]
    words, left = row["text"], codebreaker.codes_left(rows, board=board)
    if len(left) <= 60:
        price = codebreaker.price(guess, rows, board=board)
        assert float(row["cost"]) == pytest.approx(price.cost, abs=0.00051)
        better = codebreaker.price(row["better"], rows, board=board, last=len(rows) == 9)
        assert better.verdict == "best"
    yours, better = (Counter(slow_pegs(c, g) for c in left) for g in (guess, row["better"]))
    most, least = max(yours.values()), max(better.values())
    claims = {
        "It was the only code left": left == [guess],
        "The only code left": len(left) == 1 and left != [guess],
        "No guess is better": row["cost"] == "0.000",
        "This repeats row": guess in [code for code, _ in rows],
        "wins for certain": least == 1 < most and len(rows) == 8,
        "It could win": guess in left,
        "would have known the code": least == 1,
        "It could have won": row["better"] in left and least <= most,
        "At worst it leaves": f"leaves {least} codes, against your {most}." in words,
        "It splits": f"{len(better)} groups, against your {len(yours)}." in words,
        "Codes left": f"from {len(left):,} to {yours[played[1]]}." in words,
        "It won": f"1 in {len(left):,}." in words,
    }
    assert [claim for claim, is_true in claims.items() if claim in words and not is_true] == []
    against = [n for n, (code, pegs) in enumerate(rows, 1) if slow_pegs(guess, code) != pegs]
    assert [int(found["row"]) for found in tab.all("ruled-out")] in ([], against[:1])
    words += takeaway(tab) * (tab.one("takeaway")["row"] == str(len(rows) + 1))
    assert ("ruled this out" in words) == bool(tab.all("ruled-out"))
    assert (",".join(left) in [found["codes"] for found in tab.all("codes-left")]) or not (
        2 < len(left) <= 8
    )
    for found in tab.all("missed-clue"):
        facts = [parse_fact(board, text) for text in found["facts"].split(";")]
        assert all(fact.is_true_of(code) for fact in facts for code in left)
        assert not all(fact.is_true_of(guess) for fact in facts)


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
    tab = review_of("6543", *SURVEY, language=language, hinted=[8], assisted=True)
    tab.press(*[f"review.unfold {number}" for number in range(1, 10)])
    tab.press("back", "hint.ask")
    assert_micropython_agrees(tab)


def test_with_two_guesses_left_a_certain_win_comes_first(world):
    guesses = ["1234", "4332", "1452", "5452", "1432", "4432", "1433", "1532"]
    tab = world.open("1462")
    tab.guess(*guesses)
    tab.click("hint")
    left = codebreaker.codes_left(tab.game.rows)
    hinted = tab.one("hint-guess")["code"]
    assert len({slow_pegs(code, hinted) for code in left}) == len(left) == 3
    tab = review_of("1462", *guesses, "1412", "1422")
    ninth = tab.all("review-row")[8]
    assert (ninth["verdict"], ninth["better"], tab.one("takeaway")["row"]) == ("weak", "1116", "9")
    assert "wins for certain" in ninth["text"]
    assert "lucky" not in ninth["text"]
    assert (
        priced_game(list(tab.state.screen.state.game.rows), codebreaker.CLASSIC)[1][8].verdict
        == "weak"
    )


def test_each_row_opens_on_its_plain_point_and_shows_no_equal_bars():
    tab = review_of("3456", "1111", "2222", "3456")
    assert "Mix your symbols" in unfolded(tab, 1)
    tab = review_of("1113", "1111", "1114", "1115", "1116", "2211", "1344", "1113")
    assert "With two codes left, play one of them" in unfolded(tab, 5)
    tab = review_of("1113", "1111", "1114", "1115", "1116", "3222", "1113")
    assert "Better:" in unfolded(tab, 5)
    assert "groups" not in unfolded(tab, 5)
