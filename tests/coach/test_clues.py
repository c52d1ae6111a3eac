"""Clues, held to brute force over seeded games."""

from collections import Counter
from functools import cache

import pytest

from builder.chunks import translators
from codebreaker.core.coach.clues.facts import parse_fact
from codebreaker.core.coach.clues.finder import ignored_clue, next_clue
from codebreaker.core.coach.clues.kinds import KINDS
from codebreaker.core.coach.clues.marks import marks_of_fact
from codebreaker.core.coach.clues.slices import finished
from codebreaker.core.coach.clues.words.reasons import STEPS, kind_name
from codebreaker.core.coach.clues.words.sentences import clue_sentence, outlook_sentence
from codebreaker.core.rules.board import Board
from tests.coach.brute import check_proof, implies, table_of
from tests.coach.games import clue_results_of_game, game, results
from tests.coach.reader import check_outlook, check_words

CLASSIC = Board(4, 6)
GAMES = {
    "4x6": 330,
    "3x4": 60,
    "4x6-unique": 45,
    "4x10-unique": 30,
    "3x10": 15,
    "6x4": 9,
    "6x6-unique": 9,
    "5x8": 12,
    "6x8": 3,
}
# The reader knows these two. Any other language is checked by its placeholders alone.
LANGUAGES = {tag: translators()[tag] for tag in ("en", "ru")}


def rows_of(text):
    """`1122=10` is a row with one solid peg and no hollow one."""
    return [(row[:-3], (int(row[-2]), int(row[-1]))) for row in text.split()]


@cache
def played(name):
    board = Board.parse(name)
    return [list(clue_results_of_game(board, game(board, seed))) for seed in range(GAMES[name])]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_clue_is_true_needs_its_rows_and_says_what_is_so(name):
    board, as_digits = Board.parse(name), name == "4x10-unique"
    for rows, result in (asked for one_game in played(name) for asked in one_game):
        if clue := result.clue:
            check_proof(board, rows, clue)
        for t in LANGUAGES.values():
            if clue:
                words = clue_sentence(t, clue, as_digits)
                check_words(board, rows, clue.rows, clue.fact.text, words)
            else:
                check_outlook(board, rows, outlook_sentence(t, result.outlook, as_digits))


@pytest.mark.parametrize("name", ["4x6", "4x6-unique", "5x8"])
def test_no_clue_repeats_another_and_together_they_leave_nothing_out(name):
    board = Board.parse(name)
    table = table_of(board)
    for one_game in played(name)[:90]:
        told, marks = [], [set() for _ in range(board.cells)]
        for rows, result in one_game:
            if clue := result.clue:
                fact = table.fact(clue.fact.text)
                assert not any(implies(earlier, fact) for earlier in told)
                told.append(fact)
                crossed, in_cells = marks_of_fact(board, clue.fact)
                in_cells = in_cells or [""] * board.cells
                before = marks
                marks = [old | set(crossed + new) for old, new in zip(marks, in_cells, strict=True)]
                assert marks != before or not (crossed or any(in_cells))
            else:
                left = table.cells[:, table.fitting(rows)]
                assert marks == [set(board.digits) - set(map(str, set(cell))) for cell in left]


def test_most_classic_clues_have_a_reason_and_every_kind_comes_up():
    kinds = Counter(result.clue.kind for g in played("4x6") for _, result in g if result.clue)
    assert kinds["search"] <= 0.2 * kinds.total()
    assert set(kinds) == {kind.name for kind in KINDS} == set(STEPS)


@pytest.mark.parametrize(
    ("rows", "record", "kind"),
    [
        ("3456=11 1122=00", "count 12:0 by 2", "no-pegs"),
        ("1123=13", "count 456:0 by 1", "all-pegs"),
        ("5555=20", "count 5:2 by 1", "one-symbol"),
        ("1234=02", "cell 1:23456 by 1", "no-solid"),
        ("1122=11 3344=11", "count 56:0 by 1,2", "add-up"),
        ("1234=11 1235=21", "cell 4:5 by 1,2", "changed-cells"),
        ("1234=11 2135=12", "count 4:0 by 1,2", "changed-symbols"),
        ("1222=11", "count 2:1234 by 1", "suppose"),
    ],
)
def test_the_first_clue(rows, record, kind):
    clue = finished(next_clue(CLASSIC, rows_of(rows))).clue
    assert (clue.record(), clue.kind) == (record, kind)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Row 1", "Row 2"),
        ("no pegs at all", "1 peg"),
        ("triangles", "stars"),
        (" or triangles", ""),
    ],
)
def test_the_reader_catches_false_words(old, new):
    rows = rows_of("1122=00 3456=11")
    clue = finished(next_clue(CLASSIC, rows)).clue
    words = clue_sentence(LANGUAGES["en"], clue, False)
    with pytest.raises(AssertionError):
        check_words(CLASSIC, rows, clue.rows, clue.fact.text, words.replace(old, new))


def test_what_is_marked_is_passed_over_and_wrong_marks_mislead_nobody():
    rows = rows_of("1122=00 3345=02")
    result = finished(next_clue(CLASSIC, rows, crossed="126", cell_marks=["3", "45"]))
    assert result.clue.record() == "cell 2:12456 by 2"
    passed_over = ("count 12:0 by 1 marked", "cell 1:12456 by 2 marked")
    assert result.told == (*passed_over, "cell 2:12456 by 2")
    unmarked = list(results(CLASSIC, rows))[-1].told
    assert tuple(record.removesuffix(" marked") for record in result.told) == unmarked[:3]


def test_a_count_that_the_marks_settle_is_passed_over():
    result = finished(next_clue(CLASSIC, rows_of("5555=10"), cell_marks=["12346", "5", "5", "5"]))
    assert (result.clue, result.told) == (None, ("count 5:1 by 1 marked",))


@pytest.mark.parametrize(
    "record",
    ["", "count 12:0", "count 12:0 by 2", "count 3:0 by 1", "cell 9:1 by 1", "count 7:0 by 1", "я"],
)
def test_a_damaged_or_false_record_is_dropped(record):
    assert finished(next_clue(CLASSIC, rows_of("1122=00"), [record])).told == ("count 12:0 by 1",)


@pytest.mark.parametrize("text", ["cell 2:56", "count 56:12", "count 3:0"])
def test_a_fact_survives_its_text(text):
    assert parse_fact(CLASSIC, text).text == text


def test_no_rows_and_rows_that_no_code_fits():
    assert finished(next_clue(CLASSIC, [])).outlook.codes == 1296
    result = finished(next_clue(CLASSIC, rows_of("1111=00 1111=10")))
    assert outlook_sentence(LANGUAGES["en"], result.outlook, False).startswith("No code fits")


def test_a_review_names_the_first_clue_that_a_guess_ignored():
    table, found = table_of(CLASSIC), 0
    for seed in range(60):
        rows = game(CLASSIC, seed)
        for turn, (guess, _) in enumerate(rows):
            expected = None
            for result in results(CLASSIC, rows[:turn]):
                if not result.clue or result.clue.kind == "search":
                    break
                if not table.fact(result.clue.fact.text)[CLASSIC.index_of(guess)]:
                    expected = result.clue.record()
                    break
            clue = finished(ignored_clue(CLASSIC, rows[:turn], guess)).clue
            assert (clue and clue.record()) == expected
            found += bool(clue)
    assert found > 100


@pytest.mark.parametrize("as_digits", [False, True])
def test_every_kind_has_a_name_of_its_own_in_each_language(as_digits):
    names = {kind_name(t, kind.name, as_digits) for t in LANGUAGES.values() for kind in KINDS}
    assert len(names) == len(LANGUAGES) * len(KINDS)
