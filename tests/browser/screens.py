"""A walk through every screen."""

from tests.samples import daily_entry, random_entries

SECRET = "87154"
TODAY = "2026-12-25T10:00+03:00"


def walk(player):
    """Yields at each screen. The player starts a Hard game of SECRET, on TODAY."""
    yield "empty board"
    player.guess("11234", "55671", *["12345"] * 8)
    player.click("hint")
    player["hint-guess"].wait_for()
    player.type("x3x8")
    yield "hint"
    player.click("pause")
    yield "pause"
    player.click("resume", "new-game")
    yield "giving up"
    player.click("cancel", "open-settings")
    for switch in ("#set-digits", "#set-row_check"):
        player.page.click(switch)
    yield "settings"
    player.click("close")
    player.type("1111")
    yield "row check"
    player.press("Delete")
    player.guess(SECRET)
    player.click("share")
    player["notice"].wait_for()
    yield "win"
    player.click("open-review")
    player.counts("review-row", 11)
    yield "review"
    player.click("open-history")
    late = daily_entry("2026-12-02", kind="past", assisted=True)
    player.import_games([*random_entries(40), daily_entry("2026-12-01", won=False), late])
    player.page.click("#unfold-0")
    player.click("erase-history")
    yield "history"
    player.click("open-boards", "open-more")
    yield "calendar"
    player.click("open-learn", "open-guide")
    yield "guide"
    player.follow("#lesson=first-steps")
    player.sees("board", mode="lesson")
    yield "a lesson"
    player.follow("#challenge=BDNS-WMZC&rows=DTLLJBN&won=2&seconds=41")
    player.sees("board", mode="classic")
    player.click("open-friends")
    player.counts("open-item", 1)
    yield "friends"
    player.click("resume-BDNS-WMZC")
    player.guess("1234")
    player.counts("friend-row", 2)
    yield "two boards"
    player.click("open-friends", "open-match", "start-match")
    yield "a match"
    player.click("open-play", "mode-daily")
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    player.guess("1111")
    player.click("new-game", "confirm")
    yield "a lost daily, with storage full"
