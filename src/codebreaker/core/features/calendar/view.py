"""The calendar of dailies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game import dailies
from codebreaker.core.registry import has_feature
from codebreaker.core.rules import dates
from codebreaker.core.ui.card import card, choices, muted
from codebreaker.core.ui.challenge_field import challenge_card
from codebreaker.core.ui.entries import entries
from codebreaker.core.ui.html import NOTHING, html, when
from codebreaker.core.ui.pieces import button, icon_button, pressed
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.calendar.actions import Calendar
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def title(t: Translator) -> str:
    return t("Calendar")


def content(state: State, calendar: Calendar) -> list[Html]:
    return entries(state.t, "daily") + [
        _calendar_card(state, calendar),
        challenge_card(state, "calendar"),
    ]


def _calendar_card(state: State, calendar: Calendar) -> Html:
    t, month = state.t, calendar.month
    earlier, later = dates.month_after(month, -1), dates.month_after(month)
    saved = {game.day: game for game in calendar.saved if not calendar.shows_puzzles}
    closed = when(later > max([state.today] + list(saved)), "disabled")
    names = [f"{month}-{number:02}" for number in range(1, dates.days_in(month) + 1)]
    days = [html("<span></span>")] * dates.first_weekday(month)
    days += [_day(state, calendar, day, saved.get(day)) for day in names]
    grid = html(
        '<div class="pager">{earlier}<h4>{month}</h4>{later}</div>'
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
        days=days,
        on_time=t("Won on the day"),
        late=t("Won later"),
        lost=t("Lost"),
    )
    text = t("Open any day. One that you missed will not count for the streak.")
    return card("month", t("Past dailies"), [_kinds(t, calendar), muted(text), grid])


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
    return choices(t("Past dailies"), buttons) if has_feature("puzzle") else NOTHING


def _day(state: State, calendar: Calendar, day: str, saved: Game | None) -> Html:
    t, summary = state.t, state.summary
    on_time, late = calendar.puzzles if calendar.shows_puzzles else (summary.on_time, summary.late)
    result, is_late = dailies.result_on(on_time, day), False
    if result == dailies.UNPLAYED:
        result, is_late = dailies.result_on(late, day), True
    if result == dailies.UNPLAYED and saved and saved.finished:  # Its record has been erased.
        result, is_late = dailies.mark_of(saved), saved.late
    if result == dailies.UNPLAYED:
        is_begun = saved is not None and saved.started
        style, is_late = "begun" if is_begun else "", False
        mark, told = ("…", t("unfinished")) if is_begun else ("", t("not played"))
    elif result == dailies.LOST:
        style, mark, told = "lost", "✕", t("Lost")
    elif calendar.shows_puzzles:
        style, mark, told = "won", "✓", t("Won later") if is_late else t("Won on the day")
    else:
        guesses = dailies.guesses_of(result)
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
