"""Rounds by link between two profiles, and the ways in which a text leaves the page."""

import json

import pytest
from playwright.sync_api import expect

REJECT = "() => Promise.reject(new DOMException('no', '%s'))"
PHONE = {"has_touch": True, "is_mobile": True}
SHEET = "navigator.share = async ({ text }) => { window.sent = text; };"
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text; };"


def send(player):
    player.page.evaluate("window.sent = ''")
    player.click("share")
    text = player.page.wait_for_function("() => window.sent").json_value()
    assert player["share-text"].inner_text() == text
    player.counts("notice", 0)
    return text


def receive(player, text):
    player.click("open-friends")
    player.enter_challenge(text)
    player.sees("screen", name="board")


def test_three_rounds_by_link(visit):
    sender, friend, secret = (
        visit("1234", script=SHEET, **PHONE),
        visit(script=SHEET, **PHONE),
        "1234",
    )
    for _ in range(3):
        miss = "1111" if secret != "1111" else "2222"
        sender.guess(miss, secret)
        receive(friend, send(sender))
        friend.counts("friend-row", 0)
        friend.guess(secret)
        friend.sees("winner", value="you")
        assert friend.values("friend-row", "code") == [miss, secret]
        receive(sender, send(friend))
        sender.sees("winner", value="friend")

        friend.click("next")
        friend.sees("board", status="playing")
        stored = friend.stored()
        slot = json.loads(stored["codebreaker:place"])["slot"]
        sender, friend, secret = (
            friend,
            sender,
            json.loads(stored["codebreaker:game:" + slot])["secret"],
        )
    friend.click("open-settings")
    friend.sees("played", value=3)


@pytest.mark.parametrize(("error", "is_copied"), [("AbortError", False), ("NotAllowedError", True)])
def test_only_a_share_sheet_that_refuses_falls_back_to_the_clipboard(visit, error, is_copied):
    player = visit("1234", script=f"navigator.share = {REJECT % error}; {CLIPBOARD}", **PHONE)
    player.guess("1234")
    player.click("share")
    text = player["share-text"].inner_text()
    player.counts("notice", int(is_copied))
    assert player.page.evaluate("window.copied") == (text if is_copied else None)


def test_a_desktop_copies_though_it_has_a_share_sheet(visit):
    player = visit("1234", script=SHEET + CLIPBOARD)
    player.guess("1234")
    player.click("share")
    player.is_told("Copied")
    assert player.page.evaluate("[window.copied, window.sent]") == [player.text("share-text"), None]


def test_on_a_phone_a_long_comparison_shows_both_winning_rows(visit):
    sender = visit("1234", script=SHEET, **PHONE)
    friend = visit(script=SHEET, **PHONE, viewport={"width": 390, "height": 844})
    sender.guess(*["1111"] * 5, "1234")
    receive(friend, send(sender))
    friend.guess(*["1111"] * 6, "1234")
    for rows in ("row", "friend-row"):
        expect(friend[rows].last).to_have_attribute("data-code", "1234")
        expect(friend[rows].last).to_be_in_viewport(ratio=0.9)
    expect(friend["share"]).to_be_in_viewport(ratio=1)
