"""The whole page: the menus, any warning, and the game or another screen."""

from codebreaker.core.app.feature import kind_of, screen_of
from codebreaker.core.app.state import BOARD, State
from codebreaker.core.compat import remember
from codebreaker.core.game import days
from codebreaker.core.game.days import LOST, UNPLAYED
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.modes import DAILY, MODES
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, icon, icon_button, notice, pressed
from codebreaker.core.words import phrases
from codebreaker.core.words.problems import describe


def view(state: State) -> Html:
    return html(
        '<div id="app" translate="no">{header}<main id="main">{warning}{game}{panel}</main></div>',
        header=header(state),
        warning=[warning(state), file_text(state.t) if state.shows_file else NOTHING],
        game=region("game", _game(state)),
        panel=NOTHING if state.is_on_board else panel(state),
    )


def page_attributes(state: State) -> dict[str, str]:
    """What the stylesheet and the prerendered parts need to know. Empty ones are removed."""
    settings = state.settings
    return {
        "lang": state.t.language,
        "data-theme": settings.theme,
        "data-digits": "on" if settings.digits else "",
        "data-shortcuts": "" if settings.shortcuts else "off",
        "data-panel": "" if state.is_on_board else state.screen.name,
        "data-waiting": "",
    }


def _game(state: State) -> Html:
    game = state.game
    return html(
        '<div id="game" class="game {kind}{over}{fresh}"{shown}>{parts}</div>',
        kind="kind-" + game.slot.kind,
        over=when(game.finished, "over"),
        fresh=when(state.active.ended_at is not None and state.is_on_board, "fresh"),
        shown=html(' data-testid="screen" data-name="{name}"', name=BOARD)
        if state.is_on_board
        else when(True, "hidden"),
        parts=kind_of(game).draw(state),
    )


def header(state: State) -> Html:
    return region("top", _header(state.t, _marked(state), _daily_mark(state)))


def _daily_mark(state: State) -> str:
    """The icon for how today's code ended. An erased history no longer knows."""
    if not state.has_played_today:
        return ""
    result = days.result_on(state.summary.on_time, state.today)
    return {UNPLAYED: "locked", LOST: "close"}.get(result, "done")


def _marked(state: State) -> tuple[str, ...]:
    """Where the player is. A screen with no place of its own is where it was opened from."""
    marks = {
        "guide": ("open-learn",),
        "calendar": ("open-play", "mode-daily"),
        "boards": ("open-play", "open-boards"),
    }
    for screen in reversed(state.trail + (state.screen,)):
        if screen.name == BOARD:
            return kind_of(state.game).section(state.game)
        if screen.name != "review":
            return marks.get(screen.name, ("open-" + screen.name,))
    return ()


@remember(4)
def _header(t: Translator, marked: tuple[str, ...], daily_mark: str) -> Html:
    def entry(action: str, label: list[object], test_id: str) -> Html:
        return button(action, label, test_id, "", pressed(test_id in marked))

    sections = [entry("home", [icon("play"), t("Play")], "open-play")]
    sections += [
        entry("screen " + name, [icon(name), label], "open-" + name)
        for name, label in (
            ("learn", t("Learn")),
            ("friends", t("Friends")),
            ("history", t("Stats")),
            ("settings", t("Settings")),
        )
    ]
    modes = []
    for mode in MODES:
        label: list[object] = [phrases.mode_name(t, mode)]
        if daily_mark and mode is DAILY:
            told = t("Lost") if daily_mark == "close" else t("done")
            label += [icon(daily_mark), html('<span class="unseen">{told}</span>', told=told)]
        modes.append(entry("mode " + mode.key, label, "mode-" + mode.key))
    modes += [
        entry("mode puzzle", [t("Puzzles")], "mode-puzzle"),
        entry("screen boards", [t("More")], "open-boards"),
    ]
    return html(
        '<header id="top" class="top"><h1><svg class="logo" aria-hidden="true">'
        '<use href="#logo"/></svg>Codebreaker</h1>'
        '<nav class="menu" aria-label="{menu_label}">{sections}</nav>'
        '<nav class="choices modes" aria-label="{modes_label}">{modes}</nav></header>',
        menu_label=t("Menu"),
        sections=sections,
        modes_label=t("Modes"),
        modes=modes,
    )


def panel(state: State) -> Html:
    t, screen = state.t, state.screen
    code = screen_of(screen.name)
    assert code
    title, content = (
        code.title(t),
        [] if screen.state is None else code.content(state, screen.state),
    )
    frame = html(
        '<div id="panel-{name}" class="panel {name}" data-testid="screen" data-name="{name}">'
        '<div class="panel-head"><h2 id="panel-title" tabindex="-1" data-home>{title}</h2>{close}'
        "</div>{content}{notice}</div>",
        name=screen.name,
        title=title,
        close=icon_button("back", "close", t("Close"), "close"),
        content=content,
        notice=notice(state.notice),
    )
    return region("panel-" + screen.name, frame)


def file_text(t: Translator) -> Html:
    element = html(
        '<section id="file" class="card file"><label for="file-text">{text}</label>{close}'
        '<textarea id="file-text" data-testid="file-text" readonly></textarea></section>',
        text=t(
            "This browser cannot save a file. Select all of this text, copy it, and keep it as a "
            "text file: Import reads that."
        ),
        close=icon_button("close-file", "close", t("Close"), "close-file"),
    )
    return region("file", element)


def warning(state: State) -> Html:
    """Trouble with storage, which stays until it is dismissed or over."""
    t, trouble = state.t, state.trouble
    if not trouble.problems:
        return NOTHING
    at_risk = trouble.storage != "ok" and state.screen.name != "history"
    return html(
        '<div id="warning" class="warning"{named}>{icon}<p>{text}</p>{export}{dismiss}</div>',
        named=when(
            not (state.notice or phrases.row_warning(t, state.game)), 'data-testid="notice"'
        ),
        icon=icon("warning"),
        text=describe(t, trouble.problems, trouble.damaged_games),
        export=button("backup.export", t("Export"), "export", "small") if at_risk else NOTHING,
        dismiss=icon_button("dismiss", "close", t("Dismiss"), "dismiss"),
    )
