"""Arriving at an entry of the browser's history: by an address, a reload, Back or Forward."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.state import Screen
from codebreaker.core.game.kinds import kind_at, parse_slot
from codebreaker.core.game.slots import HOME_SLOT, LONGEST_TEXT, NoSuchGameError, Slot
from codebreaker.core.registry import listings
from codebreaker.core.rules.dates import is_day

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

_AFTER_A_LINK = ".,;:!?)>»\"'"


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
    screen, slot, argument = Screen(), None, ""
    try:
        screen, slot, argument = resolve(step, link)
    except NoSuchGameError as error:
        opening.say_no_such_game(step, error.args[0])

    screens.show(step, screen.replace(slot=step.state.screen.slot), ())
    if step.game.id:  # The first game tells it as it opens, and twice would slow the start.
        screens.tell_browser(step)
    if slot or not step.game.id:
        opening.open_slot(step, slot or _slot_or_last(step, ""), link=argument)


def resolve(step: Step, link: str) -> tuple[Screen, Slot | None, str]:
    """The screen, or else the game with its argument, that follows `#`. Raises NoSuchGameError."""
    if len(link) > LONGEST_TEXT:
        raise NoSuchGameError("length")
    if not link:
        return Screen(), None, ""
    name, _, argument = link.partition("=")
    addresses = (name + "=",) if argument else (name + "=", name)
    for one in listings():
        if one.has_screen and one.address in addresses:
            return Screen(name=one.name, argument=argument), None, ""

    kind = kind_at(_without_last_signs(name.lower()))
    argument, today = _without_last_signs(argument), step.state.today
    if is_day(argument) and argument > today:
        opening.say_no_such_game(step, "future")
        argument = today
    return Screen(), kind.slot_at(argument, today), argument


def _without_last_signs(text: str) -> str:
    """A messenger may take the sentence's last sign for a part of the link."""
    # MicroPython's `rstrip` compares bytes, so `»` would cut other letters in half.
    while text and text[-1] in _AFTER_A_LINK:
        text = text[:-1]
    return text


def _slot_or_last(step: Step, text: str) -> Slot:
    try:
        return parse_slot(text)
    except NoSuchGameError:
        return step.state.last_slot or HOME_SLOT


def _stops(entry: str) -> list[Screen]:
    """The inverse of what `screens.tell_browser` writes; nothing for anyone else's entry."""
    try:
        stops = [Screen(name=n, argument=a + "", slot=s + "") for n, a, s in json.loads(entry)]
        return stops if all(screens.is_screen(stop.name) for stop in stops) else []
    except (ValueError, TypeError):
        return []
