"""A finished challenge beside the friend's game, and who won."""

from codebreaker.core.app.state import State
from codebreaker.core.features.friends.links import Result, result_of, winner
from codebreaker.core.html import Html, html
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui import lines
from codebreaker.core.words import phrases


def side_by_side(state: State, friend: Result) -> Html:
    t, game = state.t, state.game
    return html(
        '<div class="versus" tabindex="0">{you}{friend}{rows}{friend_rows}</div>',
        you=_heading(t, t("You"), result_of(game)),
        friend=_heading(t, t("Your friend"), friend),
        rows=lines.of_game(state),
        friend_rows=friend_rows(t, game.mode, game.secret, friend),
    )


def _heading(t: Translator, name: str, result: Result) -> Html:
    return html('<p class="player"><b>{name}</b> {effort}</p>', name=name, effort=effort(t, result))


def effort(t: Translator, result: Result) -> str:
    told = [phrases.guess_count(t, result.count) if result.won else t("Not broken")]
    return " · ".join(told + [duration(result.seconds)] + [t("Assisted")] * result.assisted)


def friend_rows(t: Translator, mode: Mode, secret: str, friend: Result) -> Html:
    if not friend.guesses:
        return html('<p class="muted">{text}</p>', text=t("Their link did not bring their rows."))
    rows = [
        lines.checked(t, mode, number, (guess, feedback(secret, guess)), "", test_id="friend-row")
        for number, guess in enumerate(friend.guesses, 1)
    ]
    return html(
        '<ol class="lines" role="list" tabindex="0" aria-label="{label}">{rows}</ol>',
        label=t("Your friend’s guesses"),
        rows=rows,
    )


def verdict(t: Translator, ours: Result, theirs: Result) -> Html:
    who, reason = winner(ours, theirs)
    names = {"you": t("You win"), "friend": t("Your friend wins"), "tie": t("A tie")}
    reasons = {
        "broken": t("Nobody broke it") if who == "tie" else t("Only one of you broke it"),
        "help": t("Without help"),
        "guesses": t("Fewer guesses"),
        "time": t("Equal guesses, equal time") if who == "tie" else t("Equal guesses, less time"),
    }
    return html(
        '<p class="winner" data-testid="winner" data-value="{who}">'
        "<b>{name}</b> <span>{reason}</span></p>",
        who=who,
        name=names[who],
        reason=reasons[reason],
    )
