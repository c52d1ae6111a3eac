"""The card that takes the controls' place when a game of any kind is over."""

from codebreaker.core.app.state import State
from codebreaker.core.game.game import Game
from codebreaker.core.game.summary import Summary
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.modes import DODGER, EXPERT_SCORE, PRO_SCORE
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import button, button_row, icon, notice, small_code, stressed, tags
from codebreaker.core.words import phrases


def result_frame(
    state: State, title: str, parts: list[Html], buttons: list[Html], main: Html, rank: str = ""
) -> Html:
    """With any notice, and any text that has been shared."""
    section = html(
        '<section id="result" class="result" data-testid="result"{rank} aria-labelledby="outcome">'
        '<h2 id="outcome" tabindex="-1" data-home>{title}</h2>{parts}{buttons}{main}{notice}'
        "{shared}</section>",
        rank=html(' data-rank="{rank}"', rank=rank) if rank else NOTHING,
        title=title,
        parts=parts,
        buttons=button_row(buttons) if buttons else NOTHING,
        main=main,
        notice=notice(state.notice),
        shared=shared_text(state.active.shared),
    )
    return region("result", section)


def main_button(action: str, label: object, name: str = "next") -> Html:
    return button(action, label, name, "primary main")


def shared_text(text: str) -> Html:
    if not text:
        return NOTHING
    return html('<pre data-testid="share-text" tabindex="0" data-reveal>{text}</pre>', text=text)


def solution_button(t: Translator, style: str = "") -> Html:
    return button("hint.solve", t("Solution"), "show-solution", style)


def share_button(t: Translator, identity: str = "") -> Html:
    return button(("friends.share " + identity).strip(), [icon("share"), t("Share")], "share")


def result_card(state: State, second: Html, main: Html, verdict: Html = NOTHING) -> Html:
    """`second` stands beside Review. A `verdict` on two players stands in for the coach's words."""
    t, game, grade = state.t, state.game, state.active.advice
    sentence = html('<div class="sentence">{said}</div>', said=grade.draw(state) if grade else "")
    parts = [_score(t, game), _could_have_been(t, game)]
    parts += [verdict] if verdict.markup else [_standing(state), sentence]
    review = button("screen review=" + game.id, [icon("review"), t("Review")], "open-review")
    buttons = [review, second] + [solution_button(t)] * (not game.won and game.remaining == 1)
    return result_frame(state, phrases.outcome(t, game), parts, buttons, main, game.rank or "")


def _score(t: Translator, game: Game) -> Html:
    """The dodging code has one measure, which is not points."""
    score = game.score
    said = t("{points} in {time}", points=phrases.points(t, score), time=duration(game.seconds))
    return html(
        '<p class="score" data-testid="score" data-value="{score}"{hidden}><span>{said}</span>'
        " {tags}</p>",
        score=score,
        hidden=when(not game.won or game.mode == DODGER, "hidden"),
        said=stressed(said, t.number(score)),
        tags=tags([phrases.rank_name(t, game.rank)] if game.rank else [], "rank"),
    )


def _could_have_been(t: Translator, game: Game) -> Html:
    """The cover shows the secret, but a code that dodges may be any of several."""
    if game.mode != DODGER or game.remaining == 1:
        return NOTHING
    return html(
        '<p class="small-row">{label} {secret}</p>',
        label=phrases.secret_was(t, game),
        secret=small_code(t, game.mode, game.secret),
    )


def _standing(state: State) -> Html:
    t, game = state.t, state.game
    said = phrases.game_tags(t, game) + (standing(t, game, state.summary) if game.won else [])
    if not (said or game.won):
        return NOTHING
    return html('<p class="standing muted">{said}</p>', said=" · ".join(said))


def is_personal_best(game: Game, summary: Summary) -> bool:
    best = summary.best_of(game)
    return best is not None and best[2] == game.id


def standing(t: Translator, game: Game, summary: Summary) -> list[str]:
    """For a win: a best score or else how far off the next rank is, and the streak."""
    said, score, streak = [], game.score, summary.streak_of(game)
    if is_personal_best(game, summary):
        said.append(t("New personal best"))
    elif game.mode.has_ranks and score < PRO_SCORE and not game.assisted:
        rank, needed = ("expert", EXPERT_SCORE) if score < EXPERT_SCORE else ("pro", PRO_SCORE)
        said.append(t("{gap} short of {rank}", gap=needed - score, rank=phrases.rank_name(t, rank)))
    return said + [phrases.streak(t, streak)] * (streak > 1)
