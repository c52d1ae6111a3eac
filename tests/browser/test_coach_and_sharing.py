import re

import pytest
from playwright.sync_api import expect

REFUSE = "() => Promise.reject(new DOMException('no', 'NotAllowedError'))"


def test_a_hard_hint_and_the_review_of_its_game(visit):
    player = visit("18765")
    player.guess("11234")
    player.click("hint")
    hinted = player["hint-guess"].get_attribute("data-code")
    player.click("use-hint", "check")
    player.guess("18765")
    player.click("open-review")
    player.counts("review-row", 3)
    first, second = player["review-row"].nth(0), player["review-row"].nth(1)
    expect(first).to_have_attribute("data-verdict", "good")
    expect(second).to_have_attribute("data-better", hinted)
    expect(second).to_have_attribute("data-cost", "0.000")
    expect(second).to_contain_text("Hint")
    player.click("open-history")
    expect(player["history-item"]).to_contain_text("Assisted")
    player.counts("best-item", 0)
    player.click("open-review")
    player.counts("review-row", 3)


def test_a_cancelled_hint_ends_its_worker_and_assists_nothing(visit):
    silent = "Worker.prototype.postMessage = () => {};"
    player = visit("1234", script=silent)
    player.type("12")
    with player.page.expect_worker() as started:
        player.click("hint")
    with started.value.expect_event("close"):
        player.reads("hint", "Cancel")
        player.click("hint")
    player.guess("34")
    player.click("open-history")
    player.counts("best-item", 1)


def test_a_worker_that_cannot_load_is_reported(visit, console):
    player = visit("12345")
    player.page.context.route("**/search-worker.js", lambda route: route.abort())
    player.click("hint")
    player.is_told("could not start")
    console.clear()


def test_a_friend_gets_the_same_secret_by_link_or_by_code(visit):
    player = visit("88123", permissions=["clipboard-read", "clipboard-write"])
    player.guess("88123")
    player.click("share")
    player.is_told("Copied")
    text = player["share-text"].inner_text()
    assert player.page.evaluate("navigator.clipboard.readText()") == text
    assert "88123" not in text

    by_link = visit(url=text.splitlines()[-1])
    by_code = visit("1234")
    by_code.guess("1122")
    by_code.click("open-friends")
    by_code.page.get_by_label("A friend’s code or link").click()
    by_code.guess(" " + re.search("code: (.*)", text)[1].lower())
    for friend in (by_link, by_code):
        friend.guess("88123")
        friend.sees("board", mode="hard", status="won")
    by_code.click("mode-classic")
    by_code.sees("row", code="1122")


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.share; delete Navigator.prototype.clipboard;",
        f"navigator.share = {REFUSE}; (navigator.clipboard ?? {{}}).writeText = navigator.share;",
    ],
    ids=["missing", "refusing"],
)
def test_text_that_cannot_be_shared_is_shown_to_select(visit, script):
    player = visit("1234", script=script)
    player.guess("1234")
    player.click("share")
    expect(player["notice"]).to_have_text("Select the text to share it yourself.")
    player.click("share-text")
    assert "🟢🟢🟢🟢" in player.page.evaluate("String(getSelection())")
