"""Arriving at an entry of the browser's history: by an address, a reload, Back or Forward."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.state import Screen
from codebreaker.core.game.kinds import kind_at, parse_slot
from codebreaker.core.game.slots import FREE_PLAY, NoSuchGameError, Slot
from codebreaker.core.registry import listings
from codebreaker.core.rules.dates import is_day
from codebreaker.core.rules.modes import CLASSIC

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

_LONGEST_LINK = 2000


def arrive(step: Step, link: str, entry: str) -> None:
    state = step.state
    stops = _stops(entry)
    if stops:
        # What was left on the way here still has its state, unless the page has been reloaded.
        known = state.trail + (state.screen,)
        for depth, (stop, kept) in enumerate(zip(stops, known)):
            if (stop.name, stop.argument) == (kept.name, kept.argument):
                stops[depth] = kept.replace(slot=stop.slot, question=None)
        screens.show(step, stops[-1], tuple(stops[:-1]))
        if stops[-1].slot != known[-1].slot or not state.game.id:
            opening.open_slot(step, _slot_or_last(step, stops[-1].slot))
    else:
        _follow_link(step, link[1:])


def _follow_link(step: Step, link: str) -> None:
    """An entry that is not ours may have replaced one that was, so the trail begins anew."""
    state = step.state
    name, _, argument = link.partition("=")
    screen, slot = Screen(slot=state.screen.slot), None
    try:
        if len(link) > _LONGEST_LINK:
            raise NoSuchGameError("length")
        addresses = (name + "=",) if argument else (name + "=", name)
        screens_there = [one for one in listings() if one.has_screen and one.address in addresses]
        renamed = [one for one in listings() if one.old_address == link]
        if link and screens_there:
            screen = screen.replace(name=screens_there[0].name, argument=argument)
        elif link and renamed:
            screen = screen.replace(name=renamed[0].name, argument=link)
        elif is_day(argument) and argument > state.today:
            slot = kind_at(name).slot_at(state.today, state.today)
            say_no_such_game(step, "future")
        elif link:
            slot = kind_at(name).slot_at(argument, state.today)
    except NoSuchGameError as error:
        say_no_such_game(step, error.args[0])
    screens.show(step, screen, ())
    screens.tell_browser(step)
    if slot or not state.game.id:
        opening.open_slot(step, slot or _slot_or_last(step, ""), link=argument if slot else "")


def say_no_such_game(step: Step, cause: str) -> None:
    from codebreaker.core.words.problems import no_such_game

    step.notify(no_such_game(step.state.t, cause))


def _slot_or_last(step: Step, text: str) -> Slot:
    try:
        return parse_slot(text)
    except NoSuchGameError:
        return step.state.last_slot or Slot(FREE_PLAY, CLASSIC.key)


def _stops(entry: str) -> list[Screen]:
    """The inverse of what `screens.tell_browser` writes; nothing for anyone else's entry."""
    try:
        stops = [Screen(name=n, argument=a + "", slot=s + "") for n, a, s in json.loads(entry)]
        return stops if all(screens.is_screen(stop.name) for stop in stops) else []
    except (ValueError, TypeError):
        return []
