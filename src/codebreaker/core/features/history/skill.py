"""Whether the player is getting better, luck apart, and the one habit to work on."""

from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.habits import habit_named
from codebreaker.core.coach.mistakes import (
    FEWEST_FOR_TREND,
    by_habit,
    mistakes_in,
    next_to_retry,
    trend,
)
from codebreaker.core.compat import remember, rounded
from codebreaker.core.features.history.state import Skill
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, button_row, card, lesson_link


@remember(1)
def skill_cards(t: Translator, skill: Skill) -> list[Html]:
    if skill.games and (skill.unpriced or not skill.perfect_mean):
        return [card("trend", t("Accuracy"), _working(t, skill))]
    return [card("trend", t("Accuracy"), _trend(t, skill.accuracies)), _habit_card(t, skill)]


def _working(t: Translator, skill: Skill) -> Html:
    return html(
        '<div class="working" data-testid="progress-working"><label>{label}'
        ' <progress max="{count}" value="{done}"></progress></label>{again}</div>',
        label=t("Going through your games…"),
        count=len(skill.games),
        done=len(skill.games) - len(skill.unpriced),
        again=button("reload", t("Try again"), "try-again", "small") if skill.has_failed else "",
    )


def finding(t: Translator, accuracies: list[int]) -> tuple[str, str]:
    """The figures, and what they say."""
    halves = trend(accuracies)
    if not halves:
        wanted = FEWEST_FOR_TREND - len(accuracies)
        more = t.plural(
            "{n} more game will show a trend.", "{n} more games will show a trend.", wanted
        )
        return f"{rounded(sum(accuracies), len(accuracies))}%", more
    figures = f"{halves.earlier}% → {halves.later}%"
    if not halves.is_clear:
        return figures, t("Too little change to be sure.")
    if halves.later > halves.earlier:
        return figures, t("You are getting better.")
    return figures, t("Your guesses have been weaker lately.")


def _trend(t: Translator, accuracies: list[int]) -> list[Html]:
    if not accuracies:
        text = t("Finish a game without help, and see here how well you choose, luck apart.")
        return [html('<p class="muted" data-testid="progress-empty">{text}</p>', text=text)]
    figures, words = finding(t, accuracies)
    said = html(
        '<p data-testid="progress-trend"><b>{figures}</b> <span class="muted">{words}</span></p>',
        figures=figures,
        words=words,
    )
    return [_chart(t, accuracies), said]


def _chart(t: Translator, values: list[int]) -> Html:
    """The line is stretched to the card's width. One game makes no line."""
    low, high, listed = min(values), max(values), [str(value) for value in values]
    heights = [2 + 96 * (high - value) // max(high - low, 1) for value in values]
    return html(
        '<svg class="chart" data-testid="progress-chart" data-values="{values}" role="img"'
        ' aria-label="{label}" viewBox="0 0 {width} 100" preserveAspectRatio="none"{hidden}>'
        '<polyline points="{points}"/></svg>',
        values=",".join(listed),
        label=t("Oldest first: {scores}", scores=", ".join(listed)),
        width=max(len(values) - 1, 1),
        hidden=when(len(values) < 2, "hidden"),
        points=" ".join([f"{x},{y if high > low else 50}" for x, y in enumerate(heights)]),
    )


def _habit_card(t: Translator, skill: Skill) -> Html:
    groups = by_habit(mistakes_in(skill.games, skill.known))
    if not groups:
        return NOTHING
    mistakes, habit = groups[0], habit_named(groups[0][0].habit)
    again, buttons = next_to_retry(mistakes, skill.known), []
    if again:
        action = f"play retry:{again.turn}:{again.game.id}"
        buttons.append(button(action, t("Retry one"), "retry-mistake-0"))
    missed = [one.technique for one in mistakes if one.technique in DEPTH_OF]
    if missed:
        technique = max([(missed.count(name), name) for name in missed])[1]
        buttons.append(button("play puzzle:" + technique, t("Puzzle"), "practise-0"))
    content = html(
        '<div data-testid="mistake" data-kind="{habit}" data-value="{count}">'
        "<p><b>{advice}</b> {often}</p>{buttons}</div>",
        habit=habit.name,
        count=len(mistakes),
        advice=habit.advice(t),
        often=t.plural(
            "{n} of your recent guesses went against this.",
            "{n} of your recent guesses went against this.",
            len(mistakes),
        ),
        buttons=button_row(buttons + [lesson_link(habit.name, t("Lesson"), "button")]),
    )
    return card("habit", t("To work on"), content)
