"""No guess is spent, and no row is lost, by accident."""

import pytest


def test_a_second_enter_leaves_the_result(start):
    player = start("1234")
    player.guess("1234")
    player.wait(0.12)
    player.press("Enter")
    player.sees("board", status="won")
    player.wait(0.6)
    player.press("Enter")
    player.sees("board", status="playing")


def test_backspace_empties_the_chosen_cell_or_else_the_last_filled(start):
    player = start("6543")
    player.type("1234")
    player.press("ArrowRight", "ArrowRight", "Backspace")
    player.sees("draft", code="1.34")
    player.press("Delete")
    player.click("cell-4", "symbol-4", "symbol-1", "erase")
    player.sees("draft", code="...4")
    player.type("12")
    player.reload()
    player.press("Backspace")
    player.sees("draft", code="1..4")


def test_whatever_replaces_the_row_can_be_undone(start):
    player = start("6543")
    player.guess("1122", "3344")
    player.type("345")
    player.press("ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown")
    player.sees("draft", code="345.")
    player.press("Escape", "z")
    player.sees("draft", code="345.")
    player.tap_row(1)
    player.sees("draft", code="1122")
    player.click("hint", "use-hint", "undo")
    player.sees("draft", code="1122")
    player.click("undo")
    player.sees("draft", code="345.")


def test_a_held_key_switches_once(start):
    player = start("6543")
    player.guess("1122")
    player.type("345")
    player.click("open-home")
    player.hold("Escape")
    player.sees("draft", code="345.")
    player.hold("p")
    player.sees("board", status="paused")


def test_a_row_already_checked_gets_a_warning_and_can_still_be_spent(start):
    player = start("6543")
    player.guess("1122")
    player.type("1122")
    player.is_told("Row 1 is the same")
    player.press("Enter")
    player.counts("row", 2)
    player.counts("notice", 0)


def test_a_hint_shows_beside_the_row_check(start):
    player = start("6543")
    player.click("open-settings")
    player.sees("screen", name="settings")
    player.flip("row_check")
    player.to_board()
    player.guess("1122")
    player.type("1234")
    player.click("hint")
    player.counts("hint-guess", 1)
    assert "row 1 rules it out" in player.text("screen")
    assert player.text("row").startswith("1Guess 1")


@pytest.mark.parametrize(("keys", "told"), [("0012", "repeats one: 0"), ("12", "2 more")])
def test_a_row_that_the_board_forbids_costs_nothing(start, keys, told):
    player = start(link="#board=4x10-unique")
    player.guess(keys)
    player.is_told(told)
    player.counts("row", 0)
