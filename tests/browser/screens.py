"""A walk through every screen."""

from tests.samples import daily_entry, random_entries

SECRET = "87154"
TODAY = "2026-12-25T10:00+03:00"


def walk(player):
    """Yields at each screen. The player starts a Hard game of SECRET, on TODAY."""
    yield "empty board"
    player.guess("11234", "55671", *["12345"] * 8)
    player.click("help")
    yield "what help costs"
    player.click("hint")
    player["hint-guess"].wait_for()
    player.click("note-3", "note-2-7", "note-2-7")
    player.type("81z")
    yield "a hint and the notes"
    player.click("pause")
    yield "pause"
    player.click("new-game")
    yield "giving up"
    player.click("cancel", "open-settings")
    for switch in ("#set-digits", "#set-row_check"):
        player.page.click(switch)
    yield "settings"
    player.to_board()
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
    late = daily_entry("2026-12-22", kind="past", assisted=True)
    player.import_games([*random_entries(12), daily_entry("2026-12-21", won=False), late])
    player.click("erase-history")
    yield "erasing"
    player.click("cancel", "open-home")
    yield "home"
    player.click("open-history", "stats-daily")
    player["history-item"].first.wait_for()
    yield "stats"
    player.click("open-calendar")
    yield "calendar"
    player.click("open-boards")
    yield "more games"
    player.click("open-solver")
    player["hint-guess"].wait_for()
    yield "the solver"
    player.click("open-learn", "open-guide")
    yield "guide"
    player.follow("#lesson=only-hollow")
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
    player.click("mode-daily")
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    player.guess("1111")
    player.click("new-game", "confirm")
    yield "a lost daily, with storage full"
