"""The end of a game: the score, where it leaves the player, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.due_advice import GRADE
from codebreaker.core.app.feature import feature
from codebreaker.core.game.challenge import Challenge, is_reply, round_of
from codebreaker.core.game.kind import Ending
from codebreaker.core.game.results import result_of
from codebreaker.core.registry import has_feature
from codebreaker.core.rules.modes import CLASSIC, mode_for
from codebreaker.core.translator import duration
from codebreaker.core.ui import versus
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import (
    FIRST_LESSON,
    button,
    figures,
    icon,
    lesson_link,
    small_code,
    stressed,
    tags,
)
from codebreaker.core.ui.result import frame, solution_button
from codebreaker.core.words import phrases, results

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def result_card(state: State) -> Html:
    t, game = state.t, state.game
    ending = Ending(
        streak=state.streaks[0],
        to_midnight=state.to_midnight,
        has_new_daily=state.has_new_daily,
        mode_name=phrases.mode_name(t, game.mode),
    )
    own_figures = state.kind.result_figures(t, game, ending)
    friend = state.kind.friend(game)
    effort = [phrases.guess_count(t, len(game.guesses)), duration(game.seconds)]
    parts = [
        versus.verdict(t, result_of(game), friend) if friend else NOTHING,
        html(
            '<div class="headline"><div><h2 id="outcome" tabindex="-1" data-home>{outcome}</h2>'
            '<p class="muted">{title}</p></div>{score}{accuracy}</div>',
            outcome=phrases.outcome(t, game),
            title="" if friend else " · ".join(effort + phrases.game_tags(t, game)),
            score=_score(t, game),
            accuracy=_accuracy(state),
        ),
        NOTHING if friend else _standing(state) if game.won else _consolation(state),
        figures("figures", own_figures) if own_figures else NOTHING,
        html('<div class="buttons">{buttons}</div>', buttons=_buttons(state, ending)),
        _takeaway(state),  # last, so that no button comes up where Check was
    ]
    return frame(state, parts)


def _accuracy(state: State) -> Html:
    """Its place is kept from the start, as is the takeaway's."""
    game, advice = state.game, state.active.advice
    if not (has_feature(GRADE) and game.has_accuracy):
        return NOTHING
    draw = advice and advice.feature and feature(advice.feature).draw_headline
    return html('<div class="graded">{accuracy}</div>', accuracy=draw(state) if draw else NOTHING)


def _takeaway(state: State) -> Html:
    advice = state.active.advice
    draw = advice and advice.feature and feature(advice.feature).draw_advice
    said = draw(state) if draw else NOTHING
    return html('<div class="lesson">{said}</div>', said=said) if has_feature(GRADE) else NOTHING


def _score(t: Translator, game: Game) -> Html:
    """The stylesheet counts up through the steps."""
    score = game.score
    steps = [html(' data-step-{n}="{sum}"', n=n, sum=t.number(score * n // 6)) for n in range(1, 6)]
    return html(
        '<p class="score" data-testid="score" data-value="{score}"{steps}>{points}</p>',
        score=score,
        steps=steps,
        points=stressed(phrases.points(t, score), t.number(score)),
    )


def _standing(state: State) -> Html:
    t, game = state.t, state.game
    honours = tags([phrases.rank_name(t, game.rank)], "rank") if game.rank else []
    if results.is_personal_best(game, state.summary):
        honours += tags([t("New personal best")], "moment")
    streak = state.summary.streak_of(game)
    if streak > 1:
        honours += tags([t.plural("{n} day in a row", "{n} days in a row", streak)], "moment")
    said = " · ".join(results.standing(t, game, state.summary))
    if not (honours or said):
        return NOTHING
    return html('<p class="standing">{honours}<span>{said}</span></p>', honours=honours, said=said)


def _consolation(state: State) -> Html:
    """The secret again, since a long game's top row may have scrolled out of sight."""
    t, game = state.t, state.game
    losses = sum([one.losses for one in state.summary.modes.values()])
    is_first = state.kind.is_recorded and losses + (not state.active.recorded) == 1
    return html(
        '<p class="small-row">{label} {secret}</p><p class="muted">{words}{offer}</p>',
        label=phrases.secret_was(t, game),
        secret=small_code(t, game.mode, game.secret),
        words=results.consolation(t, game),
        offer=lesson_link(FIRST_LESSON, t("Learn a method")) if is_first else NOTHING,
    )


def _buttons(state: State, ending: Ending) -> list[Html]:
    """After a loss the review leads; after a win the next game does, or else sharing."""
    t, game, buttons = state.t, state.game, []
    ways_on = state.kind.result_buttons(t, game, ending)
    if has_feature("review"):
        label, style = [icon("review"), t("Review")], "" if game.won else "primary"
        buttons.append(button("screen review=" + game.id, label, "open-review", style))
    if has_feature("share") and state.kind.is_shared:
        buttons += _share_buttons(state, not any(one.is_next_game for one in ways_on))
    easier = mode_for("3x4") if game.mode.board.size <= CLASSIC.board.size else CLASSIC
    is_own = not isinstance(state.kind, Challenge)
    if easier and easier != game.mode and is_own and not game.won and game.remaining > 1:
        name = t("Try {mode}", mode=phrases.mode_name(t, easier))
        buttons.append(button("again " + easier.key, name, "easier"))
    if not game.won and game.remaining == 1:
        buttons.append(solution_button(t))
    for one in ways_on:
        style = "primary " * (one.is_next_game and game.won) + "wide" * one.is_wide
        buttons.append(button(one.action, one.label, one.test_id, style))
    return buttons


def _share_buttons(state: State, may_lead: bool) -> list[Html]:
    """In a round by link, whatever the friend is waiting for leads."""
    t, game, own = state.t, state.game, round_of(state.game)
    is_received = is_reply(game)
    is_answered = bool(state.active.shared) if is_received else bool(own.friends)
    style = "primary" * (may_lead and game.won)
    label = [icon("share"), t("Reply") if is_received else t("Share")]
    share = button("share.result", label, "share", "" if is_answered else style)
    again = button("share.next-round", t("Send one back"), "send-back", style * is_answered)
    return [share] + [again] * (is_received or is_answered)
