import re

import pytest

from tests.stand_in.tab import World


def draft(tab):
    return tab.one("draft")["code"]


def test_symbols_fill_from_the_left_and_a_click_empties_one_cell(tab):
    tab.type("12345")
    tab.press("cell 2")
    assert draft(tab) == "1.34"
    tab.key("Backspace")
    assert draft(tab) == "1.3."
    tab.press("symbol 6")
    assert draft(tab) == "163."


@pytest.mark.parametrize("key", ["Escape", "Delete"])
def test_emptying_the_row(tab, key):
    tab.type("123")
    tab.key(key)
    assert draft(tab) == "...."


def test_a_symbol_that_the_mode_lacks_does_nothing(tab):
    tab.type("7890")
    tab.press("symbol 8", "cell 5", "copy 1")
    assert draft(tab) == "...."


def test_an_unfinished_row_costs_nothing_and_gets_a_notice(tab):
    tab.guess("12")
    assert (tab.all("row"), tab.notice) == ([], "Fill 2 more cells first.")
    tab.type("3")
    assert not tab.notice


def test_the_counter_survives_a_repeated_guess_and_a_reload(world):
    tab, counts = world.open(secret="3456"), []
    for guess in ("", "1122", "1122"):
        tab.guess(guess)
        counts.append(tab.value("remaining"))
    assert [*counts, tab.reload().value("remaining")] == [1296, 256, 256, 256]


def test_a_win_shows_the_secret_the_score_and_the_rank(world, tab):
    tab.guess("1111", "2222", "3333")
    world.wait(70)
    tab.win()
    assert (tab.one("secret")["code"], tab.value("score")) == ("1234", 930)
    assert re.search("4 guesses930 points in 1:10 Pro New personal best", tab.one("result")["text"])


def test_an_equal_score_is_no_new_best(tab):
    tab.win()
    tab.play_on()
    tab.win()
    assert "personal best" not in tab.page


@pytest.mark.parametrize(("mode", "allowed"), [("classic", 10), ("hard", 12), ("daily", 10)])
def test_running_out_of_guesses(tab, mode, allowed):
    tab.press("mode " + mode)
    for _ in range(allowed):
        assert tab.one("board")["status"] == "playing"
        tab.miss()
    assert (tab.one("board")["status"], tab.value("score")) == ("lost", 0)


def test_a_held_or_doubled_enter_spends_nothing(tab):
    for _ in range(9):
        tab.miss()
    tab.key("Enter")
    tab.win()
    assert tab.key("Enter", repeat=True, focus="control")
    assert (tab.one("board")["status"], len(tab.all("row"))) == ("won", 10)
    tab.press("check")
    tab.press("new", isDoubleTap=True)
    assert tab.one("board")["status"] == "won"
    tab.play_on()
    assert (tab.one("board")["status"], tab.all("row")) == ("playing", [])


def test_giving_up_is_confirmed_and_recorded_as_a_loss(world, tab):
    tab.guess("1122")
    tab.press("new")
    tab.key("Escape")
    assert tab.one("board")["status"] == "playing"
    tab.press("new", "give-up")
    assert (tab.one("board")["status"], tab.one("secret")["code"]) == ("lost", "1234")
    assert len(world.under("record")) == 1


def test_a_new_code_before_any_row_is_free(world, tab):
    tab.type("12")
    tab.press("new")
    assert (draft(tab), tab.game.started, world.under("record")) == ("....", False, {})


def test_a_pause_hides_the_rows_and_takes_no_input(tab):
    tab.guess("1122")
    tab.type("5p")
    assert (tab.one("board")["status"], tab.all("row"), tab.all("draft")) == ("paused", [], [])
    tab.guess("666")
    tab.press("symbol 1", "hint.ask")
    tab = tab.reload()
    assert tab.one("board")["status"] == "paused"
    tab.key("p")
    assert (draft(tab), len(tab.all("row")), tab.game.assisted) == ("5...", 1, False)


def test_each_mode_keeps_its_game_and_the_page_reopens_where_it_was(tab):
    tab.guess("1122")
    tab.type("3")
    tab.press("mode hard")
    tab.type("88")
    tab = tab.reload()
    assert (tab.one("board")["mode"], draft(tab)) == ("hard", "88...")
    tab.press("mode classic")
    assert (draft(tab), len(tab.all("row"))) == ("3...", 1)


def test_the_page_is_the_same_whatever_the_secret():
    pages = {World().open(secret=secret).page for secret in ("1234", "6655")}
    assert len(pages) == 1


@pytest.mark.parametrize(("key", "code"), [("з", "KeyP"), ("З", "KeyP"), ("p", "KeyR"), ("P", "")])
def test_pause_on_any_layout(tab, key, code):
    tab.key(key, code)
    assert tab.game.paused


@pytest.mark.parametrize(
    ("key", "code"), [("&", "Digit1"), ("!", "Digit1"), ("1", "Numpad1"), ("End", "Numpad1")]
)
def test_digits_on_any_layout(tab, key, code):
    assert tab.key(key, code)
    assert draft(tab) == "1..."


def test_the_number_pads_arrows_move_the_cursor(tab):
    tab.key("ArrowLeft", "Numpad4")
    tab.key("5")
    assert draft(tab) == "...5"


def test_keys_that_are_not_the_games_are_left_to_the_browser(tab):
    assert not tab.key("1", modified=True)
    assert not tab.key("1", composing=True)
    assert not tab.key("r", "KeyP")
    assert not tab.key("Enter", focus="control")
    assert (draft(tab), tab.game.paused, tab.notice) == ("....", False, "")


def test_single_key_shortcuts_can_be_turned_off(tab):
    tab.press("settings.set shortcuts")
    tab = tab.reload()
    assert not any(tab.key(key) for key in "1psx")
    tab.press(*["symbol 1"] * 4)
    tab.key("Enter")
    assert len(tab.all("row")) == 1


def test_a_chosen_language_is_remembered(tab):
    tab.press("settings.set language=ru")
    assert tab.reload().one("remaining")["text"] == "Осталось 1\u00a0296 кодов"


def test_a_second_tap_counts_only_where_its_action_says_so(tab):
    tab.press("symbol 1")
    tab.press("symbol 1", "erase", isDoubleTap=True)
    assert tab.game.draft == "11.."
