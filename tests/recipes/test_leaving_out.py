"""With any one feature left out, the game plays, and that feature's stored data is left alone."""

import json
import re
import sys
from pathlib import Path

import pytest

from codebreaker.core import registry
from tests.stand_in.player import offered_actions
from tests.stand_in.tab import World

STORED = json.loads((Path(__file__).parents[1] / "formats/v3/everything.json").read_text("utf-8"))
OWN_VALUES = {"learn": ["lessons"], "puzzle": ["puzzles", "puzzle-days"]}


@pytest.mark.parametrize("name", list(registry.FEATURES))
def test_without(name, monkeypatch):
    names = {name, *registry.FEATURES[name]}
    monkeypatch.delitem(registry.FEATURES, name)
    monkeypatch.setitem(sys.modules, f"codebreaker.core.features.{name}", None)
    world = World("2026-12-29T12:00:00+03:00", STORED["storage"])

    def own_data():
        return {
            key: text
            for key, text in world.disk.items()
            if key.split(":")[1] in OWN_VALUES.get(name, ())
            or (
                key.split(":")[1] in ("game", "record")
                and names & set(re.findall(r'"(\w+)"', text)) - {"hint"}
            )
        }

    before, tab = own_data(), world.open()
    assert before or not (
        name in OWN_VALUES or name in ("dodger", "friends", "match", "retry", "solver")
    )
    for link in [
        "#board=3x4",
        "#daily",
        *(
            "#" + other
            for other in registry.FEATURES
            if other not in ("hint", "backup", "review", "retry")
        ),
    ]:
        tab.follow(link)
        if tab.state.takes_input and tab.game.slot.kind in ("own", "daily"):
            tab.miss()
            tab.win()
            assert tab.one("board")["status"] == "won"
        assert tab.notice == "", link
        words = {
            re.split("[ .:=]", action.removeprefix("play ").removeprefix("screen "))[0]
            for action in offered_actions(tab)
        }
        assert not words & names, link
    for missing in names:
        tab.follow("#" + missing)
        assert "names nothing" in tab.notice
    assert (own_data(), world.under("aside")) == (before, {})
