"""The notes, and Undo and Redo."""

import random

import pytest

from codebreaker.core.game.edits import MOST_STEPS


def test_a_square_goes_round_its_states_and_assists_nothing(tab):
    tab.guess("1122")
    seen = []
    for _ in range(3):
        tab.click("note-2-5", "note-3")
        seen.append((tab.one("note-2-5")["state"], tab.one("note-3")["state"]))
    assert seen == [("out", "out"), ("sure", "in"), ("open", "open")]
    assert (tab.game.notes.is_empty, tab.game.assisted) == (True, False)


def test_keys_fill_the_grid_from_one_tab_stop_and_are_read_out(tab):
    tab.guess("1122")
    tab.key("n")
    for key in ("ArrowLeft", "5", "ArrowRight", "ArrowRight", "3", "3"):
        tab.key(key, focus="grid")
    assert tab.announced[-1] == tab.one("note-2-3")["aria-label"] == "Cell 2, square: sure"
    stops = [one["id"] for one in tab.having("role", "gridcell") if one["tabindex"] == "0"]
    focused = [effect["id"] for effect in tab.effects if effect["type"] == "focus"]
    assert stops == focused[-1:] == ["note-2-3"]
    assert (tab.reload().game.notes.absent, tab.game.draft) == ("5", "....")


@pytest.mark.parametrize("focus", ["page", "grid"])
def test_no_key_wipes_the_notes_and_a_digit_is_a_symbol_after_a_tap(tab, focus):
    tab.guess("1122")
    tab.click("note-5", "note-6")
    for key in ("Backspace", "Delete", "Escape"):
        tab.key(key, focus=focus)
    tab.guess("3344")
    tab.type("12")
    assert (tab.game.notes.absent, tab.game.draft) == ("56", "12..")


def test_the_notes_show_on_the_board_and_undo_opens_them(tab):
    tab.guess("1122")
    tab.click("note-5", "note-2-3", "note-2-3", "notes")
    assert ("struck" in tab.one("symbol-5")["class"], tab.all("dock")) == (True, [])
    assert ("waiting" in tab.one("cell-2")["class"], tab.game.draft) == (True, "....")
    tab.click("undo")
    assert tab.one("note-2-3")["state"] == "out"


def test_a_wide_screen_has_the_notes_always_open(world):
    world.is_wide = True
    tab = world.open("1234")
    tab.guess("1122")
    tab.click("note-5")
    tab.key("z")
    assert (tab.all("notes"), len(tab.all("dock")), len(tab.entries)) == ([], 1, 1)


def test_undo_and_erase_outlive_a_reload_and_a_change_of_game(tab):
    tab.type("345")
    tab.key("Delete")
    tab.press("mode hard", "mode classic")
    tab = tab.reload()
    tab.key("z", command=True, modified=True)
    assert tab.game.draft == "345."
    tab.press("cell 2", "undo")
    assert tab.game.draft == "345."
    tab.key("Delete")
    tab.press("cell 4", "symbol 1", "cell 2", "symbol 6")
    tab = tab.reload()
    tab.click("erase")
    assert tab.game.draft == "...1"


def test_a_checked_guess_is_never_undone(tab):
    tab.guess("1122")
    tab.key("z")
    assert (tab.game.guesses, tab.game.draft) == (("1122",), "....")


def test_any_edits_are_undone_and_redone_in_order_up_to_the_limit(tab):
    tab.guess("1122")
    choose, states = random.Random(1), [(tab.game.draft, tab.game.notes.out, tab.game.notes.sure)]
    edits = ["symbol 3", "symbol 5", "cell 2", "erase", "copy 1", "note 0 4", "note 3 1"]
    while len(states) < MOST_STEPS + 20:
        tab.press(choose.choice(edits))
        now = tab.game.draft, tab.game.notes.out, tab.game.notes.sure
        states += [now] * (now != states[-1])
    tab, kept = tab.reload(), states[-MOST_STEPS - 1 :]
    for has_shift, expected in ((False, kept[-2::-1] + kept[:1]), (True, kept[1:] + kept[-1:])):
        for state in expected:
            tab.key("z", shift=has_shift)
            assert (tab.game.draft, tab.game.notes.out, tab.game.notes.sure) == state
