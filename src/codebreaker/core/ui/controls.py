"""Around the board while playing: the clock, the counter, the palette, the tools and Check."""

from codebreaker.core.app.feature import allows_help, kind_of
from codebreaker.core.app.state import State
from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import (
    button,
    icon,
    icon_button,
    pressed,
    question,
    stressed,
    symbol,
    symbols_in_order,
)
from codebreaker.core.words import phrases


def counter(state: State) -> Html:
    t, game = state.t, state.game
    buttons = []
    if state.has_new_daily and not allows_help(state):
        action = "play daily:" + state.today
        buttons.append(button(action, t("Today’s code"), "new-day", "quiet help"))
    elif game.day and not allows_help(state):
        label = [icon("calendar"), t("Calendar")]
        buttons.append(button("screen calendar", label, "past-dailies", "quiet help"))
    elif allows_help(state):
        buttons += [clue_button(state)] if game.guesses else []
        is_busy = state.active.thinking == "hint"
        buttons.append(help_button(state, "hint.ask", t("Cancel") if is_busy else t("Suggest")))
    return counter_line(codes_left(t, game.remaining), buttons, bool(game.finished))


def counter_line(text: Html, buttons: list[Html], is_hidden: bool = False) -> Html:
    element = html(
        '<div id="counter" class="counter"{hidden}>{text}{buttons}</div>',
        hidden=when(is_hidden, "hidden"),
        text=text,
        buttons=[] if is_hidden else buttons,
    )
    return region("counter", element)


@remember(2)
def codes_left(t: Translator, count: int) -> Html:
    text = stressed(phrases.codes_left(t, count), t.number(count))
    return html('<p data-testid="remaining" data-value="{n}">{text}</p>', n=count, text=text)


def clue_button(state: State) -> Html:
    t = state.t
    return help_button(state, "hint.clue", t("Explain"))


def help_button(state: State, action: str, label: str) -> Html:
    """Its action asks a feature for advice."""
    t, game = state.t, state.game
    cost = (
        t("The game will count as assisted.")
        if kind_of(game).is_recorded and not game.assisted
        else ""
    )
    is_off = game.paused or bool(state.screen.question)
    return _help_button(action, label, cost, state.active.thinking, is_off)


def _help_button(action: str, label: str, cost: str, thinking: str, is_off: bool) -> Html:
    feature = "clue" if action == "hint.clue" else "hint"
    attributes = html(' title="{cost}"{off}', cost=cost, off=when(is_off, "disabled"))
    style = "quiet help busy" if thinking == feature else "quiet help"
    return button(action, [icon(feature), label], feature, style, attributes)


def controls(state: State) -> Html:
    t, game, active = state.t, state.game, state.active
    if state.screen.question:
        text = t("Give up? You will see the secret, and the game counts as a loss.")
        text = text if kind_of(state.game).is_recorded else t("Give up? You will see the secret.")
        return frame([question(text, t("Keep playing"), "give-up", t("Give up"))])
    has_notes = bool(game.guesses or game.started or state.summary.played)
    return frame(
        [
            palette(state),
            _actions(
                t,
                (True, bool(game.past), bool(game.future), bool(game.guesses), has_notes),
                "swap" if active.is_swapping else "notes" if active.has_notes_in_hand else "",
                EMPTY not in game.draft,
                game.paused,
            ),
            _key_list(t, bool(game.guesses), state.settings.shortcuts),
        ]
    )


def frame(parts: list[Html]) -> Html:
    return region(
        "controls", html('<div id="controls" class="controls">{parts}</div>', parts=parts)
    )


def palette(state: State) -> Html:
    game = state.game
    return _palette(state.t, game.mode, game.notes.absent, game.paused)


@remember(4)
def _palette(t: Translator, mode: Mode, crossed: str, paused: bool) -> Html:
    digits = mode.board.digits
    keys = [
        html(
            '<button type="button" id="symbol-{digit}" class="key{crossed}" aria-label="{label}"'
            ' data-testid="symbol-{digit}" data-do="symbol {digit}"{hint}{off}>{symbol}</button>',
            digit=digit,
            crossed=when(digit in crossed, "crossed"),
            label=phrases.spoken_symbol(t, mode, digit, digit in crossed),
            hint=NOTHING if mode.as_digits else html(' data-key="{digit}"', digit=digit),
            off=when(paused, "disabled"),
            symbol=symbol(digit, mode.as_digits),
        )
        for digit in symbols_in_order(mode.board)
    ]
    element = html(
        '<div id="palette" class="palette" role="group" aria-label="{label}"'
        ' data-size="{size}">{keys}</div>',
        label=t("Symbols"),
        size=len(digits),
        keys=keys,
    )
    return region("palette", element)


@remember(8)
def _actions(
    t: Translator, usable: tuple[bool, ...], in_hand: str, is_full: bool, paused: bool
) -> Html:
    """Every button has its place from the start, so that none comes up under a finger."""
    tools = [("erase", t("Erase")), ("undo", t("Undo")), ("redo", t("Redo"))]
    tools += [("swap", t("Swap")), ("notes", t("Notes"))]
    buttons = []
    for (name, label), is_usable in zip(tools, usable):
        state = pressed(name == in_hand) if name in ("swap", "notes") else NOTHING
        off = when(paused or not (is_usable or name == in_hand), "disabled")
        buttons.append(tool_button(name, name, label, html("{a}{b}", a=state, b=off)))
    style = "check primary" if is_full else "check"
    buttons.append(button("check", t("Check"), "check", style, when(paused, "disabled")))
    return region(
        "actions", html('<div id="actions" class="actions">{buttons}</div>', buttons=buttons)
    )


def tool_button(action: str, name: str, label: str, attributes: Html = NOTHING) -> Html:
    content = html("{icon}<span>{label}</span>", icon=icon(name), label=label)
    return button(action, content, name, "quiet tool", attributes)


@remember(4)
def _key_list(t: Translator, has_rows: bool, has_letters: bool) -> Html:
    """A reminder for those who can see it. The guide has every key, for everyone."""
    keys = [("Enter", t("Check the row")), ("Backspace", t("Empty a cell"))]
    keys += [("↑", t("Copy an earlier row"))] * has_rows + [("Z", t("Undo")), ("N", t("Notes"))] * (
        has_rows and has_letters
    )
    items = [
        html("<span><kbd>{k}</kbd></span><span>{v}</span>", k=key, v=does) for key, does in keys
    ]
    return html('<div class="key-list" aria-hidden="true">{items}</div>', items=items)


def status(state: State) -> Html:
    t, game = state.t, state.game
    if game.guesses:
        leaving = "give-up"
    elif game.day:
        leaving = "leave" if state.has_new_daily else "nowhere"
    else:
        leaving = "leave" if game.slot.name[:1].isupper() else "new"
    is_timed = kind_of(game).is_timed
    has_clock = is_timed and state.settings.clock
    parts = [_figures(t, game.mode, game.guesses_left, game.seconds, has_clock)]
    if not game.finished:
        parts.append(_buttons(t, is_timed, game.paused, leaving))
    return status_bar(parts, bool(game.finished))


def status_bar(parts: list[Html], is_hidden: bool = False) -> Html:
    element = html(
        '<div id="status" class="status"{hidden}>{parts}</div>',
        hidden=when(is_hidden, "hidden"),
        parts=parts,
    )
    return region("status", element)


@remember(2)
def _figures(t: Translator, mode: Mode, guesses_left: int, seconds: int, has_clock: bool) -> Html:
    """The line under the clock is what is left of the time bonus."""
    return html(
        '<dl><div class="left"><dt>{guesses_label}</dt><dd>{left}</dd></div>'
        '<div{hidden}><dt>{time_label}</dt><dd data-testid="clock" data-value="{seconds}">{time}'
        '<progress aria-hidden="true" max="{limit}" value="{bonus}"></progress></dd></div></dl>',
        guesses_label=t("Guesses left"),
        left=guesses_left,
        hidden=when(not has_clock, "hidden"),
        time_label=t("Time"),
        seconds=seconds,
        time=duration(seconds),
        bonus=mode.time_bonus(seconds),
        limit=mode.time_limit,
    )


@remember(8)
def _buttons(t: Translator, is_timed: bool, paused: bool, leaving: str) -> Html:
    pause = ("resume", "play", t("Resume")) if paused else ("pause", "pause", t("Pause"))
    picture, label = {"new": ("new", t("New code")), "leave": ("close", t("Leave this game"))}.get(
        leaving, ("flag", t("Give up"))
    )
    return html(
        '<div class="buttons">{pause}{new}</div>',
        pause=icon_button(pause[0], pause[1], pause[2], "pause") if is_timed else NOTHING,
        new=icon_button("new", picture, label, "new-game", when(leaving == "nowhere", "disabled")),
    )


def secret_controls(state: State) -> Html:
    t, style = state.t, "check" if EMPTY in state.game.draft else "check primary"
    buttons = [
        tool_button("erase", "erase", t("Erase")),
        tool_button("undo", "undo", t("Undo"), when(not state.game.past, "disabled")),
        button("check", t("Cover the secret"), "check", style),
    ]
    actions = html('<div class="actions">{buttons}</div>', buttons=buttons)
    return frame([palette(state), actions])
