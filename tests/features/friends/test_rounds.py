"""Rounds by link: the result that a link carries, the reply, and who wins."""

import random
import re

import pytest

from codebreaker.core.features.friends.links import Message, Result, link_to, message_in
from codebreaker.core.game.slots import NoSuchGameError
from codebreaker.core.rules.challenge import SERIALS, challenge_code, parse_challenge
from codebreaker.core.rules.modes import mode_for
from tests.samples import daily_entry
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

CODE = "JRBH-BMQG"  # Classic, 6543


def shared_link(tab):
    tab.click("share")
    return "#" + tab.one("share-text")["text"].rpartition("#")[2]


def code_in(link):
    return link.partition("&")[0].partition("=")[2]


def play(tab, guesses, seconds=0, helped=False):
    """A game that does not end in its secret is given up."""
    tab.guess(*guesses[:-1])
    if helped:
        tab.press("hint.ask")
    tab.type(guesses[-1])
    tab.world.wait(seconds)
    tab.key("Enter")
    if not tab.game.finished:
        tab.click("new-game", "confirm")
    return tab


def codes(tab, test_id):
    return [row["code"] for row in tab.all(test_id)]


def random_link(chance):
    mode = mode_for(chance.choice(["3x4", "classic", "hard", "4x10-unique", "6x8"]))
    count, won = chance.randint(1, mode.guesses), chance.random() < 0.7
    secret, *misses = map(mode.board.code_at, chance.sample(range(mode.board.size), count + 1))
    guesses = (*misses[1:], secret if won else misses[0])
    result = Result(
        won=won,
        count=count,
        seconds=chance.randrange(900),
        assisted=chance.random() < 0.3,
        guesses=guesses,
    )
    code = challenge_code(
        mode.board, secret, chance.choice([0, 1, SERIALS, chance.randrange(SERIALS)])
    )
    message = Message(result=result, reply_to=chance.choice(["", "0", "4-70"]))
    return code, message, link_to(code, mode.board, message)


def said(message):
    return message and (vars(message.result), message.reply_to)


def test_a_link_is_short_hides_its_rows_and_survives_a_messenger():
    chance = random.Random(1)
    for _ in range(150):
        code, message, link = random_link(chance)
        assert len(link) <= 135
        assert not [guess for guess in message.result.guesses if len(guess) > 3 and guess in link]
        mangled = [link.lower(), link.upper(), f"({link}).", link + ", go on", link + "?utm=1&x=2"]
        mangled += [link.replace("&", "&amp;"), link.replace("&", "%26"), f"«{link}»"]
        assert [said(message_in(text, code)) for text in mangled] == [said(message)] * len(mangled)


def test_a_link_that_is_cut_or_changed_is_never_misread():
    chance = random.Random(2)
    for _ in range(25):
        code, message, link = random_link(chance)
        places = range(link.index("&"), len(link))
        slips = [link[:at] for at in places] + [link[:at] + link[at + 1 :] for at in places[6:]]
        for slip in slips + [link[:at] + chance.choice("B1") + link[at + 1 :] for at in places[6:]]:
            try:
                assert said(message_in(slip, code)) in (None, said(message)), slip
            except NoSuchGameError:
                continue


@pytest.mark.parametrize("name", ["3x4", "4x6", "5x8", "6x8", "6x10-unique"])
def test_a_serial_makes_another_code_of_the_same_secret(name):
    board = mode_for(name).board
    for index in (0, board.size - 1):
        for serial in (0, 1, SERIALS):
            code = challenge_code(board, board.code_at(index), serial)
            assert (parse_challenge(code), len(code) <= 14) == ((name, index, serial), True)


@pytest.mark.parametrize(
    "result",
    [
        "won=4&seconds=1e99",
        "won=4&seconds=7.5",
        "won=4&seconds=-7",
        "won=4&seconds=99999999999",
        "won=11&seconds=7",
        "won=0&seconds=7",
        "won=4",
        "won=4&lost=4&seconds=7",
        "won=4&won=5&seconds=7",
        "rows=BBBBBBBB&won=4&seconds=7",
    ],
)
def test_a_malformed_result_is_said_to_be_so(result):
    tab = World().open(link=f"#challenge={CODE}&{result}")
    assert "damaged" in tab.notice
    tab.click("hint", "open-friends", "resume-" + CODE)
    tab.guess("6543")
    assert (tab.one("board")["status"], tab.all("winner")) == ("won", [])


@pytest.mark.parametrize(
    ("sender", "friend", "winner", "reason"),
    [
        ((["1122", "6543"], 1), (["6543"], 9), "you", "Fewer guesses"),
        ((["1122", "6543"], 1), (["3344", "6543"], 2), "friend", "less time"),
        ((["1122", "6543"], 3), (["1122", "6543"], 3), "tie", "equal time"),
        ((["6543"], 1, True), (["1122", "6543"], 9), "you", "Without help"),
        ((["1122"], 1), (["1122", "6543"], 9, True), "you", "Only one of you"),
        ((["1122"], 1), (["1122", "3344"], 9), "tie", "Nobody"),
    ],
)
def test_both_see_both_boards_and_agree_on_the_winner(sender, friend, winner, reason):
    one = play(World(seed=1).open("6543"), *sender)
    other = World(seed=2).open(link=shared_link(one))
    assert codes(other, "friend-row") == []
    play(other, *friend)
    one.click("new-game")
    one.follow(shared_link(other))

    assert "Try the same secret" not in other.one("share-text")["text"]
    mirrored = {"you": "friend", "friend": "you", "tie": "tie"}[winner]
    for tab, own, theirs, who in ((other, friend, sender, winner), (one, sender, friend, mirrored)):
        tab = tab.reload()
        assert (codes(tab, "row"), codes(tab, "friend-row")) == (own[0], theirs[0])
        assert (tab.one("winner")["value"], len(tab.export_games())) == (who, 1)
        assert reason in tab.one("winner")["text"]


def test_ones_own_link_and_ones_own_reply_change_nothing():
    one = play(World(seed=1).open("6543"), ["1122", "6543"])
    link = shared_link(one)
    one.follow(link)
    assert one.all("winner") == []
    other = play(World(seed=2).open(link=link), ["6543"])
    other.follow(shared_link(other))
    assert codes(other, "friend-row") == ["1122", "6543"]


def test_a_replay_shares_the_first_result():
    tab = play(World().open(link=f"#challenge={CODE}&won=4&seconds=70"), ["1122", "3344", "6543"])
    first = shared_link(tab)
    tab = tab.reload()
    tab.click("replay")
    assert shared_link(play(tab, ["6543"])) == first


def test_a_reply_finds_its_game_after_a_move_by_backup():
    one = play(World(seed=1).open("6543"), ["1122", "6543"], 5)
    link = shared_link(one)
    reply = shared_link(play(World(seed=2).open(link=link), ["6543"]))
    moved = World(seed=3).open()
    moved.import_games(one.export_games())
    moved.follow(link)
    assert (moved.one("board")["status"], moved.all("winner")) == ("won", [])
    moved.follow(reply)
    assert (moved.one("winner")["value"], len(moved.export_games())) == ("friend", 1)

    stranger = play(World(seed=4).open("6543"), ["1111", "2222", "6543"])
    stranger.follow(reply)
    assert (codes(stranger, "row"), codes(stranger, "friend-row")) == ([], ["6543"])


def test_a_backup_carries_what_waits_and_the_replies():
    one, moved = play(World(seed=1).open("6543"), ["1122", "6543"]), World(seed=3).open()
    link = shared_link(one)
    reply = shared_link(play(World(seed=2).open(link=link), ["6543"]))
    moved.import_file(one.export_file())
    moved.follow("#friends")
    assert codes(moved, "waiting-item") == [code_in(link)]
    one.follow(reply)
    moved.import_file(one.export_file())
    moved.follow("#challenge=" + code_in(link))
    assert codes(moved, "friend-row") == ["6543"]


def test_a_third_players_reply_does_not_replace_the_sender():
    link = shared_link(play(World(seed=1).open("6543"), ["1122", "6543"]))
    one, other = (play(World(seed=n).open(link=link), ["6543"], n) for n in (2, 3))
    one.follow(shared_link(other))
    assert codes(one, "friend-row") == ["1122", "6543"]


def test_an_earlier_daily_is_shared_with_the_streak_that_it_had(tab):
    tab.import_games([daily_entry(f"2026-12-{day}") for day in (22, 23, 24)])
    tab.follow("#daily=2026-12-23")
    tab.click("share")
    assert "Streak: 2 days" in tab.one("share-text")["text"]


def test_two_games_of_one_secret_are_two_challenges():
    world = World(seed=1)
    first = shared_link(play(world.open("6543"), ["1122", "6543"]))
    tab = world.open()
    tab.import_games([tab.export_games()[0] | {"id": "other", "guesses": ["6543"]}])
    tab.press("friends.share other")
    second = "#" + tab.state.active.shared.rpartition("#")[2]
    friend = play(World(seed=2).open(link=first), ["6543"])
    friend.follow(second)
    tab.follow(shared_link(play(friend, ["3344", "6543"])))
    assert (codes(tab, "row"), codes(tab, "friend-row")) == (["6543"], ["3344", "6543"])


def test_games_of_one_secret_from_two_browsers_are_two_challenges():
    friend = World(seed=3).open()
    for guesses in (["111", "321"], ["222", "321"]):
        friend.follow(shared_link(play(World().open("321", "3x4"), guesses)))
        assert (friend.one("board")["status"], codes(friend, "row")) == ("playing", [])
        friend.guess("321")


def test_a_game_that_is_shared_twice_is_one_challenge_with_every_reply():
    one = play(World(seed=1).open("6543"), ["1122", "6543"])
    identity = one.game.id
    for guesses in (["6543"], ["3344", "1122", "6543"]):
        one.press("friends.share " + identity)
        link = "#" + one.state.active.shared.rpartition("#")[2]
        one.follow(shared_link(play(World(seed=2).open(link=link), guesses)))
    one.follow("#friends")
    assert [(item["code"], item["value"]) for item in one.all("reply-item")] == [
        (code_in(link), "1"),
        (code_in(link), "3"),
    ]
    one.click("reply-item")
    assert (codes(one, "row"), codes(one, "friend-row")) == (["1122", "6543"], ["6543"])


def test_a_cancelled_share_waits_for_nothing_but_a_reply_still_finds_it():
    one = play(World(seed=1).open("6543"), ["1122", "6543"])
    one.share_outcome = "cancelled"
    link = shared_link(one)
    one.follow("#friends")
    assert one.all("waiting-item") == []
    one.follow(shared_link(play(World(seed=2).open(link=link), ["6543"])))
    assert (codes(one, "row"), codes(one, "friend-row")) == (["1122", "6543"], ["6543"])


def test_an_earlier_game_is_shared_from_its_review():
    one = play(World(seed=1).open("6543"), ["1122", "6543"])
    one.click("new-game", "open-history", "open-review")
    reply = shared_link(play(World(seed=2).open(link=shared_link(one)), ["6543"]))
    one.click("open-friends")
    assert (codes(one, "waiting-item"), one.notice) == ([code_in(reply)], "")
    one.follow(reply)
    one.click("open-friends", "reply-item")
    assert codes(one, "friend-row") == ["6543"]


def test_back_leads_from_the_next_round_to_the_result_with_its_one_main_button():
    link = shared_link(play(World(seed=1).open("6543"), ["6543"]))
    tab = play(World(seed=2).open(link=link), ["1122", "6543"])
    assert len(re.findall('class="button primary', tab.page)) == 1
    tab.click("share", "next")
    new = tab.game
    tab.go(-1)
    assert (tab.one("winner")["value"], tab.one("next")["text"]) == ("friend", "Send your result")
    tab.go(1)
    assert (tab.game.id, tab.game.secret) == (new.id, new.secret)


def test_friends_lists_what_is_open_and_what_waits_for_a_reply():
    def listed(tab):
        tab.follow("#friends")
        return codes(tab, "open-item"), codes(tab, "waiting-item")

    one = play(World(seed=1).open("6543"), ["6543"])
    other = World(seed=2).open(link=shared_link(one))
    code = other.game.slot.name
    assert (listed(one), listed(other)) == (([], [code]), ([code], []))
    other.click("resume-" + code)
    one.follow(shared_link(play(other, ["6543"])))
    other.click("next")
    code = other.game.slot.name
    assert (listed(one), listed(other)) == (([], []), ([code], []))
    other.click("resume-" + code)
    other.win()
    shared_link(other)
    assert listed(other) == ([], [code])
    other.click("forget-" + code)
    assert listed(other) == ([], [])


@pytest.mark.parametrize(
    ("text", "slot"),
    [
        ("Codebreaker · Daily 2/10 🟢⭕➖➖ https://x.org/#daily=2026-12-20", "daily:2026-12-20"),
        ("see #1: (https://x.org/#daily=2026-12-20).", "daily:2026-12-20"),
        ("https://x.org/#daily", "daily:2026-12-25"),
        ("https://x.org/#board=3x4 good luck", "3x4"),
        (
            "#puzzle=3x10-682.10-614.01-206.02-738.00-780.01!",
            "puzzle:3x10-682.10-614.01-206.02-738.00-780.01",
        ),
    ],
)
def test_the_field_takes_any_link_of_the_games(tab, text, slot):
    tab.click("open-friends")
    tab.press("friends.challenge " + text)
    assert (tab.screen, tab.game.slot.text) == ("board", slot)


@pytest.mark.slow
def test_micropython_agrees():
    one = play(World(seed=1).open("87654", language="ru"), ["11223", "44556", "87654"])
    other = play(World(seed=2).open(link=shared_link(one)), ["12345"])
    one.follow(shared_link(other))
    one.click("next", "open-friends")
    for tab in (one, other):
        assert_micropython_agrees(tab)
