"""A finished challenge beside the friend's game, and who won."""

from codebreaker.core.app.state import State
from codebreaker.core.features.friends.links import Result, result_of, winner
from codebreaker.core.features.shared.grading import Grade
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui import lines
from codebreaker.core.words import phrases

_ROOMY_ROWS = 5


def side_by_side(state: State, friend: Result) -> Html:
    t, game, advice = state.t, state.game, state.active.advice
    accuracies = advice.accuracies if isinstance(advice, Grade) else (None, None)
    return html(
        '<div class="versus{long}" tabindex="0">{you}{friend}{rows}{friend_rows}</div>',
        long=when(max(len(game.guesses), len(friend.guesses)) > _ROOMY_ROWS, "long"),
        you=_heading(t, t("You"), result_of(game), accuracies[0]),
        friend=_heading(t, t("Your friend"), friend, accuracies[1]),
        rows=lines.of_game(state, len(game.guesses)),
        friend_rows=friend_rows(t, game.mode, game.secret, friend),
    )


def _heading(t: Translator, name: str, result: Result, accuracy: int | None) -> Html:
    graded = html(
        '<span data-testid="player-accuracy" data-value="{value}">{text}</span>',
        value=accuracy,
        text=t("Accuracy {value}%", value=accuracy),
    )
    return html(
        '<p class="player"><b>{name}</b> <span>{effort}</span> <small>{accuracy}</small></p>',
        name=name,
        effort=effort(t, result),
        accuracy=NOTHING if accuracy is None else graded,
    )


def effort(t: Translator, result: Result) -> str:
    told = [phrases.guess_count(t, result.count) if result.won else t("Not broken")]
    return " · ".join(told + [duration(result.seconds)] + [t("Assisted")] * result.assisted)


def friend_rows(t: Translator, mode: Mode, secret: str, friend: Result) -> Html:
    if not friend.guesses:
        return html('<p class="muted">{text}</p>', text=t("Their link did not bring their rows."))
    rows = []
    for number, guess in enumerate(friend.guesses, 1):
        answer = feedback(secret, guess)
        rows.append(
            html(
                '<li class="line checked {style}" data-testid="friend-row" data-code="{guess}"'
                ' data-solid="{solid}" data-hollow="{hollow}">{content}</li>',
                style="winning" * (guess == secret),
                guess=guess,
                solid=answer[0],
                hollow=answer[1],
                content=lines.row_content(t, mode, number, (guess, answer)),
            )
        )
    return html(
        '<ol class="lines" role="list" aria-label="{label}">{rows}</ol>',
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
