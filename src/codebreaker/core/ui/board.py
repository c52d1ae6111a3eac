"""The board: the covered secret, the rows, and the coach's words under them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.loading import RESULT, is_loaded
from codebreaker.core.compat import remember
from codebreaker.core.game.daily import has_run_out
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.slots import HOME_SLOT
from codebreaker.core.rules.modes import MODES
from codebreaker.core.ui import lines
from codebreaker.core.ui.coach import coach
from codebreaker.core.ui.html import NOTHING, html, region, when
from codebreaker.core.ui.notices import notice
from codebreaker.core.ui.pieces import FIRST_LESSON, button, icon, lesson_link
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def board(state: State) -> Html:
    t, game = state.t, state.game
    parts = [lid(state), _pause_screen(t) if game.paused else _rows(state)]
    if not (game.guesses or game.paused):
        is_way_in = game.slot == HOME_SLOT or game.slot.kind == "challenge"
        is_newcomer = is_way_in and not state.summary.played
        offer = (
            lesson_link(FIRST_LESSON, t("New here? Learn in 90 seconds"))
            if is_newcomer
            else NOTHING
        )
        parts.append(intro(kind_of(game).greeting(t, game), phrases.goal(t, game.mode), offer))
    return frame(state, game.mode.name, parts + [coach(state, _run_out(state))])


def _run_out(state: State) -> Html:
    t, game = state.t, state.game
    if not has_run_out(game, state.moment):
        return NOTHING
    today = button("play daily:" + state.today, t("Play today’s code"), "new-day", "small")
    parts = [notice(phrases.has_run_out(t, game)), today if state.has_new_daily else NOTHING]
    return html("{parts}", parts=parts)


def _rows(state: State) -> Html:
    friend = state.game.finished and state.kind.friend(state.game)
    if not (friend and is_loaded(state, RESULT)):
        return lines.of_game(state)
    from codebreaker.core.ui.versus import side_by_side

    return side_by_side(state, friend)


def frame(state: State, mode_name: str, parts: list[Html]) -> Html:
    game = state.game
    section = html(
        '<section id="board" class="board rows-{rows}" data-testid="board" data-mode="{mode}"'
        ' data-board="{board}" data-status="{status}" data-crossed="{crossed}"'
        ' aria-label="{label}" tabindex="-1"{home}>{parts}</section>',
        rows=game.mode.guesses,
        mode=mode_name,
        board=game.mode.board.name,
        status=game.status,
        crossed="" if game.finished else game.notes.absent,
        label=state.t("Board"),
        home=when(not game.finished, "data-home"),
        parts=parts,
    )
    return region("board", section)


@remember(2)
def intro(heading: str, words: str, offer: Html = NOTHING) -> Html:
    return html(
        '<p class="intro"><b>{heading}</b> <span>{words}</span>{offer}</p>',
        heading=heading,
        words=words,
        offer=offer,
    )


def lid(state: State, caption: str = "") -> Html:
    """A caption over the slots says what game this is, where the menus do not."""
    t, game = state.t, state.game
    is_plain = game.mode in MODES and not state.kind.label(t, game)
    caption = caption or ("" if is_plain else phrases.game_title(t, game))
    return _lid(t, game.mode, bool(game.secret), game.secret if game.finished else "", caption)


def open_lid(t: Translator, mode: Mode, secret: str) -> Html:
    return _lid(t, mode, True, secret, "")


@remember(2)
def _lid(t: Translator, mode: Mode, has_secret: bool, secret: str, caption: str) -> Html:
    label, code = t("The secret is covered."), NOTHING
    if secret:
        label = t("The secret: {code}.", code=phrases.spoken_code(t, mode, secret))
        code = html(' data-code="{code}"', code=secret)
    covered = [html('<span class="covered"></span>')] * mode.board.cells
    element = html(
        '<div id="lid" class="lid">{caption}<div class="line"{hidden}>'
        '<span class="number">{lock}</span><div class="code" data-testid="secret"{code}'
        ' role="img" aria-label="{label}">{cells}</div></div></div>',
        caption=html('<p class="caption">{text}</p>', text=caption) if caption else NOTHING,
        hidden=when(not has_secret, "hidden"),
        lock=icon("unlocked" if secret else "locked"),
        code=code,
        label=label,
        cells=[lines.holder(digit, mode.as_digits) for digit in secret] or covered,
    )
    return region("lid", element)


def _pause_screen(t: Translator) -> Html:
    return html(
        '<div class="pause-screen"><h2>{title}</h2><p>{text}</p>{resume}</div>',
        title=t("Paused"),
        text=t("The clock is stopped, and the rows are hidden."),
        resume=button("resume", [icon("play"), t("Resume")], "resume", "primary"),
    )
