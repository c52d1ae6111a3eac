"""Two browsers that play, share and exchange backups."""

import random

import pytest

from codebreaker.core.rules.modes import daily_code
from tests.stand_in.tab import World

DAY = 86_400


def results(tab):
    games = sorted(tab.export_games(), key=lambda game: game["id"])
    summary = tab.state.summary
    standing = [(game["id"], game["guesses"], game.get("duplicate")) for game in games]
    return standing, summary.on_time, summary.late, tab.state.streaks


def exchange(one, other):
    one.import_file(other.export_file())
    other.import_file(one.export_file())


def finish(tab, chance):
    if tab.game.finished:
        return
    tab.miss()
    if chance.random() < 0.7:
        tab.win()
    if not tab.game.finished:
        tab.click("new-game", "confirm")


@pytest.mark.parametrize(
    "seed", [0, 1, *[pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12)]]
)
def test_in_any_order_they_end_with_the_same_results_and_streaks(seed):
    chance = random.Random(seed)
    tabs, links = [World(seed=2 * seed + n).open() for n in (0, 1)], ["#board=3x4"]
    for _ in range(25):
        pause = chance.choice([60, 60, 60, DAY])
        for tab in tabs:
            tab.world.sleep(pause)
            tab.send("tick")
        tab, other = chance.sample(tabs, 2)
        if chance.random() < 0.2:
            tab.import_file(other.export_file())
            continue
        past = f"#daily=2026-12-{chance.randint(24, 27)}"
        tab.follow(
            chance.choice(["#daily", "#daily", past, "#board=3x4", chance.choice(links), links[-1]])
        )
        if tab.game.finished and tab.game.slot.kind == "own":
            tab.click("new-game")
        finish(tab, chance)
        tab.click("share")
        links.append("#" + tab.state.active.shared.rpartition("#")[2])
    exchange(*tabs)
    assert results(tabs[0]) == results(tabs[1])
    assert [tab.world.under("aside") for tab in tabs] == [{}, {}]
    assert len(results(tabs[0])[0]) > 5


@pytest.mark.parametrize("is_reversed", [False, True])
def test_the_result_that_ended_first_stands(is_reversed):
    one, other = (
        World("2027-01-06T12:00:00+03:00", seed=1).open(),
        World("2027-01-08T12:00:00+03:00").open(),
    )
    for tab, day in ((one, "06"), (one, "07"), (other, "08"), (other, "07")):
        tab.follow("#daily=2027-01-" + day)
        tab.guess(*["1111"] * (tab is other), daily_code("2027-01-" + day))
        one.world.sleep(DAY * (tab is one))
        one.send("tick")
    exchange(*[one, other][:: -1 if is_reversed else 1])
    assert (len(other.all("row")), results(one)[3], results(other)[3]) == (1, (3, 3), (3, 3))


def test_a_mere_look_holds_nothing_back_and_a_chosen_setting_stays():
    old, new = World(seed=1).open("6543"), World(seed=2).open()
    old.guess("1122")
    old.follow("#solver")
    old.click("answer-1-0", "mode-puzzle")
    old.type("12")
    old.press("settings.set theme=dark", "settings.set digits")
    new.type(["1", "Backspace"])
    new.follow("#solver")
    new.click("mode-puzzle")
    new.type(["1", "Backspace"])

    new.import_file(old.export_file())
    assert "Left in the file" not in new.notice
    assert (new.game.id, new.state.settings.theme) == (old.game.id, "dark")
    new.click("mode-classic")
    assert new.game.guesses == ("1122",)
    new.press("settings.set theme=")
    new.import_file(old.export_file())
    assert (new.state.settings.theme, new.state.settings.digits) == ("", True)
