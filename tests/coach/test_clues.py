"""Clues, held to brute force over seeded games."""

import re
from functools import cache
from itertools import takewhile

import pytest

from builder.words import translators
from codebreaker.core.coach.clues.facts import Fact, parse_fact
from codebreaker.core.coach.clues.finder import ignored_clue, next_clue, solution, told_clue
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.coach.clues.sentences import WORDS, sentences, spoken_clue
from codebreaker.core.coach.clues.techniques import TECHNIQUES
from codebreaker.core.coach.clues.terms import TOKEN, Terms, denial, statements, technique_name
from codebreaker.core.game.notes import NO_NOTES, OUT
from codebreaker.core.rules.board import Board, feedback
from codebreaker.core.rules.modes import mode_for
from tests.coach.brute import all_of, table_of
from tests.coach.claims import check_clue
from tests.coach.games import clue_results_of_game, game, reached_and_proved, results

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
ENGLISH = Terms(translators()["en"], False)


def rows_of(text):
    """`1122=10` is a row with one solid peg and no hollow one."""
    return [(row[:-3], (int(row[-2]), int(row[-1]))) for row in text.split()]


@cache
def played(name):
    board = Board.parse(name)
    return [list(clue_results_of_game(board, game(board, seed))) for seed in range(GAMES[name])]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_clue_is_true_and_builds_only_on_what_was_said(name):
    board, mode = Board.parse(name), mode_for(name)
    table = table_of(board)
    for one_game in played(name):
        known = table.everything
        for rows, result in one_game:
            if not (clue := result.clue):
                assert not result.is_settled or known.sum() == 1
                continue
            check_clue(board, rows, clue, known)
            known = known & all_of(table, clue.facts)
            for t in translators().values():
                question = sentences(Terms(t, mode.as_digits), clue).question
                assert question.endswith("?")
                assert not set("{}" + TOKEN) & set(spoken_clue(t, mode, clue))


@pytest.mark.slow
def test_clues_reach_nearly_all_that_classics_rows_prove_and_use_every_technique():
    games = [game(CLASSIC, seed) for seed in range(150)]
    counts = [
        reached_and_proved(CLASSIC, rows[:n]) for rows in games for n in range(1, len(rows) + 1)
    ]
    assert sum(reached for reached, _ in counts) >= 0.95 * sum(proved for _, proved in counts)
    used = {result.clue.technique for one in played("4x6") for _, result in one if result.clue}
    assert used == {technique.name for technique in TECHNIQUES} == set(WORDS)


@pytest.mark.parametrize(
    ("rows", "facts", "technique"),
    [
        ("3456=11 1122=00", "count 12:0 by 2", "no-pegs"),
        ("1123=13", "count 456:0;count 1:2;count 2:1;count 3:1 by 1", "all-pegs"),
        ("5555=20", "count 5:2 by 1", "one-symbol"),
        ("1234=02", "cell 1:23456;cell 2:13456;cell 3:12456;cell 4:12356 by 1", "no-solid"),
        ("1122=11 3344=11", "count 56:0 by 1,2", "add-up"),
        ("1234=11 1235=21", "cell 4:5 by 1,2", "changed-cells"),
        ("1234=11 2135=12", "count 4:0;count 5:1234 by 1,2", "changed-symbols"),
        ("1222=11", "count 2:1234 by 1", "suppose"),
    ],
)
def test_the_first_clue(rows, facts, technique):
    clue = finished(next_clue(CLASSIC, rows_of(rows))).clue
    assert (clue.record(1), clue.technique) == (facts + " at 1", technique)


@pytest.mark.parametrize(
    "change",
    [{"verdict": "fewer-solid"}, {"facts": [Fact(0, "1")]}, {"premises": [Fact(None, "6", "0")]}],
)
def test_the_checker_catches_a_false_clue(change):
    rows = rows_of("1222=11")
    clue = finished(next_clue(CLASSIC, rows)).clue.replace(**change)
    with pytest.raises(AssertionError):
        check_clue(CLASSIC, rows, clue, table_of(CLASSIC).everything)


@pytest.mark.parametrize(
    ("facts", "said", "denied"),
    [
        ("cell 2:5", "<5 is in cell 2", "<5 is not in cell 2"),
        ("cell 2:56", "<5 or <6 is in cell 2", None),
        ("cell 1:2346", "<1 and <5 cannot be in cell 1", "<1 or <5 is in cell 1"),
        ("cell 1:23456;cell 3:23456", "<1 cannot be in cells 1 and 3", "<1 is in cell 1"),
        ("count 12:0", "<1 and <2 are not in the code", "<1 or <2 is in the code"),
        ("count 3:1234", "<3 is in the code", "<3 is not in the code"),
        ("count 3:234", "<3 is in the code at least twice", "<3 is in the code at most once"),
        (
            "count 3:3;count 4:0",
            "<3 is in the code exactly 3 times, and <4 is not in the code",
            None,
        ),
        ("count 1:1;count 2:1", "<1 and <2 are each in the code exactly once", None),
        ("count 56:2", "exactly 2 cells hold <5 or <6", None),
    ],
)
def test_facts_in_words(facts, said, denied):
    facts = [parse_fact(CLASSIC, text) for text in facts.split(";")]
    assert statements(ENGLISH, CLASSIC, facts) == said.replace("<", TOKEN)
    assert not denied or denial(ENGLISH, CLASSIC, facts[0]) == denied.replace("<", TOKEN)


def test_the_last_symbol_is_named_and_nothing_is_left_to_trial_and_error():
    rows = [(guess, feedback("6152", guess)) for guess in ("1123", "2345", "3561", "4612", "1256")]
    found = finished(solution(CLASSIC, rows))
    assert found.code == "6152"
    said = " ".join(
        spoken_clue(ENGLISH.t, mode_for("4x6"), r.clue) for r in results(CLASSIC, rows) if r.clue
    )
    assert re.search(r"the \w+ is the only symbol left", said)


def test_a_clue_that_the_notes_show_is_passed_over():
    notes = NO_NOTES.marked(4, 0, "1", OUT).marked(4, 0, "2", OUT)
    result = finished(next_clue(CLASSIC, rows_of("1122=00 3345=02"), notes=notes))
    assert (result.told[0], result.clue.technique) == ("count 12:0 by 1 at 2 marked", "no-solid")


def test_every_clue_can_be_found_again_as_it_was_told():
    for seed in range(6):
        rows = game(CLASSIC, seed)
        for _, result in clue_results_of_game(CLASSIC, rows):
            if result.clue:
                assert finished(told_clue(CLASSIC, rows, result.told)).told == result.told


@pytest.mark.parametrize(
    "record",
    ["", "count 12:0", "count 12:0 by 2", "count 3:0 by 1", "cell 9:1 by 1", "count 7:0 by 1", "я"],
)
def test_a_damaged_or_false_record_is_dropped(record):
    told = finished(next_clue(CLASSIC, rows_of("1122=00"), [record])).told
    assert told == ("count 12:0 by 1 at 1",)


@pytest.mark.parametrize("text", ["cell 2:56", "count 56:12", "count 3:0"])
def test_a_fact_survives_its_text(text):
    assert parse_fact(CLASSIC, text).text == text


@pytest.mark.parametrize("rows", ["", "1111=00 1111=10"])
def test_no_rows_and_rows_that_no_code_fits_have_no_clue(rows):
    assert not finished(next_clue(CLASSIC, rows_of(rows))).clue
    assert not finished(solution(CLASSIC, rows_of(rows))).clues


@pytest.mark.slow
def test_a_review_names_the_first_clue_that_a_guess_ignored():
    found = 0
    for seed in range(60):
        rows = game(CLASSIC, seed)
        for turn, (guess, _) in enumerate(rows):
            clue = finished(ignored_clue(CLASSIC, rows[:turn], guess)).clue
            told = [result.clue for result in results(CLASSIC, rows[:turn]) if result.clue]
            simple = takewhile(lambda one: one.technique != "cases", told)
            broken = [one for one in simple if not all(f.is_true_of(guess) for f in one.facts)]
            assert ([clue.record(1)] if clue else []) == [one.record(1) for one in broken[:1]]
            found += bool(clue)
    assert found > 100


@pytest.mark.parametrize("as_digits", [False, True])
def test_every_technique_has_a_name_of_its_own_in_each_language(as_digits):
    for t in translators().values():
        assert len({technique_name(t, one.name, as_digits) for one in TECHNIQUES}) == len(
            TECHNIQUES
        )
