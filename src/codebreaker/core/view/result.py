"""The end of a game: the score and how it came about, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import CHALLENGE, PAST
from codebreaker.core.view import notices
from codebreaker.core.view.html import NOTHING, html
from codebreaker.core.view.pieces import button, figures, icon, small_code, stressed, tags
from codebreaker.core.wording import phrases
from codebreaker.core.wording.translator import duration

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.game.game import Game
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def result(state: State) -> Html:
    t, game = state.t, state.game
    return html(
        '<section id="result" class="result" aria-labelledby="outcome" data-reveal="{reveal}">'
        '<div class="headline"><div><h2 id="outcome" tabindex="-1" data-home>{outcome}</h2>'
        '<p class="tags">{honours}{marks}</p></div>'
        '<p class="score" data-testid="score" data-value="{score}">{points}</p></div>'
        '{details}{daily}<div class="buttons">{next}{review}{share}</div>'
        "{notice}{shared}</section>",
        reveal="shared" if state.shared else "result",
        outcome=phrases.outcome(t, game),
        honours=_honours(state),
        marks=tags(phrases.game_marks(t, game)),
        score=game.score,
        points=stressed(phrases.points(t, game.score), t.number(game.score)),
        details=_breakdown(t, game) if game.won else _consolation(t, game),
        daily=_daily(state) if game.is_daily_go else NOTHING,
        next=_next_game(state),
        review=button("review", [icon("review"), t("Review")], "open-review"),
        share=button("share", [icon("share"), t("Share")], "share"),
        notice=notices.notice(state),
        shared=html('<pre data-testid="share-text">{text}</pre>', text=state.shared)
        if state.shared
        else NOTHING,
    )


def _honours(state: State) -> list[Html]:
    t, game = state.t, state.game
    rank = game.mode.rank(game.score)
    honours = [{"expert": t("Expert"), "pro": t("Pro")}[rank]] if rank else []
    if state.summary.is_personal_best(game):
        honours.append(t("New personal best"))
    return [html('<span class="tag good">{text}</span> ', text=text) for text in honours]


def _breakdown(t: Translator, game: Game) -> Html:
    mode, used = game.mode, len(game.guesses)
    parts = [
        (
            t("Won on guess {used} of {allowed}", used=used, allowed=mode.guesses),
            t.number(mode.guess_points(used)),
        ),
        (
            t("Time bonus ({time})", time=duration(game.seconds)),
            "+" + t.number(mode.time_bonus(game.seconds)),
        ),
    ]
    if mode.multiplier != 1:
        parts.append((t("Multiplier"), "×" + str(mode.multiplier)))
    return figures("breakdown", parts)


def _consolation(t: Translator, game: Game) -> Html:
    """The secret again, since a long game's top row may have scrolled out of sight."""
    return html(
        '<p class="small-row muted">{label} {secret}</p>',
        label=t("The secret was"),
        secret=small_code(t, game.secret),
    )


def _daily(state: State) -> Html:
    t = state.t
    streak = state.summary.streaks(state.today)[0]
    parts = [(t("Daily streak"), t.plural("{n} day", "{n} days", streak))]
    if not state.has_new_daily:
        parts.append((t("Next code in"), duration(state.to_midnight)))
    return figures("figures", parts)


def _next_game(state: State) -> Html:
    t, game = state.t, state.game
    if state.has_new_daily:
        return button("new", t("Play today’s code"), "new-game", "primary wide")
    if game.is_daily_go or game.kind == PAST:
        return button("panel more", [icon("more"), t("Past dailies")], "past-dailies", "wide")
    if game.kind == CHALLENGE:
        label = t("Back to {mode}", mode=phrases.mode_name(t, game.mode))
        return button("new", label, "new-game", "primary wide")
    return button("new", t("New code"), "new-game", "primary wide")
