"""Arriving at an entry of the browser's history: by an address, a reload, Back or Forward."""

import json

from codebreaker.core.app import clock, dock, opening, screens
from codebreaker.core.app.feature import feature, parse_slot, screen_of
from codebreaker.core.app.state import BOARD, Screen
from codebreaker.core.app.step import Step
from codebreaker.core.game.slots import HOME_SLOT, LONGEST_TEXT, NoSuchGameError, Slot
from codebreaker.core.rules.dates import is_day
from codebreaker.core.store import keys
from codebreaker.core.words.problems import no_such_game

_AFTER_A_LINK = ".,;:!?)>»\"'"


def arrive(step: Step, link: str, entry: str) -> None:
    state = step.state
    stops = _stops(entry)
    if link:  # It opens what it names, on any day.
        state.home_from = "~"
    if stops:
        # What was left on the way here still has its state, unless the page has been reloaded.
        known = state.trail + (state.screen,)
        for depth, (stop, kept) in enumerate(zip(stops, known)):
            if (stop.name, stop.argument) == (kept.name, kept.argument):
                stops[depth] = kept.replace(slot=stop.slot, question=None, is_layer=stop.is_layer)
        if known[-1].is_layer and not known[-1].question and len(stops) == len(known) - 1:
            _close_layer(step)
        screens.show(step, stops[-1], tuple(stops[:-1]))
        if stops[-1].slot != known[-1].slot or not state.game.id:
            opening.open_slot(step, _first_slot(step, [stops[-1].slot, state.place]))
    else:
        _follow_link(step, link[1:])


def _close_layer(step: Step) -> None:
    if step.game.paused:
        clock.set_paused(step, False)
    else:
        dock.close(step)


def _follow_link(step: Step, link: str) -> None:
    """An entry that is not ours may have replaced one that was, so the trail begins anew."""
    screen, slot = Screen(), None
    try:
        screen, slot = resolve(step, link)
    except NoSuchGameError as error:
        step.notify(no_such_game(step.state.t, error.args[0]))

    screens.show(step, screen.replace(slot=step.state.screen.slot), ())
    if step.game.id:  # The first game tells it as it opens.
        screens.tell_browser(step)
    if slot:
        opening.open_slot(step, slot, link)
    elif not step.game.id:
        opening.open_slot(step, _first_slot(step, [step.state.place]))


def resolve(step: Step, link: str) -> tuple[Screen, Slot | None]:
    """The screen, or else the game, that follows `#`. Raises NoSuchGameError."""
    if len(link) > LONGEST_TEXT:
        raise NoSuchGameError("length")
    name, _, argument = link.partition("=")
    name = _without_last_signs(name.lower())
    code = screen_of(name)
    if not link or (code and (code.takes_argument or not argument)):
        return Screen(name=name or BOARD, argument=argument), None

    argument = _without_last_signs(argument)
    kinds = [kind for kind in feature(name).kinds if kind.address == name]
    if not kinds:
        raise NoSuchGameError("name")
    if is_day(argument) and argument > step.state.today:
        step.notify(no_such_game(step.state.t, "future"))
        argument = step.state.today
    return Screen(), kinds[0].slot_named(argument)


def _without_last_signs(text: str) -> str:
    """A messenger may take the sentence's last sign for a part of the link."""
    # MicroPython's `rstrip` compares bytes, so `»` would cut other letters in half.
    while text and text[-1] in _AFTER_A_LINK:
        text = text[:-1]
    return text


def _first_slot(step: Step, texts: list[str]) -> Slot:
    """The first that names a game; or else Classic."""
    for text in texts:
        try:
            return parse_slot(text)
        except NoSuchGameError as error:
            if error.args[0] == "board":
                step.do({"type": "leave-alone", "key": keys.PLACE})
                step.report("board")
    return HOME_SLOT


def _stops(entry: str) -> list[Screen]:
    """The inverse of what `screens.tell_browser` writes; nothing for anyone else's entry."""
    try:
        stops = [
            Screen(name=name, argument=argument + "", slot=slot + "", is_layer=bool(is_layer))
            for name, argument, slot, is_layer in json.loads(entry)
        ]
        return stops if all(stop.name == BOARD or screen_of(stop.name) for stop in stops) else []
    except (ValueError, TypeError):
        return []
