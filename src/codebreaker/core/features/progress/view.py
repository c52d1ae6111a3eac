"""The progress screen: what the player's guesses have cost, and their most frequent mistakes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.price_cache import RECENT_GAMES
from codebreaker.core.coach.clues.kinds import DEPTH_OF
from codebreaker.core.coach.mistakes import by_fault, mean_costs, mistakes_in, next_to_retry, trend
from codebreaker.core.compat import remember, rounded
from codebreaker.core.features.progress import words
from codebreaker.core.registry import has_feature
from codebreaker.core.ui.card import card, muted
from codebreaker.core.ui.charts import run_chart
from codebreaker.core.ui.html import NOTHING, html, when
from codebreaker.core.ui.pieces import button, tags
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.coach.mistakes import Mistake
    from codebreaker.core.features.progress.actions import Progress
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

_KINDS_SHOWN = 3


def title(t: Translator) -> str:
    return t("Progress")


def content(state: State, progress: Progress) -> list[Html]:
    return _cards(state.t, progress)


@remember(1)
def _cards(t: Translator, progress: Progress) -> list[Html]:
    if progress.recent is None:
        return []
    counted = t(
        "Only your last {count} games count, a board at a time. Hinted guesses are left out, and so"
        " are assisted games that do not show which guesses had help.",
        count=RECENT_GAMES,
    )
    if not progress.recent:
        text = t("Finish a game without help, and see here what your guesses cost, luck apart.")
        empty = html('<p data-testid="progress-empty">{text}</p>', text=text)
        return [card("costs", t("Skill, apart from luck"), empty), muted(counted)]
    mistakes = NOTHING if progress.unpriced else _mistakes_card(t, progress)
    return [_costs_card(t, progress), mistakes, muted(counted)]


def _costs_card(t: Translator, progress: Progress) -> Html:
    games, known = progress.games, progress.known
    mode, costs = games[0].mode, mean_costs(games, known)
    waiting = len(games) - len(costs)
    if waiting:
        lead = _working(t, progress, t("Pricing your guesses…"), waiting)
    else:
        answer, figures = words.standing(t, mode, costs)
        lead = html(
            '<p class="finding" data-testid="progress-trend"><b>{answer}</b> {figures}</p>',
            answer=answer,
            figures=figures,
        )
    meaning = t("Lower is better: perfect play loses 0, however the luck falls.")
    if not all(cost[2] for one in games for cost in known.costs.get(one.key, ())):
        meaning += " " + t("On this board, early guesses are priced by estimate.")
    parts = [_chooser(t, progress), lead, _chart(t, mode, costs, len(games)), muted(meaning)]
    return card("costs", t("Skill, apart from luck"), parts)


def _chooser(t: Translator, progress: Progress) -> Html:
    modes = {one.mode.key: one.mode for one in progress.recent or ()}
    options = [
        html(
            '<option value="{key}"{chosen}>{name}</option>',
            key=key,
            chosen=when(key == progress.mode, "selected"),
            name=phrases.mode_name(t, modes[key]),
        )
        for key in sorted(modes, key=lambda key: (modes[key].name != key, key))
    ]
    if len(modes) == 1:
        return html("<p>{tag}</p>", tag=tags([phrases.mode_name(t, modes[progress.mode])]))
    return html(
        '<select id="progress-mode" data-testid="progress-mode" data-change="progress.board"'
        ' aria-label="{label}">{options}</select>',
        label=t("Progress on"),
        options=options,
    )


def _working(t: Translator, progress: Progress, label: str, waiting: int) -> Html:
    count = len(progress.games)
    return html(
        '<div class="finding working" data-testid="progress-working"><label>{label}'
        ' <progress max="{count}" value="{done}"></progress></label>{again}</div>',
        label=label,
        count=count,
        done=count - waiting,
        again=button("reload", t("Try again"), "try-again", "small")
        if progress.has_failed
        else NOTHING,
    )


@remember(1)
def _chart(t: Translator, mode: Mode, costs: tuple[int, ...], count: int) -> Html:
    """The newest of the `count` games are priced first, so the chart fills from the right."""
    halves = trend(costs)
    if len(costs) < count:
        means = []
    elif halves:
        means = [(halves.games, halves.earlier), (halves.games, halves.later)]
    else:
        means = [(count, rounded(sum(costs), count))]
    points = [words.in_points(mode, cost) for cost in costs]
    spans = [(games, words.in_points(mode, mean)) for games, mean in means]
    chart = run_chart(
        t("Oldest first: {scores}", scores=", ".join([str(one) for one in points])),
        points,
        count,
        [(games, mean, t("average {points}", points=mean)) for games, mean in spans],
        (t("Older"), t("Newer")),
    )
    return html(
        '<div data-testid="progress-chart" data-values="{values}"><h4>{title}</h4>{chart}</div>',
        values=",".join([str(one) for one in points]),
        title=t("Points lost per guess, game by game"),
        chart=chart,
    )


def _mistakes_card(t: Translator, progress: Progress) -> Html:
    waiting = len(progress.unexamined)
    if waiting:
        content = [_working(t, progress, t("Looking for missed clues…"), waiting)]
    else:
        groups = by_fault(mistakes_in(progress.games, progress.known))
        items = [_kind(t, progress, i, some) for i, some in enumerate(groups[:_KINDS_SHOWN])]
        if not groups:
            said = t("None: each of these guesses was Good or Best.")
        elif len(groups[0]) == 1:
            said = t("No kind has come up twice yet.")
        else:
            said = t("The most frequent first. A mistake is a guess rated Fair or worse.")
        listed = html('<ol role="list">{items}</ol>', items=items) if items else NOTHING
        content = [muted(said), listed]
    return card("mistakes", t("Your mistakes"), content)


def _kind(t: Translator, progress: Progress, place: int, mistakes: list[Mistake]) -> Html:
    mode, fault = progress.games[0].mode, mistakes[0].fault
    name, meaning = words.fault(t, mode, fault)
    about = html(' aria-describedby="mistake-{place}"', place=place)
    style = "small" if place else "small primary"
    buttons = []
    if fault in DEPTH_OF and has_feature("puzzle"):
        label = t("Solve a puzzle on it")
        buttons.append(button("play puzzle:" + fault, label, f"practise-{place}", style, about))
        style = "small"
    again = next_to_retry(mistakes, progress.known)
    if again and has_feature("retry"):
        action = f"play retry:{again.turn}:{again.game.id}"
        buttons.append(button(action, t("Retry one"), f"retry-mistake-{place}", style, about))
    return html(
        '<li data-testid="mistake" data-kind="{fault}" data-value="{count}"><div>'
        '<h4 id="mistake-{place}">{name}</h4><p>{meaning}</p><p class="muted">{toll}</p></div>'
        '<div class="buttons">{buttons}</div></li>',
        fault=fault,
        count=len(mistakes),
        place=place,
        name=name,
        meaning=meaning,
        toll=words.toll(t, mode, mistakes),
        buttons=buttons if again else buttons + tags([t("Put right")], "good"),
    )
