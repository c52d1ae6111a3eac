"""The calendar: a month of daily codes or puzzles, each with its result."""

from codebreaker.core.app import opening, screens, storage
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.compat import Value
from codebreaker.core.features.shared import puzzle_days
from codebreaker.core.game import days
from codebreaker.core.game.days import Months
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.protocol import Texts
from codebreaker.core.registry import is_offered
from codebreaker.core.rules import dates
from codebreaker.core.rules.modes import DAILY
from codebreaker.core.store import keys
from codebreaker.core.store.games import UNRECORDED
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, choices, icon_button, muted, pressed
from codebreaker.core.words import phrases


class Calendar(Value):
    month: str
    saved: tuple[Game, ...] = ()  # dailies
    shows_puzzles: bool = False
    puzzles: tuple[Months, Months] = ({}, {})  # the results on the day, and later


def enter(step: Step, calendar: Calendar | None) -> None:
    screens.set_state(step, calendar or Calendar(month=step.state.today[:7]))
    storage.fetch_saves(step, "saves", UNRECORDED, _on_scanned)


def _on_scanned(step: Step, unfinished: list[Game]) -> None:
    """With today's game, whose save outlives an erased history."""
    today = Slot("daily", step.state.today).text

    def on_read(step: Step, calendar: Calendar, texts: Texts) -> None:
        key = puzzle_days.KEY
        results = storage.parse(step, key, texts[key], puzzle_days.parse_days) or {}
        puzzles = puzzle_days.months(results, True), puzzle_days.months(results, False)
        saved = storage.read_save(step, today, texts[keys.SAVES + today])
        games = [game for game in unfinished if game.day and game.slot.text != today]
        games += [saved] if saved else []
        screens.set_state(step, calendar.replace(saved=tuple(games), puzzles=puzzles))

    step.read(
        "calendar",
        [keys.SAVES + today, puzzle_days.KEY],
        screens.while_on(Calendar, on_read),
    )


def turn_page(step: Step, calendar: Calendar, month: str) -> None:
    screens.set_state(step, calendar.replace(month=month))


def show(step: Step, calendar: Calendar, kind: str) -> None:
    screens.set_state(step, calendar.replace(shows_puzzles=kind == "puzzles"))


def open_day(step: Step, calendar: Calendar, day: str) -> None:
    """A day to come is closed, unless it has a game from when the clock was ahead."""
    has_game = step.state.summary.has_result(Slot(DAILY.name, day)) or any(
        one.day == day for one in calendar.saved
    )
    if calendar.shows_puzzles:
        opening.play(step, Slot("puzzle", day))
    elif day <= step.state.today or has_game:
        opening.play(step, Slot("daily", day))


def title(t: Translator) -> str:
    return t("Calendar")


def content(state: State, calendar: Calendar) -> Html:
    t, month = state.t, calendar.month
    earlier, later = dates.month_after(month, -1), dates.month_after(month)
    saved = {game.day: game for game in calendar.saved if not calendar.shows_puzzles}
    closed = when(later > max([state.today] + list(saved)), "disabled")
    names = [f"{month}-{number:02}" for number in range(1, dates.days_in(month) + 1)]
    squares = [html("<span></span>")] * dates.weekday(names[0])
    squares += [_day(state, calendar, day, saved.get(day)) for day in names]
    grid = html(
        '<div class="pager">{earlier}<h3>{month}</h3>{later}</div>'
        '<div class="days weekdays" aria-hidden="true">{weekdays}</div>'
        '<div class="days">{days}</div><p class="calendar-key" aria-hidden="true">'
        '<span><span class="day won"></span>{on_time}</span>'
        '<span><span class="day won late"></span>{late}</span>'
        '<span><span class="day lost"></span>{lost}</span></p>',
        earlier=icon_button(
            "calendar.page " + earlier, "previous", t("Previous month"), "previous-month"
        ),
        month=t.month(month),
        later=icon_button("calendar.page " + later, "next", t("Next month"), "next-month", closed),
        weekdays=[html("<span>{name}</span>", name=name) for name in t.locale["weekdays"]],
        days=squares,
        on_time=t("Won on the day"),
        late=t("Won later"),
        lost=t("Lost"),
    )
    text = t("Open any day. One that you missed will not count for the streak.")
    return html('<div class="card">{parts}</div>', parts=[_kinds(t, calendar), grid, muted(text)])


def _kinds(t: Translator, calendar: Calendar) -> Html:
    buttons = [
        button(
            "calendar.show " + kind,
            label,
            "calendar-" + kind,
            "",
            pressed(calendar.shows_puzzles == (kind == "puzzles")),
        )
        for kind, label in (("codes", t("Codes")), ("puzzles", t("Puzzles")))
    ]
    return choices(t("Calendar"), buttons) if is_offered("play puzzle") else NOTHING


def _day(state: State, calendar: Calendar, day: str, saved: Game | None) -> Html:
    t, summary = state.t, state.summary
    on_time, late = calendar.puzzles if calendar.shows_puzzles else (summary.on_time, summary.late)
    result, is_late = days.result_on(on_time, day), False
    if result == days.UNPLAYED:
        result, is_late = days.result_on(late, day), True
    if result == days.UNPLAYED and saved and saved.finished:  # Its record has been erased.
        result, is_late = days.mark_of(saved), saved.late
    if result == days.UNPLAYED:
        is_begun = saved is not None and saved.started
        style, is_late = "begun" if is_begun else "", False
        mark, told = ("…", t("unfinished")) if is_begun else ("", t("not played"))
    elif result == days.LOST:
        style, mark, told = "lost", "✕", t("Lost")
    elif calendar.shows_puzzles:
        style, mark, told = "won", "✓", t("Won later") if is_late else t("Won on the day")
    else:
        guesses = days.guesses_of(result)
        told = t("Won later") if is_late else t("Won on the day")
        style, mark, told = "won", f"✓{guesses}", told + ", " + phrases.guess_count(t, guesses)
    return html(
        '<button type="button" id="day-{day}" class="day {style}{late}"'
        ' data-testid="day-{day}" data-do="calendar.day {day}"'
        ' aria-label="{label}" title="{label}"{today}{closed}>'
        '{number}<small data-mark="{mark}"></small></button>',
        day=day,
        style=style,
        late=when(is_late, "late"),
        label=t.day(day) + ": " + told,
        today=when(day == state.today, 'aria-current="date"'),
        closed=when(day > state.today and not style, "disabled"),
        number=int(day[8:]),
        mark=mark,
    )
