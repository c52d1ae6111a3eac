import calendar
import random
from collections import Counter
from datetime import datetime
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.rules import dates
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.challenge import challenge_code, parse_challenge
from codebreaker.core.rules.codesets import candidates, code_sets, remaining
from codebreaker.core.rules.modes import CLASSIC, DAILY, HARD, daily_code
from tests.samples import all_codes, slow_candidates, slow_pegs


@pytest.mark.parametrize(
    ("secret", "guess", "pegs"),
    [
        ("1123", "1111", (2, 0)),
        ("1234", "1122", (1, 1)),
        ("1122", "2211", (0, 4)),
        ("1213", "3111", (1, 2)),
        ("1234", "5111", (0, 1)),
        ("88123", "18888", (1, 2)),
    ],
)
def test_pegs_with_repeated_symbols(secret, guess, pegs):
    assert feedback(secret, guess) == pegs


@pytest.mark.slow
def test_pegs_and_counter_match_the_slow_version_on_every_classic_pair():
    codes, sets = all_codes(4, 6), code_sets(CLASSIC.board)
    for guess in codes:
        slow = [slow_pegs(secret, guess) for secret in codes]
        assert [feedback(secret, guess) for secret in codes] == slow
        classes = Counter()
        for index, pegs in enumerate(slow):
            classes[pegs] |= 1 << index
        assert {pegs: sets.narrow(sets.everything, (guess, pegs)) for pegs in classes} == classes


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_pegs_and_counter_match_the_slow_version_in_hard(seed):
    left, sets = all_codes(5, 8), code_sets(HARD.board)
    secret, *guesses = random.Random(seed).sample(left, 5)
    rows = ()
    for guess in guesses:
        slow = [slow_pegs(code, guess) for code in left]
        assert [feedback(code, guess) for code in left] == slow
        sizes = sets.class_sizes(candidates(HARD.board, rows), guess)
        assert sorted(sizes) == sorted(Counter(slow).values())
        rows += ((guess, slow_pegs(secret, guess)),)
        left = slow_candidates(left, rows[-1:])
        assert sets.members(candidates(HARD.board, rows)) == left
        assert remaining(HARD.board, rows) == len(left)


@pytest.mark.parametrize(
    ("mode", "guesses", "seconds", "score", "rank"),
    [
        (CLASSIC, 4, 70, 930, "pro"),
        (CLASSIC, 4, 71, 929, "expert"),
        (DAILY, 5, 250, 650, "expert"),
        (CLASSIC, 5, 251, 649, None),
        (CLASSIC, 10, 400, 100, None),
        (HARD, 6, 200, 2200, None),
    ],
)
def test_score_and_rank(mode, guesses, seconds, score, rank):
    assert (mode.score(guesses, seconds), mode.rank(score)) == (score, rank)


def test_daily_codes_never_change():
    days = ["2026-12-25", "2027-01-01", "2028-02-29"]
    assert [daily_code(day) for day in days] == ["1123", "6223", "5331"]


@given(st.datetimes(datetime(1971, 1, 1), datetime(2200, 1, 1)), st.integers(-719, 840))
def test_moments_are_read_as_python_reads_them(naive, minutes):
    zone = f"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"
    text = naive.isoformat(timespec="milliseconds") + zone
    assert dates.parse_moment(text) == round(datetime.fromisoformat(text).timestamp() * 1000)


@pytest.mark.parametrize("time", ["10:15:00,0+03", "10:15+0300", "07:15", "06:45:00-00:30"])
def test_other_spellings_of_one_moment(time):
    assert dates.parse_moment("2026-12-25T" + time) == dates.parse_moment("2026-12-25T07:15Z")


def test_months_are_the_calendars():
    for year in range(1900, 2401):
        for month in range(1, 13):
            text = f"{year}-{month:02}"
            assert (dates.weekday(text + "-01"), dates.days_in(text)) == calendar.monthrange(
                year, month
            )


@pytest.mark.parametrize(
    "text",
    [
        "2026-02-30T10:00Z",
        "2026-12-25",
        "2026-12-25T24:00Z",
        "2026-12-25T10:00Zx",
        "2026-12-25T10:00+99:99",
        "",
        5,
    ],
)
def test_impossible_moments_are_refused(text):
    assert dates.parse_moment(text) is None


@pytest.mark.parametrize("mode", [CLASSIC, HARD], ids=["classic", "hard"])
def test_every_secret_survives_a_challenge(mode):
    for secret in all_codes(mode.board.cells, mode.board.symbols):
        code = challenge_code(mode.board, secret)
        assert parse_challenge(code) == (mode.board.name, mode.board.index_of(secret), 0)
        assert code.replace("-", "").isalpha()


def test_a_challenge_forgives_case_spaces_and_lookalikes():
    code = challenge_code(HARD.board, "88123")
    russian = code.translate(str.maketrans("BCHKMPTX", "ВСНКМРТХ"))
    assert russian != code
    for typed in (code.lower(), " ".join(code), f" {code}\n", russian, f"x/#challenge={code}"):
        assert parse_challenge(typed) == ("5x8", HARD.board.index_of("88123"), 0)


def test_a_mistyped_challenge_is_never_another_game():
    for secret in random.Random(0).sample(all_codes(5, 8), 50):
        code = challenge_code(HARD.board, secret).replace("-", "")
        slips = {
            code[:i] + sign + code[i + 1 :] for i in range(8) for sign in "BCDFGHJKLMNPQRSTVWXZA1"
        }
        slips |= {code[:i] + code[i + 1 :] for i in range(8)} | {code + "B", ""}
        for i, j in combinations(range(8), 2):
            slips.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
        assert not any(map(parse_challenge, slips - {code}))
