"""Every board that the chooser offers, and those that it refuses."""

import random
from itertools import combinations, product

import pytest

from codebreaker.core.rules.board import Board
from codebreaker.core.rules.challenge import _spelt, challenge_code, parse_challenge
from tests.rules.slow import BOARDS, codes_of
from tests.samples import entry, saved_game, slow_candidates, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

LIMITS = "3 to 6 cells of 4 to 10 symbols, and at most 262,144 codes"


def test_the_chooser_offers_every_playable_board_and_says_why_not_the_others(tab):
    tab.click("open-boards")
    offered = []
    for _ in range(2):
        for cells, symbols in product(range(3, 7), range(4, 11)):
            tab.click(f"choose-cells-{cells}", f"choose-symbols-{symbols}")
            chosen = tab.one("chosen-board")
            if "disabled" not in tab.one("use-board"):
                offered.append(chosen["board"])
                assert f"{len(codes_of(chosen['board'])):,} codes" in chosen["text"]
            elif "unique" in chosen["board"]:
                assert f"need at least {cells} symbols" in chosen["text"]
            else:
                assert f"{symbols**cells:,} codes Too large" in chosen["text"]
        tab.click("choose-repeats")
    assert sorted(offered) == sorted(BOARDS)
    tab.click("choose-symbols-7", "use-board")
    assert tab.one("board")["board"] == "6x7"
    tab.go(-1)
    assert tab.one("chosen-board")["board"] == "6x7"


@pytest.mark.slow
def test_a_challenge_on_every_board_agrees_with_the_slow_rules_on_both_interpreters(world):
    chance, tab = random.Random(1), world.open()
    for board in BOARDS:
        left = codes_of(board)
        secret, *guesses = chance.sample(left, 3)
        code = challenge_code(Board.parse(board), secret)
        tab.follow("#challenge=" + code)
        assert (tab.game.mode.board.name, tab.game.secret) == (board, secret)
        for guess in guesses:
            tab.guess(guess)
            row, pegs = tab.all("row")[-1], slow_pegs(secret, guess)
            left = slow_candidates(left, [(guess, pegs)])
            assert (int(row["solid"]), int(row["hollow"])) == pegs
            assert tab.value("remaining") == len(left)
    assert_micropython_agrees(tab)


def test_first_and_last_codes_survive_the_round_trip():
    for board in BOARDS:
        for index in (0, len(codes_of(board)) - 1):
            code = challenge_code(Board.parse(board), codes_of(board)[index])
            assert parse_challenge(code) == (board, index, 0)


@pytest.mark.parametrize(("board", "secret"), [("6x8", "818273"), ("6x10-unique", "098765")])
def test_a_wrong_letter_or_two_swapped_in_a_long_code_are_refused(board, secret):
    code = challenge_code(Board.parse(board), secret).replace("-", "")
    assert len(code) == 12
    slips = {code[:i] + c + code[i + 1 :] for i in range(12) for c in "BCDFGHJKLMNPQRSTVWXZ"}
    for i, j in combinations(range(12), 2):
        slips.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
    written = [f"{slip[:4]}-{slip[4:8]}-{slip[8:]}" for slip in slips - {code}]
    assert [slip for slip in written if parse_challenge(slip)] == []


SEVEN_BY_NINE = "#challenge=" + _spelt(((7 * 16 + 9) * 2 + 1) * 8**6, 12)


@pytest.mark.parametrize(
    "link",
    ["#board=6x9", "#board=5x4-unique", "#solver=999999999x9", "#solver=2x6", SEVEN_BY_NINE],
)
def test_a_link_past_the_limits_is_refused_with_the_cause(world, tab, link):
    tab.guess("1122")
    before = dict(world.disk)
    tab = world.open(link=link)
    assert (LIMITS in tab.notice, tab.one("row")["code"], world.disk) == (True, "1122", before)


@pytest.mark.parametrize("slot", ["6x9", "solver:6x9"])
def test_a_stored_board_past_the_limits_is_left_untouched(slot):
    stored = saved_game("123456", "6x9") | {"codebreaker:place": f'{{"version":2,"slot":"{slot}"}}'}
    tab = World(disk=stored).open()
    assert (LIMITS in tab.notice, tab.one("board")["board"]) == (True, "4x6")
    tab.win()
    assert stored.items() <= tab.world.disk.items()


def test_a_backup_with_a_board_past_the_limits_names_it_and_loses_nothing(world, tab):
    tab.win()
    records = world.under("record")
    large = entry(id="large", mode="custom", board="6x9", secret="123456", guesses=["123456"])
    tab.import_games([large])
    assert (LIMITS in tab.notice, world.under("record")) == (True, records)


@pytest.mark.parametrize(("board", "secret"), [("4x10-unique", "0957"), ("6x8", "818273")])
def test_a_named_board_has_its_own_save_history_best_score_backup_and_link(world, board, secret):
    tab = world.open(secret=secret, board=board)
    tab.miss()
    tab.type(secret[:2])
    tab.click("mode-classic", "open-boards")
    assert "Best score" not in tab.one("board-" + board)["text"]
    tab = tab.reload()
    tab.click("board-" + board)
    tab.guess(secret[2:])
    score = tab.value("score")
    assert (tab.one("board")["mode"], score) == ("custom", {4: 1700, 6: 2200}[len(secret)])
    tab.click("share")
    friend = World().open(link="#" + tab.one("share-text")["text"].rpartition("#")[2])
    assert (friend.one("board")["board"], friend.game.secret) == (board, secret)
    backup = tab.export_file()
    assert (backup["games"][0]["mode"], backup["games"][0]["board"]) == ("custom", board)
    friend.import_file(backup)
    for one in (tab, friend):
        assert list(one.state.summary.modes) == [board]
        one.click("open-history")
        assert (one.one("history-item")["score"], one.value("stats-played")) == (str(score), 1)
        assert one.one("best-item")["score"] == str(score)
