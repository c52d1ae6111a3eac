"""The board: the covered secret, the rows, and the coach's words under them."""

from codebreaker.core.app import row
from codebreaker.core.app.feature import allows_help, kind_of
from codebreaker.core.app.state import State
from codebreaker.core.compat import remember
from codebreaker.core.game.days import has_run_out
from codebreaker.core.game.slots import FREE_PLAY, HOME_SLOT
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.board import Feedback
from codebreaker.core.rules.modes import MODES, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui import lines
from codebreaker.core.ui.notes_grid import notes_grid
from codebreaker.core.ui.pieces import FIRST_LESSON, button, icon, lesson_link, notice, peg
from codebreaker.core.words import pegs, phrases


def of_game(state: State, greeting: str, rows: Html) -> Html:
    t, game = state.t, state.game
    parts = [lid(state), _pause_screen(t) if game.paused else rows]
    if not (game.guesses or game.paused):
        is_way_in = game.slot == HOME_SLOT or game.slot.kind == "challenge"
        is_newcomer = is_way_in and not state.summary.played
        offer = (
            lesson_link(FIRST_LESSON, t("New here? Learn in 90 seconds"))
            if is_newcomer
            else NOTHING
        )
        parts.append(intro(greeting, phrases.goal(t, game.mode), offer))
    return frame(state, game.mode.name, parts + [coach(state, _run_out(state))])


def _run_out(state: State) -> Html:
    t, game = state.t, state.game
    if not has_run_out(game, state.moment):
        return NOTHING
    today = button("play daily:" + state.today, t("Play today’s code"), "new-day", "small")
    parts = [notice(phrases.has_run_out(t, game)), today if state.has_new_daily else NOTHING]
    return html("{parts}", parts=parts)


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
    is_plain = game.mode in MODES and game.slot.kind == FREE_PLAY
    caption = caption or ("" if is_plain else kind_of(game).title(t, game))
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


def coach(state: State, standing: Html = NOTHING) -> Html:
    """`standing` is said when nothing else is, in place of what a newcomer is told."""
    said = _said(state, standing) if state.is_on_board and not state.game.finished else []
    return aside(state, said)


def aside(state: State, said: list[Html]) -> Html:
    """Under the rows on a phone, and beside them where there is room."""
    speaking = when(any(one.markup for one in said), "speaking")
    strip = html('<div id="coach" class="coach{style}">{said}</div>', style=speaking, said=said)
    return html('<div class="aside">{parts}</div>', parts=[region("coach", strip), _notes(state)])


def _notes(state: State) -> Html:
    """A newcomer's first board has none, until they ask."""
    game = state.game
    is_wanted = game.guesses or state.summary.played or state.active.has_notes_in_hand
    has_rows = state.is_on_board and game.status == "playing" and not state.screen.question
    if not (is_wanted and has_rows and kind_of(state.game).has_notes):
        return NOTHING
    return notes_grid(state)


def _said(state: State, standing: Html) -> list[Html]:
    t, game, active, against = state.t, state.game, state.active, row.contradicted(state)
    said = [notice(state.notice)] if state.notice else []
    if game.paused:
        return said
    warning = phrases.row_warning(t, game) if state.takes_input else ""
    if warning and not said:
        said.append(notice(warning, "quiet"))
    if active.is_swapping:
        said.append(html("<p>{text}</p>", text=t("Choose two cells to swap.")))
    elif against is not None:
        said.append(html("<p>{text}</p>", text=phrases.row_check_verdict(t, against)))
    advice = active.help or active.advice
    if advice:
        said.append(advice.draw(state))
    if said or standing is not NOTHING:
        return said or [standing]
    if state.explains_pegs and game.id and not active.has_notes_in_hand:
        said = [legend(t, game.mode, game.rows[-1][1] if game.guesses else None)]
    is_early = len(game.guesses) == 1 or (said and not game.guesses)
    if (
        state.explains_pegs
        and is_early
        and allows_help(state)
        and game.slot.kind == FREE_PLAY
        and not game.assisted
    ):
        text = t("Asking for help keeps a game out of best scores.")
        said.append(html('<small data-testid="help-cost">{text}</small>', text=text))
    return said


@remember(4)
def legend(t: Translator, mode: Mode, latest: Feedback | None) -> Html:
    """The latest row's pegs in words, or before any row what each kind of peg means."""
    lines = (
        pegs.meanings(t, mode, latest) if latest else zip(("solid", "hollow"), pegs.legend(t, mode))
    )
    items = [
        html("<li>{peg}{text}</li>", peg=peg(kind) if kind else NOTHING, text=text)
        for kind, text in lines
    ]
    return html('<ul class="legend" role="list" data-testid="legend">{items}</ul>', items=items)


def table(the_board: Html, under_it: Html) -> Html:
    return html('<div id="table" class="table">{parts}</div>', parts=[the_board, under_it])
