"""The one screen of every kind of game: the bar, the board, the dock and the controls."""

from codebreaker.core.app import row
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import GIVE_UP, State
from codebreaker.core.compat import Value, remember
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.modes import MODES, Mode
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.controls import is_first_sight
from codebreaker.core.ui.notes_grid import notes_grid
from codebreaker.core.ui.page import bar, whole_page
from codebreaker.core.ui.pieces import button, icon, notice, pressed, question
from codebreaker.core.words import phrases


class Scene(Value):
    """What a kind puts on the screen. It leaves out what it has no use for."""

    name: str = ""  # the board's `data-mode`, if that is not its mode's
    title: object = ""  # in the bar, in place of the three modes
    buttons: object = NOTHING  # at the bar's end
    lid: Html = NOTHING
    rows: Html = NOTHING
    words: Html = NOTHING  # under the rows, unless a hint is open
    standing: Html = NOTHING  # there too, while nothing else is said and the dock is closed
    shows_notes: bool = False  # whether or not the player has opened them
    counter: Html = NOTHING
    controls: Html = NOTHING  # or the result
    leaving: str = ""  # the label of the pause sheet's way out
    giving_up: str = ""  # the question that it asks
    in_pause: Html = NOTHING  # one more button there
    card: Html = NOTHING  # in place of all but the bar


def draw(state: State, scene: Scene) -> Html:
    t, game = state.t, state.game
    middle = html("<h2>{title}</h2>", title=scene.title) if scene.title else _modes(t, game.mode)
    is_carded = scene.card is not NOTHING
    parts = [scene.card] if is_carded else _parts(state, scene)
    element = html(
        '<div id="game" class="{layout} cells-{cells}{over}{docked}" data-testid="screen"'
        ' data-name="board">{parts}</div>',
        layout="carded" if is_carded else "game",
        cells=game.mode.board.cells,
        over=when(game.finished, "over" if state.active.ended_at is None else "over climax"),
        docked=when(state.is_docked or scene.shows_notes, "docked"),
        parts=parts,
    )
    top = bar(t, middle, [scene.buttons, NOTHING if is_carded else _clock(state)])
    return whole_page(state, top, region("game", element))


def _parts(state: State, scene: Scene) -> list[Html]:
    game = state.game
    is_covered = (game.paused and kind_of(game).can_pause(game)) or state.screen.question is GIVE_UP
    aside = html(
        '<div id="aside" class="aside">{strip}{dock}</div>',
        strip=notice(state.notice) if is_covered else _strip(state, scene),
        dock=NOTHING if is_covered else _dock(state, scene),
    )
    # A solution takes the result's place.
    lower = NOTHING if game.finished and state.active.help else scene.controls
    rows = _pause_sheet(state, scene) if is_covered else scene.rows
    return [_board(state, scene, rows), region("aside", aside), scene.counter, lower]


@remember(4)
def _modes(t: Translator, chosen: Mode) -> Html:
    buttons = [
        button(
            "mode " + mode.key,
            phrases.mode_name(t, mode),
            "mode-" + mode.key,
            "",
            pressed(mode == chosen),
        )
        for mode in MODES
    ]
    return html(
        '<nav class="choices" aria-label="{name}">{all}</nav>', name=t("Modes"), all=buttons
    )


def _clock(state: State) -> Html:
    game, kind = state.game, kind_of(state.game)
    if not kind.can_pause(game):
        return NOTHING
    is_hidden = bool(game.finished) or is_first_sight(state)
    seconds = game.seconds if kind.has_clock(game) else None
    return _pause_button(state.t, seconds, state.settings.clock, game.paused, is_hidden)


@remember(2)
def _pause_button(
    t: Translator, seconds: int | None, shows_time: bool, is_paused: bool, is_hidden: bool
) -> Html:
    time = html(
        '<span data-testid="clock" data-value="{seconds}"{hidden}>{time}</span>',
        seconds=seconds,
        hidden=when(not shows_time, "hidden"),
        time=duration(seconds or 0),
    )
    element = html(
        '<button id="pause" type="button" data-testid="pause" class="button clock"'
        ' data-do="{action}"{hidden}>{icon}<span class="unseen">{label}</span>{time}</button>',
        action="resume" if is_paused else "pause",
        hidden=when(is_hidden, "hidden"),
        icon=icon("play" if is_paused else "pause"),
        label=t("Go on") if is_paused else t("Pause"),
        time=NOTHING if seconds is None else time,
    )
    return region("pause", element)


def _board(state: State, scene: Scene, rows: Html) -> Html:
    game, advice = state.game, state.active.help or state.active.advice
    section = html(
        '<section id="board" class="board rows-{rows} lit-{lit}{explained}" data-testid="board"'
        ' data-mode="{mode}" data-board="{board}" data-status="{status}" aria-label="{label}"'
        ' tabindex="-1"{home}>{parts}</section>',
        rows=game.mode.guesses,
        lit=min(len(advice.rows), 4) if advice else 0,
        explained=when(state.explains_pegs, "explained"),
        mode=scene.name or game.mode.name,
        board=game.mode.board.name,
        status=game.status,
        label=state.t("Board"),
        home=when(not game.finished, "data-home"),
        parts=[scene.lid, rows],
    )
    return region("board", section)


def _pause_sheet(state: State, scene: Scene) -> Html:
    t = state.t
    if state.screen.question:
        way_out = "resume" if state.game.paused else "back"
        content = question(scene.giving_up, t("Keep playing"), "give-up", scene.leaving, way_out)
    else:
        content = html(
            "<h2>{title}</h2>{buttons}",
            title=t("Paused"),
            buttons=[
                button("resume", [icon("play"), t("Go on")], "resume", "primary"),
                button("screen guide", t("How to play"), "open-guide"),
                scene.in_pause,
                button("new", scene.leaving, "new-game", "quiet") if scene.leaving else NOTHING,
            ],
        )
    return html('<div class="pause-sheet">{content}</div>', content=content)


def _strip(state: State, scene: Scene) -> Html:
    t, game = state.t, state.game
    if game.status != "playing":  # The result has the notice.
        return NOTHING
    warning = phrases.row_warning(t, game) if game.secret or game.repeated_symbol else ""
    said = [notice(state.notice) if state.notice else notice(warning, "quiet")]
    against = row.contradicted(state)
    if against is not None:
        said.append(html("<p>{text}</p>", text=phrases.row_check_verdict(t, against)))
    said = [one for one in said + [NOTHING if state.active.help else scene.words] if one.markup]
    if not (said or state.is_docked) and scene.standing.markup:
        said = [scene.standing]
    if not said:
        return NOTHING
    return region("strip", html('<div id="strip" class="strip" tabindex="0">{s}</div>', s=said))


def _dock(state: State, scene: Scene) -> Html:
    active = state.active
    is_open = (
        active.shows_notes or scene.shows_notes or (state.is_wide and not is_first_sight(state))
    )
    has_notes = is_open and not state.game.finished and kind_of(state.game).has_notes(state)
    if not (has_notes or active.help):
        return NOTHING
    element = html(
        '<div id="dock" class="dock" data-testid="dock">{hint}{notes}</div>',
        hint=active.help.draw(state) if active.help else NOTHING,
        notes=notes_grid(state) if has_notes else NOTHING,
    )
    return region("dock", element)
