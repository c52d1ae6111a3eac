"""The lessons as data, their exercises over many seeds, and playing them on the stand-in."""

import pytest

from bench.course import mean_guesses
from builder.words import translators
from codebreaker.core.coach.clues.reasoner import finished, sliced
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.coach.habits import HABITS
from codebreaker.core.features.learn.course import LESSONS, lesson_about
from codebreaker.core.features.learn.deducing import Deduce
from codebreaker.core.features.learn.guessing import Corner, Fit, Mix, Split
from codebreaker.core.features.learn.pegs import Count, pairs
from codebreaker.core.features.learn.task import CLASSIC_BOARD, Answer
from codebreaker.core.game.notes import OUT, SURE
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.dice import Dice
from tests.coach.games import results
from tests.features.learn.pupil import codes_fitting, true_marks, worst
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

TERMS = Terms(translators()["en"], False)
ALL_CODES = codes_fitting([], 4, 6)


def exercises(kind, seeds):
    tasks = dict.fromkeys(
        task for one in LESSONS for task, _ in one.steps if isinstance(task, kind)
    )
    for task in tasks:
        for seed in range(seeds):
            exercise = finished(sliced(CLASSIC_BOARD, task.draw(Dice(str(seed)))))
            yield (
                task,
                exercise,
                lambda t=task, e=exercise, **answer: t.judge(TERMS, e, Answer(**answer)),
            )


def play_through(tab):
    while not tab.all("lesson-done"):
        turn = tab.state.active.advice
        example = turn.exercise.example
        if turn.is_passed:
            tab.key("Enter")
        elif turn.task.answered_by == "pegs":
            tab.click("answer-{}-{}".format(*example.pegs))
        elif turn.task.answered_by == "notes":
            for name, taps in true_marks(tab.game.rows):
                tab.click(*[name] * taps * (tab.one(name)["state"] == "open"))
            tab.click("check")
        else:
            tab.key("Delete")
            tab.guess(*turn.exercise.line or [example.row])
        assert "Not yet" not in tab.page


def done(tab):
    return [item["name"] for item in tab.all("lesson-item") if item["done"] == "true"]


def test_every_technique_and_habit_has_one_lesson():
    taught = [name for lesson in LESSONS for name in lesson.teaches]
    assert sorted(taught) == sorted([*DEPTH_OF, *(habit.name for habit in HABITS)])
    assert all(lesson_about(name) for name in taught)
    assert (LESSONS[0].name, LESSONS[-1].name) == ("first-steps", "dodger")
    assert all(sum(aid < 3 for _, aid in lesson.steps) >= 3 for lesson in LESSONS)


@pytest.mark.slow
def test_a_deduction_needs_its_technique_and_any_new_proved_mark_will_do():
    for task, exercise, judge in exercises(Deduce, 8):
        start, proved, accepted = exercise.start.notes, dict(true_marks(exercise.rows)), 0
        steps = [one.clue.technique for one in results(CLASSIC_BOARD, exercise.rows) if one.clue]
        assert task.technique in steps
        assert (judge(notes=exercise.example.notes).is_right, judge(notes=start).is_right) == (
            True,
            False,
        )
        for place in range(5):
            for symbol in "123456":
                for taps, state in ((1, OUT), (2, SURE)):
                    verdict = judge(notes=start.marked(4, place, symbol, state))
                    is_proved = (
                        proved.get(f"note-{place}-{symbol}" if place else f"note-{symbol}") == taps
                    )
                    is_refused = "do not prove" in verdict.text
                    assert is_refused != is_proved or start.state(place, symbol) == state
                    accepted += verdict.is_right
        assert accepted


@pytest.mark.slow
def test_guesses_are_judged_as_brute_force_judges_them():
    for task, exercise, judge in exercises(Fit, 4):
        every = codes_fitting([], exercise.board.cells, exercise.board.symbols)
        right = [code for code in every if judge(row=code).is_right]
        assert right == codes_fitting(exercise.rows, exercise.board.cells, exercise.board.symbols)
        assert task.least <= len(right) <= task.most
    for task, exercise, judge in exercises(Split, 2):
        assert list(exercise.codes) == codes_fitting(exercise.rows, 4, 6)
        assert all(
            judge(row=c).is_right == (worst(exercise.codes, c) <= task.limit) for c in ALL_CODES
        )
        assert {judge(row=code).is_right for code in exercise.codes} == {True, False}
    for _, exercise, judge in exercises(Mix, 3):
        assert not judge(row=exercise.start.row).is_right
        assert all(judge(row=code).is_right for code in ("1122", "6164", "2345"))
    for task, exercise, _ in exercises(Corner, 10):
        assert len(exercise.rows) == task.played
        assert len(exercise.rows) + len(exercise.line) <= 5


def test_the_lines_are_the_pegs():
    for _, exercise, judge in exercises(Count, 30):
        pegs, drawn = (
            feedback(exercise.secret, exercise.start.row),
            pairs(exercise.secret, exercise.start.row),
        )
        assert (sum(a == b for a, b in drawn), len(drawn)) == (pegs[0], sum(pegs))
        assert (judge(pegs=pegs).is_right, judge(pegs=(3, 0)).is_right) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_plays_to_its_end_and_is_kept_in_the_backup(world, lesson):
    tab = world.open(link="#lesson=" + lesson.name)
    assert tab.one("board")["mode"] == "lesson"
    play_through(tab)
    tab.click("leave-lesson")
    assert done(tab.reload()) == [lesson.name]
    other = World().open(link="#learn")
    other.import_file(world.open().export_file())
    assert (done(other.reload()), other.state.summary.played) == ([lesson.name], 0)


def test_first_steps_is_offered_once_and_leads_to_an_easy_game(world):
    tab = world.open()
    tab.click("lesson-link")
    play_through(tab)
    tab.key("Enter")
    assert (tab.one("board")["board"], tab.all("lesson-link")) == ("3x4", [])
    tab.click("mode-classic")
    assert tab.reload().all("lesson-link") == []


def test_the_question_stays_and_a_verdict_goes_with_its_row(world):
    tab = world.open(link="#lesson=first-steps")
    question, secret = tab.one("teacher")["text"], tab.game.secret
    tab.guess(secret[1:] + secret[0])
    assert tab.one("teacher")["text"] == question + "Not yet. Your row earns: 0 solid, 3 hollow."
    assert tab.page.count('"peg hollow"') == 3
    tab.click("erase")
    assert (tab.one("teacher")["text"], '"peg hollow"' in tab.page) == (question, False)


def test_the_grid_is_introduced_and_praise_is_for_the_mark_that_was_made(world):
    tab = world.open(link="#lesson=only-hollow")
    assert "The grid holds your notes" in tab.one("teacher")["text"]
    praised = set()
    for seed in range(12):
        tab = World(seed=seed).open(link="#lesson=only-hollow")
        tab.key("Enter")
        taught = tab.state.active.advice.exercise.example.notes
        for name, taps in true_marks(tab.game.rows):
            place = int(name[5:-2] or 0)
            if tab.one(name)["state"] == "open" and tab.one("lesson")["passed"] == "false":
                tab.click(*[name] * taps, "check")
                said = tab.one("teacher")["text"]
                if said.startswith("Right"):
                    is_taught = taught.state(place, name[-1]) != "open"
                    assert ("no solid pegs" in said, "The rows prove" in said) == (
                        is_taught,
                        not is_taught,
                    )
                    praised.add(is_taught)
                tab.click(*["undo"] * taps * (not said.startswith("Right")))
    assert praised == {True, False}


def test_the_last_lesson_has_the_games_counter_notes_and_help_and_can_be_skipped(world):
    tab = world.open(link="#lesson=dodger")
    tab.click("check", "skip", "skip", "note-1")
    assert (tab.value("remaining"), tab.one("lesson")["step"]) == (1296, "4")
    while tab.one("lesson")["passed"] == "false":
        tab.click("hint", "use-hint", "check")
    assert (len(tab.game.guesses), tab.game.notes.absent) == (4, "1")


def test_a_second_tab_leaves_a_lesson_as_it_was(world):
    tab = world.open(link="#lesson=first-steps")
    page = tab.page
    world.open().type("1")
    tab.send("tick")
    assert tab.page == page


def test_a_wrong_answer_is_shown_why_and_a_reload_keeps_the_step(world):
    tab = world.open(link="#lesson=test-your-guess")
    tab.key("Enter")
    tab.guess(tab.game.guesses[0])
    assert "Not yet. Row 1 has" in tab.one("teacher")["text"]
    assert tab.reload().one("lesson")["step"] == "2"


def test_a_clue_leads_to_its_lesson_and_back_to_the_game(tab):
    tab.guess("5566")
    tab.click("clue", "reveal-clue", "lesson-link")
    assert tab.one("lesson")["name"] == "plain-rows"
    tab.go(-1)
    assert (tab.one("row")["code"], tab.one("clue-fact")["reason"]) == ("5566", "no-pegs")


@pytest.mark.parametrize("link", ["#lesson=nothing", "#lesson=", "#lesson=<b>", "#dodger=1"])
def test_an_unknown_lesson_opens_the_board_with_a_notice(world, link):
    tab = world.open(link=link)
    assert (tab.one("board")["mode"], "names nothing" in tab.notice) == ("classic", True)


@pytest.mark.slow
def test_the_course_is_enough():
    assert mean_guesses(LESSONS) <= 4.7


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = world.open(language="ru")
    for name in ("first-steps", "compare", "ending", "dodger"):
        tab.follow("#lesson=" + name)
        play_through(tab)
    assert_micropython_agrees(tab)
