from itertools import combinations

import pytest

import codebreaker
from codebreaker.core.game.review import LOW_COUNTER, Advice, Turn
from tests.core.tab import World
from tests.samples import all_codes, entry, slow_pegs


def review_of(secret, *guesses):
    tab = World().open()
    tab.import_games([entry(secret=secret, guesses=list(guesses))])
    tab.press("screen history", "screen review=k3x9")
    return tab


def verdict(codes, total, best_total):
    best = Advice(guess="", codes=codes, total=best_total)
    facts = {
        "guess": "",
        "after": 1,
        "left": [],
        "ruled_out_by": 0,
        "best_after": 1,
        "is_last": False,
    }
    return Turn(number=2, total=total, best=best, **facts).verdict


def test_a_hint_can_be_used_and_makes_the_game_assisted(world):
    tab = world.open(secret="1344")
    tab.guess("1122")
    assert "count as assisted" in tab.one("hint")["title"]
    tab.press("hint.ask")
    assert tab.one("hint-guess")["code"] == "1344"
    assert "31.5" in tab.one("hint-guess")["text"]
    tab.press("hint.use", "check", "screen history")
    assert "Assisted" in tab.one("history-item")["text"]
    assert not tab.all("best-item")


def test_a_review_gives_figures_reasons_and_the_codes_left():
    tab = review_of("1356", "1122", "1122", "1344", "2222", "1356")
    rows = tab.all("review-row")
    assert (rows[0]["best"], rows[0]["expected"]) == ("1123", "204.53")
    assert (rows[1]["best"], rows[1]["expected"]) == ("1344", "256.00")
    assert (rows[2]["expected"], rows[2]["best-expected"]) == ("31.54", "31.54")
    assert "row 1 ruled it out" in rows[1]["text"]
    assert [turn.verdict for turn in tab.state.screen.own.turns[:3]] == [
        "opening",
        "wasted",
        "best",
    ]
    assert "Guess 2 cost the most" in tab.page
    assert "Codes left after each guess: 1,296 → 256 → 256" in tab.page


def test_luck_does_not_change_the_verdict():
    turns = [
        review_of(secret, "1122", "1344").state.screen.own.turns[1] for secret in ("1344", "3523")
    ]
    assert [(turn.verdict, turn.luck) for turn in turns] == [("best", "lucky"), ("best", "unlucky")]


def test_equally_good_guesses_get_one_verdict():
    guesses = ("1344", "1433", "5525")
    turns = [review_of("1356", "1122", guess).state.screen.own.turns[1] for guess in guesses]
    assert [turn.verdict == "best" for turn in turns] == [True, True, False]


def test_playing_one_of_three_that_nothing_splits_is_no_mistake():
    tab = review_of("1114", "1111", "1115", "1116", "1112")
    turn = tab.state.screen.own.turns[3]
    assert (turn.before, turn.verdict) == (3, "good")
    assert tab.state.screen.own.turns[2].left == ["1112", "1113", "1114"]


def test_following_the_guide_with_two_or_three_left_is_always_good():
    codes = all_codes(3, 4)

    def total(guess, left):
        answers = [slow_pegs(code, guess) for code in left]
        return sum(map(answers.count, answers)) - (guess in left)

    for left in [*combinations(codes[:24], 2), *combinations(codes[:24], 3)]:
        best = min(total(guess, left) for guess in codes)
        advised = min(total(guess, left) for guess in left)
        assert verdict(len(left), advised, best) in ("best", "good")


@pytest.mark.parametrize("codes", range(2, LOW_COUNTER + 1))
def test_a_code_that_can_win_is_never_weak_when_few_are_left(codes):
    assert verdict(codes, (codes - 1) ** 2, codes - 1) in ("best", "good", "fair")


@pytest.mark.parametrize(
    ("opening", "survey", "most_pegs"),
    [("1122", "3344", 1), ("11234", "55678", 2), ("12345", "67888", 2)],
)
def test_the_guides_second_guesses_are_never_weak(opening, survey, most_pegs):
    board = codebreaker.CLASSIC if len(opening) == 4 else codebreaker.HARD
    for solid in range(most_pegs + 1):
        for hollow in range(most_pegs + 1 - solid):
            rows = [(opening, (solid, hollow))]
            codes = len(codebreaker.codes_left(rows, board=board))
            played, best = (
                codebreaker.rate(survey, rows, board=board),
                codebreaker.best_guess(rows, board=board),
            )
            assert verdict(codes, played.expected * codes, best.expected * codes) in (
                "best",
                "good",
                "fair",
            )


def test_the_last_hint_is_a_code_that_can_win(world):
    tab = world.open(secret="1114")
    tab.guess(*["1111"] * 6, "1115", "1116")
    tab.press("hint.ask")
    assert "Cannot win" in tab.one("hint-guess")["text"]
    tab.guess("1111")
    tab.press("hint.ask")
    assert tab.one("hint-guess")["code"] == "1112"
    assert "1 in 3" in tab.one("hint-guess")["text"]


@pytest.mark.parametrize(("last", "judged"), [("1112", "best"), ("2233", "weak")])
def test_the_last_guess_is_judged_by_its_chance_to_win(last, judged):
    tab = review_of("1114", *["1111"] * 7, "1115", "1116", last)
    assert tab.state.screen.own.turns[-1].verdict == judged


def test_passing_up_one_of_two_is_weak():
    tab = review_of("1123", "1234", "1324", "1122", "1132", "1123")
    turn = tab.state.screen.own.turns[3]
    assert (turn.before, turn.verdict) == (2, "weak")


def test_the_winning_guess_is_never_the_costliest():
    tab = review_of("3155", "1234", "3156", "3155")
    assert tab.state.screen.own.turns[2].verdict == "weak"
    assert "Guess 3 cost" not in tab.page
