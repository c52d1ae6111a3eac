"""The core that the page gets, on the page's runtime, against the source on CPython."""

import json
import random
from pathlib import Path

import pytest

from codebreaker.core.bridge import Core
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.rules.modes import CLASSIC, HARD
from codebreaker.site.bundle import core_bundle
from tests.core.player import KEYS, offered_actions
from tests.core.tab import CATALOGUES, World
from tests.node import run_script
from tests.samples import entry, random_entries


def grand_tour(language):
    world = World(disk={"codebreaker:record:x": "{", "codebreaker:settings": '{"version":2}'})
    tab = world.open(languages=[language], link="#challenge=" + challenge_code(HARD, "88123"))
    tab.guess("11234", "5", "5671", "11111")
    world.wait(3)
    tab.press("hint", "use-hint", "check", "set row_check", "copy 1", "tool cross", "symbol 2")
    tab.press("pause", "pause", "new", "give-up", "share", "review", "back", "mode daily")
    tab.win()
    tab.import_games([*random_entries(70), entry(id="<я😀>", seconds=4000.5), entry(id=5), None])
    tab.press("panel history", "unfold games-2", "statistics hard", "page 1", "review games-1")
    tab.press("export", "panel settings", "panel more", "challenge ёж<", "month 2026-11")
    tab.press("past 2026-11-02", "panel guide", "back")
    tab.win()
    tab.press("challenge " + challenge_code(CLASSIC, "6664"))
    tab.guess(*["6666"] * 7, "6665", "6661")
    tab.press("hint", "use-hint", "check", "review")
    return tab


def random_play(seed):
    choose, world = random.Random(seed), World("2026-12-31T23:59:00-08:00", seed=seed)
    tab = world.open(languages=[choose.choice(["en", "ru"])])
    for _ in range(120):
        tab.key(choose.choice(KEYS))
        tab.press(choose.choice(offered_actions(tab)))
        choose.choice([tab.miss, tab.miss, tab.win, lambda: world.wait(2)])()
    return tab


def comparable(value):
    """JSON within JSON is opened too, since the interpreters order keys differently."""
    if isinstance(value, str) and value.startswith(('{"', "[")) and value.endswith(("}", "]")):
        return comparable(json.loads(value))
    if isinstance(value, dict):
        return {key: comparable(item) for key, item in value.items() if key != "digest"}
    return list(map(comparable, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("play", "argument"),
    [(grand_tour, "en"), (grand_tour, "ru"), (random_play, 1), (random_play, 2)],
)
def test_both_interpreters_give_the_same_pages_and_effects(play, argument):
    events = play(argument).events
    replayed = run_script(
        Path(__file__).with_name("replay.js"), {"bundle": core_bundle(), "events": events}
    )
    core = Core(CATALOGUES)
    for event, (effects, page) in zip(events, replayed, strict=True):
        expected = core.update(event)
        assert page == core.redraw()
        assert comparable(effects) == comparable(expected)
