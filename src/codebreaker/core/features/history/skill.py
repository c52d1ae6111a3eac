"""How the player is doing, luck apart, and the habits to work on."""

from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.clues.terms import technique_name
from codebreaker.core.coach.habits import habit_named
from codebreaker.core.coach.mistakes import (
    GameCosts,
    Mistake,
    by_habit,
    game_costs,
    mean_cost,
    mistakes_in,
    next_to_retry,
    trend,
)
from codebreaker.core.compat import remember
from codebreaker.core.features.history.charts import run_chart
from codebreaker.core.features.history.state import Skill, in_points, standing
from codebreaker.core.features.shared.price_cache import RECENT_GAMES
from codebreaker.core.html import NOTHING, Html, aria, html
from codebreaker.core.rules.modes import DODGER, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, card, icon, lesson_link, muted, tags
from codebreaker.core.words import phrases

_HABITS_SHOWN = 3


@remember(1)
def skill_cards(t: Translator, skill: Skill) -> list[Html]:
    if skill.mode == DODGER.key:  # Its guesses have no price.
        return []
    if skill.recent is None or not skill.games:
        text = t("Finish a game without help, and see here how well you choose, luck apart.")
        empty = html('<p class="muted" data-testid="progress-empty">{text}</p>', text=text)
        return [card("costs", t("How you are doing"), NOTHING if skill.recent is None else empty)]
    return [_costs_card(t, skill), NOTHING if skill.unpriced else _habits_card(t, skill)]


def _costs_card(t: Translator, skill: Skill) -> Html:
    games, known = skill.games, skill.known
    mode, costs = games[0].game.mode, game_costs(games, known)
    if len(costs) < len(games):
        lead = _working(t, skill, t("Pricing your guesses…"), len(games) - len(costs))
    else:
        answer, figures = standing(t, mode, costs)
        lead = html(
            '<p class="finding" data-testid="progress-trend"><b>{answer}</b> {figures}</p>',
            answer=answer,
            figures=figures,
        )
    is_open = html(' aria-expanded="{state}"', state=aria(skill.shows_chart))
    label = [icon("next"), t("Game by game")]
    parts = [lead, button("history.chart", label, "open-progress", "quiet small fold", is_open)]
    if skill.shows_chart:
        meaning = t(
            "Lower is better: perfect play loses 0, however the luck falls. Only your last {count} "
            "games count, without the guesses made after help.",
            count=RECENT_GAMES,
        )
        if not all(cost[2] for one in games for cost in known.costs.get(one.key, ())):
            meaning += " " + t("On this board, early guesses are priced by estimate.")
        parts += [_chart(t, mode, costs, len(games)), muted(meaning)]
    return card("costs", t("How you are doing"), parts)


def _working(t: Translator, skill: Skill, label: str, waiting: int) -> Html:
    count = len(skill.games)
    return html(
        '<div class="finding working" data-testid="progress-working"><label>{label}'
        ' <progress max="{count}" value="{done}"></progress></label>{again}</div>',
        label=label,
        count=count,
        done=count - waiting,
        again=button("reload", t("Try again"), "try-again", "small")
        if skill.has_failed
        else NOTHING,
    )


@remember(1)
def _chart(t: Translator, mode: Mode, costs: GameCosts, count: int) -> Html:
    """The newest of the `count` games are priced first, so the chart fills from the right."""
    halves = trend(costs)
    if len(costs) < count:
        means = []
    elif halves:
        means = [(halves.games, halves.earlier), (halves.games, halves.later)]
    else:
        means = [(count, mean_cost(costs))]
    points = [in_points(mode, mean_cost((game,))) for game in costs]
    spans = [(games, in_points(mode, mean)) for games, mean in means]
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


def _habits_card(t: Translator, skill: Skill) -> Html:
    mistakes = mistakes_in(skill.games, skill.known)
    groups = by_habit(mistakes)
    items = [_habit(t, skill, i, some) for i, some in enumerate(groups[:_HABITS_SHOWN])]
    listed = html('<ol role="list">{items}</ol>', items=items)
    none = muted(
        t("No habit stands behind your mistakes.")
        if mistakes
        else t("Nothing so far. Only the guesses that you made without help are counted.")
    )
    return card("mistakes", t("What to work on"), listed if items else none)


def _habit(t: Translator, skill: Skill, place: int, mistakes: list[Mistake]) -> Html:
    mode, habit = skill.games[0].game.mode, habit_named(mistakes[0].habit)
    about, buttons = html(' aria-describedby="mistake-{place}"', place=place), []
    said, again = toll(t, mode, mistakes), next_to_retry(mistakes, skill.known)
    if again:
        action, style = (
            f"play retry:{again.turn}:{again.game.id}",
            "small" if place else "small primary",
        )
        buttons.append(button(action, t("Retry one"), f"retry-mistake-{place}", style, about))
    missed = [one.technique for one in mistakes if one.technique in DEPTH_OF]
    if missed:
        technique = max([(missed.count(name), name) for name in missed])[1]
        name = technique_name(t, technique, mode.as_digits)
        said += ". " + t("The clue missed most: “{name}”.", name=name)
        label = t("Solve a puzzle on it")
        buttons.append(
            button("play puzzle:" + technique, label, f"practise-{place}", "small", about)
        )
    return html(
        '<li data-testid="mistake" data-kind="{habit}" data-value="{count}"><div>'
        '<h4 id="mistake-{place}">{name}</h4><p>{advice}{lesson}</p>'
        '<p class="muted">{toll}</p></div>'
        '<div class="buttons">{buttons}</div></li>',
        habit=habit.name,
        count=len(mistakes),
        place=place,
        name=habit.title(t),
        advice=habit.advice(t),
        lesson=lesson_link(habit.name, t("Lesson")),
        toll=said,
        buttons=buttons if again else buttons + tags([t("Put right")], "good"),
    )


def toll(t: Translator, mode: Mode, made: list[Mistake]) -> str:
    count = len(made)
    points = phrases.points(t, in_points(mode, sum(one.cost for one in made)))
    return t.plural("{n} guess, {points} lost", "{n} guesses, {points} lost", count, points=points)
