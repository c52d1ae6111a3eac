"""Presses every button that a player can reach. Run as a module, it prints their actions."""

import json

from tests.stand_in.player import offered_actions
from tests.stand_in.tab import World, is_well_formed


def _name(action):
    """One of each: `screen history` and `play puzzle` are two, `symbol 1` and `symbol 2` one."""
    name, _, argument = action.partition(" ")
    leads_away = name in ("screen", "play", "again", "mode") and not argument[:1].isdigit()
    return f"{name} {argument.partition('=')[0].partition(':')[0]}" if leads_away else name


def _replay(link, path):
    tab = World().open(secret="1234", link=link)
    for action in path:
        if action not in ("miss", "win"):
            tab.press(action)
        elif tab.state.takes_input and tab.game.secret:
            getattr(tab, action)()
    return tab


def press_every_button(link=""):
    """Each once for every screen, kind of game and status that offers it."""
    pressed, paths = set(), [[]]
    for path in paths:
        tab = _replay(link, path)
        assert is_well_formed(tab.page), path
        assert "could not be" not in tab.notice, path
        where = (tab.screen, tab.game.slot.kind, tab.game.status, bool(tab.game.guesses))
        for action in [*offered_actions(tab), "miss", "win"]:
            is_everywhere = action.startswith(("screen", "mode", "play", "symbol", "cell"))
            seen = _name(action), *(() if is_everywhere or tab.screen != "board" else where)
            if seen not in pressed:
                pressed.add(seen)
                paths.append([*path, action])
    return sorted({name for name, *_ in pressed})


if __name__ == "__main__":
    print(json.dumps(press_every_button()))
