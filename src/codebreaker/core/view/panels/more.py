"""More games: the calendar of past dailies, and challenges from friends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game import dailies
from codebreaker.core.rules import dates
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.view import notices
from codebreaker.core.view.html import NOTHING, html, when
from codebreaker.core.view.panels.card import card, muted
from codebreaker.core.view.pieces import button, icon_button
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.game.game import Game
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def content(state: State) -> list[Html]:
    t = state.t
    unfinished = [_resume_button(t, game) for game in state.side_games]
    return [
        card("unfinished", t("Unfinished"), unfinished) if unfinished else NOTHING,
        _calendar_card(state),
        _challenge_card(state),
    ]


def _resume_button(t: Translator, game: Game) -> Html:
    name = game.day or challenge_code(game.mode, game.secret)
    title = [phrases.game_title(t, game)] + ([] if game.day else [t("Challenge"), name])
    label = " · ".join(title + [phrases.guess_count(t, len(game.guesses))])
    return button(game.kind + " " + name, label, "resume-" + name)


def _calendar_card(state: State) -> Html:
    t, month = state.t, state.month or state.today[:7]
    earlier, later = dates.month_after(month, -1), dates.month_after(month)
    closed = when(later > state.today, "disabled")
    days = [html("<span></span>")] * dates.first_weekday(month)
    days += [_day(state, f"{month}-{n:02}") for n in range(1, dates.days_in(month) + 1)]
    calendar = html(
        '<div class="pager">{earlier}<h4>{month}</h4>{later}</div>'
        '<div class="days weekdays" aria-hidden="true">{weekdays}</div>'
        '<div class="days">{days}</div><p class="calendar-key" aria-hidden="true">'
        '<span><span class="day won"></span>{on_time}</span>'
        '<span><span class="day won late"></span>{late}</span>'
        '<span><span class="day lost"></span>{lost}</span></p>',
        earlier=icon_button("month " + earlier, "previous", t("Previous month"), "previous-month"),
        month=t.month(month),
        later=icon_button("month " + later, "next", t("Next month"), "next-month", closed),
        weekdays=[html("<span>{name}</span>", name=name) for name in t.weekdays],
        days=days,
        on_time=t("Won on the day"),
        late=t("Won later"),
        lost=t("Lost"),
    )
    text = t("Pick a day that you missed. It will not count for the streak or best scores.")
    return card("calendar", t("Past dailies"), [muted(text), calendar])


def _day(state: State, day: str) -> Html:
    t, summary, number = state.t, state.summary, int(day[8:])
    on_time = summary.has_played(day)
    result = dailies.result_on(summary.daily_goes if on_time else summary.past_dailies, day)
    today = when(day == state.today, 'aria-current="date"')
    if result == dailies.UNPLAYED:
        begun = any(game.day == day for game in state.side_games)
        return html(
            '<button type="button" id="day-{day}" class="day" data-do="{action}"'
            ' aria-label="{label}"{today}{closed}>{number}{mark}</button>',
            day=day,
            action="today" if day == state.today else "past " + day,
            label=t.day(day) + ": " + (t("unfinished") if begun else t("not played")),
            mark=html("<small>…</small>") if begun else NOTHING,
            today=today,
            closed=when(day > state.today, "disabled"),
            number=number,
        )
    lost = result == dailies.LOST
    guesses = 0 if lost else dailies.guesses_of(result)
    told = [t("Lost")] if lost else [t("Won on the day") if on_time else t("Won later")]
    told += [] if lost else [phrases.guess_count(t, guesses)]
    return html(
        '<span id="day-{day}" class="day {style}{late}" role="img" aria-label="{label}"'
        ' title="{label}"{today}>{number}<small>{mark}</small></span>',
        day=day,
        style="lost" if lost else "won",
        late=when(not on_time, "late"),
        label=t.day(day) + ": " + ", ".join(told),
        today=today,
        number=number,
        mark="✕" if lost else f"✓{guesses}",
    )


def _challenge_card(state: State) -> Html:
    t = state.t
    form = html(
        '<form data-submit="challenge"><label for="challenge-code">{label}</label>{notice}'
        '<div class="buttons"><input id="challenge-code" name="text" value="{text}"'
        ' placeholder="XXXX-XXXX" autocomplete="off" autocapitalize="characters"'
        ' spellcheck="false"><button id="open-challenge" class="button primary">{play}</button>'
        "</div></form>",
        label=t("Challenge code or link"),
        notice=notices.notice(state),
        text=state.challenge_text,
        play=t("Open"),
    )
    text = t("Share a finished Classic or Hard game, and a friend can try the same secret.")
    return card("challenge", t("Challenge"), [muted(text), form])
