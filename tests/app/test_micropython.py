"""The core that the page gets, on the page's runtime, against the source on CPython."""

import random

import pytest

from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.rules.modes import CLASSIC, HARD
from tests.samples import entry, random_entries
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.player import KEYS, offered_actions
from tests.stand_in.shell import Shell
from tests.stand_in.tab import World


def grand_tour(language):
    world = World(disk={"codebreaker:record:x": "{", "codebreaker:settings": '{"version":9}'})
    link = f"#challenge={challenge_code(HARD.board, '88123')}&won=5&seconds=70"
    tab = world.open(language=language, link=link)
    tab.guess("11234", "5", "5671", "11111")
    world.wait(3)
    tab.press("hint.ask", "hint.use", "check", "settings.set row_check", "copy 1", "undo")
    tab.press("notes", "note 0 2", "note 2 3", "undo", "redo", "notes", "explain 1")
    tab.press("pause", "resume", "new", "give-up", "friends.share")
    tab.click("open-review", "close", "mode-daily")
    tab.win()
    tab.click("share")
    tab.import_games([*random_entries(70), entry(id="<я😀>", seconds=4000.5), entry(id=5), None])
    tab.press("screen history", "history.choose puzzles", "history.choose classic")
    tab.press("history.page 1", "screen review=<я😀>")
    tab.follow(tab.entries[tab.at]["link"])
    tab.import_file(tab.export_file())
    tab.press("screen home", "screen friends", "friends.challenge ёж<", "screen calendar")
    tab.press("calendar.page 2026-11", "play daily:2026-11-02", "screen guide", "back")
    tab.go(-1)
    tab.press("friends.challenge Код: " + challenge_code(CLASSIC.board, "6664"))
    tab.guess(*["6666"] * 7, "6665", "6661")
    tab.click("hint", "use-hint", "check", "open-review")
    for link in ("#board=9x9", "#%ff%", "#review=%d1%8f%ff", "#board=4x10-unique"):
        tab.follow(link)
    tab.guess("0012")
    tab.win()
    return tab


def random_play(seed):
    choose, world = random.Random(seed), World("2026-12-31T23:59:00-08:00", seed=seed)
    tab = world.open(language=choose.choice(["en", "ru"]))
    for _ in range(120):
        tab.key(choose.choice(KEYS))
        tab.press(choose.choice(offered_actions(tab)))
        choose.choice([tab.miss, tab.miss, tab.win, lambda: world.wait(2)])()
    return tab


@pytest.mark.slow
@pytest.mark.parametrize(
    ("play", "argument"),
    [(grand_tour, "ru"), (random_play, 1)],
)
def test_both_interpreters_give_the_same_pages_and_effects(play, argument):
    assert_micropython_agrees(play(argument))


@pytest.mark.slow
def test_a_first_visit_is_played_to_its_end_without_the_second_image(monkeypatch):
    monkeypatch.setattr(Shell, "_later", lambda self, idle: [])  # The shell holds these back.
    tab = World().open(language="ru")
    tab.press("symbol 1", "cell 1", "erase", "check")
    for key in [*"p1pnz", "ArrowLeft", "Escape"]:
        tab.key(key)
    tab.miss()
    tab.win()
    tab.play_on()
    assert_micropython_agrees(tab, has_features=False)
