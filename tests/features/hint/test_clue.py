"""Asking for clues in a game: their stages, wrong notes, and solutions."""

import re

import pytest

from tests.stand_in.interpreters import assert_micropython_agrees


def facts(tab):
    return tab.one("clue-fact")["facts"]


def square(tab, name):
    return tab.one("note-" + name)["state"]


def mark_to_the_end(tab):
    said = []
    tab.click("clue")
    while not tab.all("clue-outlook"):
        tab.click(*["reveal-clue"] * len(tab.all("reveal-clue")))
        said += [one["text"] for one in tab.all("clue-fact") + tab.all("wrong-note")]
        tab.click(*["mark-clue"] * len(tab.all("mark-clue")), "clue")
    return said


def test_the_rows_that_rule_a_clues_cases_out_are_lit(world):
    tab = world.open(secret="44646")
    tab.guess("11234", "55678", "12563", "34781")
    while not tab.all("clue-case"):
        tab.click(*["mark-clue"] * len(tab.all("mark-clue")), "clue")
        assert not tab.all("clue-outlook")
        tab.click(*["reveal-clue"] * len(tab.all("reveal-clue")))
    named = {re.search(r"row (\d)", case["text"])[1] for case in tab.all("clue-case")}
    lit = {str(n) for n, row in enumerate(tab.all("row"), 1) if "lit" in row["class"]}
    assert named == {"1"}
    assert lit == {"1", "2"}


def test_a_clue_asks_then_tells_then_marks(tab):
    assert not tab.all("clue")
    tab.guess("1122", "5566")
    assert not tab.game.assisted
    tab.click("clue")
    shown = tab.one("clue-fact")
    assert (shown["facts"], shown["rows"], shown["reason"]) == ("count 56:0", "2", "no-pegs")
    assert ["lit" in row["class"] for row in tab.all("row")] == [False, True]
    assert (tab.announced[-1][-1], "star" in shown["text"], tab.all("mark-clue")) == (
        "?",
        False,
        [],
    )
    tab.click("reveal-clue")
    assert tab.announced[-1].endswith("So the star and the cross are not in the code.")
    assert tab.announced[-1] in tab.one("clue-fact")["text"]
    tab.click("mark-clue")
    assert (square(tab, "5"), square(tab, "6"), tab.reload().game.assisted) == ("out", "out", True)


def test_the_cost_of_help_is_named_beforehand_and_once(tab):
    tab.guess("5566", "2141")
    tab.click("help")
    assert ("assisted" in tab.one("help-cost")["text"], tab.game.assisted) == (True, False)
    tab.click("clue", "reveal-clue", "close-hint", "help")
    assert (tab.all("help-cost"), len(tab.game.help.clues), bool(facts(tab))) == ([], 2, True)


def test_a_question_that_was_put_away_comes_back_and_counts_once(world):
    tab = world.open(link="#puzzle=2")
    tab.click("help")
    first = facts(tab)
    tab.click("help")
    assert tab.reload().all("dock") == []
    tab = world.tabs[-1]
    tab.click("help")
    assert (facts(tab), len(tab.game.help.clues), tab.all("hint")) == (first, 1, [])


def test_all_that_a_clue_marked_is_undone_in_one_step(world):
    tab = world.open("3456")
    tab.guess("1122")
    tab.click("clue", "reveal-clue", "mark-clue")
    tab.key("z")
    assert tab.game.notes.is_empty


def test_a_wrong_note_is_named_first_with_its_reason_and_lifted_by_a_tap(world):
    tab = world.open("3456")
    tab.guess("1122", "3333")
    tab.click("note-3", "clue")
    wrong = tab.one("wrong-note")
    assert (wrong["symbol"], "cell" in wrong, tab.all("clue-fact")) == ("3", False, [])
    assert "So the square is in the code exactly once." in wrong["text"]
    tab.click("mark-clue", "clue")
    assert (square(tab, "3"), facts(tab)) == ("open", "count 12:0")


def clues_before_the_correction(tab):
    told = []
    tab.click("clue")
    while not tab.all("wrong-note"):
        told.append(facts(tab))
        assert facts(tab.reload()) == told[-1]
        tab = tab.world.tabs[-1]
        tab.click("clue")
    return told, tab.one("wrong-note")["text"]


def test_the_clues_that_a_correction_needs_come_first_and_it_ends_with_the_note(world):
    tab = world.open(link="#solver")
    for row in ("1122 1 0", "3344 0 0", "5566 1 1", "1356 0 1"):
        tab.key("Delete")
        tab.type(row[:4])
        tab.press("solver.answer " + row[5:])
    tab.click("note-2-6")
    told, text = clues_before_the_correction(tab)
    assert told
    assert text.endswith("the cross is in cell 2.")


def test_a_wrong_note_that_no_technique_reaches_has_a_reason_all_the_same(world):
    tab = world.open(link="#puzzle=5x6-53122.20-35512.20-25161.20")
    wrong = next(symbol for symbol in "123456" if symbol != tab.game.secret[0])
    tab.click(*[f"note-1-{wrong}"] * 2)
    _, text = clues_before_the_correction(tab)
    assert re.search(
        r"Suppose the (\w+) is in cell 1\. .*row \d.*So the \1 cannot be in cell 1\.$", text
    )


def test_notes_that_cannot_all_be_true_are_questioned_together(world):
    tab = world.open("1234")
    tab.guess("1111", "2222")
    tab.click(*[f"note-{cell}-1" for cell in "1234"], "clue")
    wrong = tab.one("wrong-note")
    assert (wrong["symbol"], "cell" in wrong, tab.game.assisted) == ("1", False, True)
    assert "Your notes say that the circle cannot be in cells 1, 2, 3 and 4." in wrong["text"]
    assert wrong["text"].endswith(
        "So the circle is in the code exactly once. That means that these notes cannot all be true."
    )
    tab.click("mark-clue")
    assert tab.game.notes.is_empty


def test_a_note_that_is_false_but_not_yet_refuted_is_left_alone(world):
    tab = world.open("3456")
    tab.guess("1122")
    tab.click("note-3", "clue")
    assert (tab.all("wrong-note"), facts(tab)) == ([], "count 12:0")


def test_help_never_builds_on_a_wrong_note(world):
    tab = world.open("3456")
    tab.guess("1122", "3344", "4356", "5436")
    tab.click("note-4-6", "clue")
    while not tab.all("wrong-note"):
        tab.click("reveal-clue")
        tab.click(*["mark-clue"] * len(tab.all("mark-clue")), "clue")
    assert (tab.one("wrong-note")["symbol"], tab.one("wrong-note")["cell"]) == ("6", "4")
    mark_to_the_end(tab)
    assert tab.game.notes.sure[1:] == ("3", "4", "5", "6")
    assert "settles every cell" in tab.one("clue-outlook")["text"]


def test_a_double_tap_gives_one_clue_and_earlier_ones_can_be_read_again(tab):
    tab.guess("5566", "2141")
    tab.click("clue")
    tab.press("hint.clue", isDoubleTap=True)
    first = facts(tab)
    tab.click("clue")
    second = facts(tab)
    tab.guess("1111")
    tab.click("clue", "earlier-clue", "earlier-clue")
    assert (first, facts(tab), tab.all("earlier-clue")) == ("count 56:0", first, [])
    tab.click("clue")
    assert (facts(tab), len(tab.game.help.clues)) == (second, 3)


def test_a_clue_at_its_stage_and_a_hint_outlive_a_reload(tab):
    tab.guess("5566")
    tab.click("clue")
    tab = tab.reload()
    tab.click("reveal-clue")
    tab = tab.reload()
    assert (facts(tab), len(tab.all("mark-clue"))) == ("count 56:0", 1)
    tab.click("hint")
    hinted = tab.one("hint-guess")["code"]
    tab = tab.reload()
    assert (tab.one("hint-guess")["code"], tab.all("clue-fact")) == (hinted, [])


def test_to_be_told_that_there_is_no_clue_costs_nothing(tab):
    tab.guess("1356")
    tab.click("clue")
    assert "No simple clue is left" in tab.one("clue-outlook")["text"]
    assert not tab.game.assisted


@pytest.mark.parametrize("meanwhile", [["pause"], ["symbol 1"] * 4 + ["check"]])
def test_a_clue_that_comes_too_late_is_not_spent(tab, meanwhile):
    tab.guess("5566")
    tab.held = ("later",)
    tab.press("hint.clue")
    ticket = tab.state.awaited[-1][1]
    tab.press(*meanwhile)
    tab.held = ()
    tab.send("reply", ticket=ticket, answer=None)
    assert (tab.game.help.clues, tab.game.assisted) == ((), False)


def test_todays_daily_has_no_clue_and_no_game_in_progress_a_solution(tab):
    tab.press("mode daily")
    tab.guess("5566")
    tab.press("hint.clue", "hint.solve")
    assert (tab.all("clue"), tab.state.active.help, tab.game.assisted) == ([], None, False)


def test_a_lost_game_that_was_settled_shows_how_on_the_board_and_in_its_review(world):
    tab = world.open("2356")
    tab.guess("1123", "2434", "3235", "2352")
    tab.click("new-game", "confirm", "show-solution")
    steps = [step["facts"] for step in tab.all("solution-step")]
    for _ in steps[1:]:
        assert tab.announced[-1]
        tab.click("next-step")
    assert {f"cell {n}:{s}" for n, s in enumerate("2356", 1)} <= set(";".join(steps).split(";"))
    tab.click("close-solution", "open-review")
    assert [step["facts"] for step in tab.all("solution-step")] == steps


@pytest.mark.parametrize("is_solved", [True, False])
def test_any_finished_puzzle_shows_its_solution(world, is_solved):
    tab = world.open(link="#puzzle=4")
    rows = len(tab.game.rows)
    tab.win() if is_solved else tab.click("new-game", "confirm")
    tab.click("show-solution")
    used = {n for step in tab.all("solution-step") for n in step["rows"].split(",")}
    assert used == {str(n + 1) for n in range(rows)}


def test_the_solver_explains_a_number_lock_in_digits(world):
    tab = world.open(link="#solver=3x10")
    for row in ("682 1 0", "614 0 1", "206 0 2", "738 0 0", "780 0 1"):
        tab.key("Delete")
        tab.type(row[:3])
        tab.press("solver.answer " + row[4:])
    assert "So the 3, the 7 and the 8 are not in the code." in mark_to_the_end(tab)[0]
    assert tab.reload().game.notes.sure[1:] == ("0", "4", "2")
    tab = world.open(link="#boards")
    tab.click("open-lock")
    tab.press(*["hint.close"] * len(tab.all("close-hint")))
    tab.click("show-solution")
    while tab.all("next-step"):
        assert not tab.all("solution-code")
        tab.click("next-step")
    assert tab.one("solution-code")["code"] == "042"
    tab.click("take-back")
    assert (tab.game.help.clues, tab.all("solution-step")) == ((), [])


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = world.open("6215", language="ru")
    tab.guess("1122", "1344", "3526")
    tab.click("note-1")
    mark_to_the_end(tab)
    tab.click("earlier-clue", "new-game", "confirm")
    assert_micropython_agrees(tab)
