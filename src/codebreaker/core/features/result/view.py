"""The end of a game: the score, where it leaves the player, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.result import words
from codebreaker.core.translator import duration
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, figures, icon, small_code, stressed, tags
from codebreaker.core.ui.result import frame
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def result(state: State) -> Html:
    t, game = state.t, state.game
    parts = [
        html(
            '<div class="headline"><div><h2 id="outcome" tabindex="-1" data-home>{outcome}</h2>'
            '<p class="muted">{title}</p></div>{score}</div>',
            outcome=phrases.outcome(t, game),
            title=" · ".join([phrases.game_title(t, game)] + phrases.game_marks(t, game)),
            score=_score(t, game),
        ),
        _standing(state) if game.won else _consolation(t, game),
        _breakdown(t, game) if game.won else NOTHING,
        _duel(t, game) if game.note else NOTHING,
        _habit(state) if game.day and not game.late else NOTHING,
        html('<div class="buttons">{buttons}</div>', buttons=_buttons(state)),
    ]
    return frame(state, parts)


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
    rank = game.mode.rank(game.score)
    honours = tags([phrases.rank_name(t, rank)], "rank") if rank else []
    if words.is_personal_best(game, state.summary):
        honours += tags([t("New personal best")], "good")
    said = " · ".join(words.standing(t, game, state.summary))
    if not (honours or said):
        return NOTHING
    return html('<p class="standing">{honours}<span>{said}</span></p>', honours=honours, said=said)


def _breakdown(t: Translator, game: Game) -> Html:
    mode, used = game.mode, len(game.guesses)
    parts = [
        (
            t("Guess {used} of {allowed}", used=used, allowed=mode.guesses),
            t.number(mode.guess_points(used)),
        ),
        (
            t("Time, {time}", time=duration(game.seconds)),
            "+" + t.number(mode.time_bonus(game.seconds)),
        ),
    ]
    if mode.multiplier != 1:
        parts.append((phrases.mode_name(t, mode), "×" + str(mode.multiplier)))
    return figures("figures breakdown", parts)


def _consolation(t: Translator, game: Game) -> Html:
    """The secret again, since a long game's top row may have scrolled out of sight."""
    return html(
        '<p class="small-row">{label} {secret}</p><p class="muted">{words}</p>',
        label=t("The secret was"),
        secret=small_code(t, game.mode, game.secret),
        words=words.consolation(t, game),
    )


def _duel(t: Translator, game: Game) -> Html:
    outcome, guesses, seconds = game.note.split(" ")
    ours = words.effort(t, game.won, len(game.guesses), game.seconds)
    theirs = words.effort(t, outcome == "won", int(guesses), int(seconds))
    return figures("figures duel", [(t("You"), ours), (t("Your friend"), theirs)])


def _habit(state: State) -> Html:
    t = state.t
    streak = state.summary.streaks(state.today)[0]
    parts = [(t("Daily streak"), t.plural("{n} day", "{n} days", streak))]
    if not state.has_new_daily:
        parts.append((t("Next code in"), duration(state.to_midnight)))
    return figures("figures habit", parts)


def _buttons(state: State) -> list[Html]:
    """After a loss the review leads; after a win the next game does, or else sharing."""
    t, game = state.t, state.game
    onward = "primary wide" if game.won else "wide"
    review = button(
        "screen review=" + game.id,
        [icon("review"), t("Review")],
        "open-review",
        "" if game.won else "primary",
    )
    is_last = game.day and not state.has_new_daily
    share = button(
        "share.result",
        [icon("share"), t("Share")],
        "share",
        "primary" if is_last and game.won else "",
    )
    if state.has_new_daily:
        first = button("new", t("Play today’s code"), "new-game", onward)
    elif game.day:
        first = button(
            "screen calendar", [icon("calendar"), t("Past dailies")], "past-dailies", "wide"
        )
    elif game.kind.has_best_scores:
        first = button("new", t("New code"), "new-game", onward)
    else:
        label = t("Back to {mode}", mode=phrases.mode_name(t, game.mode))
        again = button("again replay:" + game.slot.name, t("Play again"), "replay")
        return [review, share, again, button("new", label, "new-game", onward)]
    return [review, share, first]
