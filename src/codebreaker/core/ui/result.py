"""The card that takes the controls' place when a game of any kind is over."""

from collections.abc import Sequence

from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import Advice, State
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, playable_mode
from codebreaker.core.game.summary import Summary
from codebreaker.core.html import NOTHING, Html, html, region
from codebreaker.core.rules.codesets import remaining
from codebreaker.core.rules.modes import CLASSIC, EXPERT_SCORE, PRO_SCORE
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import (
    FIRST_LESSON,
    button,
    figures,
    icon,
    lesson_link,
    notice,
    small_code,
    stressed,
    tags,
)
from codebreaker.core.words import phrases


def frame(state: State, parts: list[Html]) -> Html:
    """With any notice, and any text that has been shared. A solution stands in for its parts."""
    parts = [state.active.help.draw(state)] if state.active.help else parts
    section = html(
        '<section id="result" class="result" aria-labelledby="outcome">{parts}{notice}{shared}'
        "</section>",
        parts=parts,
        notice=notice(state.notice),
        shared=shared_text(state.active.shared),
    )
    return region("result", section)


def shared_text(text: str) -> Html:
    return (
        html('<pre data-testid="share-text" data-reveal>{text}</pre>', text=text)
        if text
        else NOTHING
    )


def solution_button(t: Translator) -> Html:
    return button("hint.solve", t("Solution"), "show-solution")


def result_card(
    state: State,
    buttons: list[Html],
    ways_on: list[Html],
    own_figures: Sequence[tuple[str, str]] = (),
    verdict: Html = NOTHING,
) -> Html:
    """After a loss the review leads. A `verdict` on two players stands in for the standing."""
    t, game, grade = state.t, state.game, state.active.advice or Advice()
    effort = [phrases.guess_count(t, len(game.guesses)), duration(game.seconds)]
    label, style = [icon("review"), t("Review")], "" if game.won else "primary"
    buttons = [button("screen review=" + game.id, label, "open-review", style)] + buttons
    if not game.won and game.remaining == 1:
        buttons.append(solution_button(t))
    accuracy = html('<div class="graded">{accuracy}</div>', accuracy=grade.headline(state))
    parts = [
        verdict,
        html(
            '<div class="headline"><div><h2 id="outcome" tabindex="-1" data-home>{outcome}</h2>'
            '<p class="muted">{title}</p></div>{score}{accuracy}</div>',
            outcome=phrases.outcome(t, game),
            title="" if verdict.markup else " · ".join(effort + phrases.game_tags(t, game)),
            score=_score(t, game),
            accuracy=accuracy if game.has_accuracy else NOTHING,
        ),
        NOTHING if verdict.markup else _standing(state) if game.won else _consolation(state),
        figures("figures", own_figures) if own_figures else NOTHING,
        html('<div class="buttons">{buttons}</div>', buttons=buttons + ways_on),
        # Last, so that no button comes up where Check was.
        html('<div class="lesson">{said}</div>', said=grade.draw(state)),
    ]
    return frame(state, parts)


def share_button(t: Translator, leads: bool = False) -> Html:
    return button("friends.share", [icon("share"), t("Share")], "share", "primary" * leads)


def easier_button(state: State) -> Html:
    t, game = state.t, state.game
    easier = playable_mode("3x4") if game.mode.board.size <= CLASSIC.board.size else CLASSIC
    if easier == game.mode or game.won or game.remaining == 1:
        return NOTHING
    return button(
        "again " + easier.key, t("Try {mode}", mode=phrases.mode_name(t, easier)), "easier"
    )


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
    if is_personal_best(game, state.summary):
        honours += tags([t("New personal best")], "moment")
    streak = state.summary.streak_of(game)
    if streak > 1:
        honours += tags([t.plural("{n} day in a row", "{n} days in a row", streak)], "moment")
    said = " · ".join(standing(t, game, state.summary))
    if not (honours or said):
        return NOTHING
    return html('<p class="standing">{honours}<span>{said}</span></p>', honours=honours, said=said)


def _consolation(state: State) -> Html:
    """The secret again, since a long game's top row may have scrolled out of sight."""
    t, game = state.t, state.game
    losses = sum([one.losses for one in state.summary.modes.values()])
    is_first = kind_of(state.game).is_recorded and losses + (not game.recorded) == 1
    return html(
        '<p class="small-row">{label} {secret}</p><p class="muted">{words}{offer}</p>',
        label=phrases.secret_was(t, game),
        secret=small_code(t, game.mode, game.secret),
        words=consolation(t, game),
        offer=lesson_link(FIRST_LESSON, t("Learn a method")) if is_first else NOTHING,
    )


def is_personal_best(game: Game, summary: Summary) -> bool:
    best = summary.best_of(game)
    return best is not None and best[2] == game.id


def standing(t: Translator, game: Game, summary: Summary) -> list[str]:
    """For a win without help: how far off the next rank is, and the score to beat."""
    if game.assisted:
        return []
    said, score, best = [], game.score, summary.best_of(game)
    if game.mode.has_ranks and score < PRO_SCORE:
        rank, needed = ("expert", EXPERT_SCORE) if score < EXPERT_SCORE else ("pro", PRO_SCORE)
        said.append(t("{gap} short of {rank}", gap=needed - score, rank=phrases.rank_name(t, rank)))
    if best and game.slot.kind == FREE_PLAY and best[0] > score:
        said.append(t("Your best is {score}", score=t.number(best[0])))
    return said


def consolation(t: Translator, game: Game) -> str:
    left = game.remaining
    if left > 1:
        return t.plural(
            "{n} code still fitted your rows.", "{n} codes still fitted your rows.", left
        )
    if not game.guesses_left and remaining(game.mode.board, game.rows[:-1]) > 1:
        return t("Only your last pegs settled the code.")
    return t("Your rows had already settled it.")
