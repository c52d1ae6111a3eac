"""Under the board while playing: the counter, a line of help, the palette and Check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY
from codebreaker.core.view import notices
from codebreaker.core.view.html import NOTHING, html, when
from codebreaker.core.view.pieces import (
    button,
    icon,
    peg,
    pressed,
    question,
    small_code,
    stressed,
    symbol,
)
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def counter(state: State) -> Html:
    t, game = state.t, state.game
    extra = NOTHING
    if state.has_new_daily and not game.finished:
        extra = button("new", t("Today’s code is ready"), "new-day", "quiet small")
    elif state.allows_help and not game.finished:
        extra = _hint_button(t, state.searching == "hint", game.assisted, state.takes_input)
    return html(
        '<div id="counter" class="counter">'
        '<p data-testid="remaining" data-value="{count}">{text}</p>{extra}</div>',
        count=game.remaining,
        text=_codes_left(t, game.remaining),
        extra=extra,
    )


@remember(2)
def _codes_left(t: Translator, count: int) -> Html:
    return stressed(phrases.codes_left(t, count), t.number(count))


@remember(8)
def _hint_button(t: Translator, searching: bool, assisted: bool, enabled: bool) -> Html:
    label = html(
        "{icon}<span>{label} <small>{cost}</small></span>",
        icon=icon("hint"),
        label=t("Cancel") if searching else t("Hint"),
        cost=t("already assisted") if assisted else t("counts as assisted"),
    )
    style = "quiet hint busy" if searching else "quiet hint"
    attributes = html(
        ' title="{more}"{off}',
        more=t("An assisted game is marked in the history, and stays out of best scores."),
        off=when(not enabled, "disabled"),
    )
    return button("hint", label, "hint", style, attributes)


def coach_line(state: State) -> Html:
    """One line of a fixed height, so that the board never jumps. It shows what matters most."""
    t, against = state.t, state.contradicted_rows
    if state.notice:
        line = notices.notice(state)
    elif state.game.paused:
        line = _legend(t)
    elif state.tool or against is not None:
        text = phrases.row_check_verdict(t, against or [])
        line = html("<p>{text}</p>", text=phrases.tool_help(t, state.tool) if state.tool else text)
    elif state.hint:
        line = html(
            '<div class="advice" data-testid="hint-guess" data-code="{guess}">{use}'
            "<p>{reason}</p></div>",
            guess=state.hint.guess,
            use=button(
                "use-hint", [small_code(t, state.hint.guess), t("Use")], "use-hint", "small"
            ),
            reason=phrases.hint_reason(t, state.game, state.hint),
        )
    else:
        line = _legend(t)
    return html('<div id="coach" class="coach">{line}</div>', line=line)


@remember(2)
def _legend(t: Translator) -> Html:
    return html(
        '<ul class="legend"><li>{solid}<span class="unseen">{solid_name}</span> {solid_text}</li>'
        '<li>{hollow}<span class="unseen">{hollow_name}</span> {hollow_text}</li></ul>',
        solid=peg("solid"),
        solid_name=t("Solid peg:"),
        solid_text=t("a right symbol in the right cell"),
        hollow=peg("hollow"),
        hollow_name=t("Hollow peg:"),
        hollow_text=t("a right symbol in the wrong cell"),
    )


def controls(state: State) -> Html:
    t, game = state.t, state.game
    if state.confirming == "give-up":
        content = [
            question(
                t("Give up? You will see the secret, and the game counts as a loss."),
                t("Keep playing"),
                button("give-up", t("Give up"), "new-game"),
            )
        ]
    else:
        has_tools = bool(game.guesses or state.tool)
        content = [
            _palette(t, game.mode.board.digits, game.crossed, state.tool == "cross", game.paused),
            _actions(t, has_tools, state.tool, EMPTY not in game.draft, game.paused),
            _key_list(t, bool(game.guesses)),
        ]
    return html('<div id="controls" class="controls">{content}</div>', content=content)


@remember(4)
def _palette(t: Translator, digits: str, crossed: str, crossing: bool, paused: bool) -> Html:
    keys = [
        html(
            '<button type="button" id="symbol-{digit}" class="key{crossed}" aria-label="{label}"'
            ' data-testid="symbol-{digit}" data-do="symbol {digit}"{off}>{symbol}</button>',
            digit=digit,
            crossed=when(digit in crossed, "crossed"),
            label=phrases.spoken_symbol(t, digit, digit in crossed),
            off=when(paused, "disabled"),
            symbol=symbol(digit),
        )
        for digit in digits
    ]
    return html(
        '<div id="palette" class="palette{crossing}" role="group" aria-label="{label}"'
        ' data-size="{size}">{keys}</div>',
        crossing=when(crossing, "crossing"),
        label=t("Symbols"),
        size=len(digits),
        keys=keys,
    )


@remember(8)
def _actions(t: Translator, has_tools: bool, tool: str, is_full: bool, paused: bool) -> Html:
    off = when(paused, "disabled")
    buttons = [button("erase", _captioned("erase", t("Erase")), "erase", "tool", off)]
    # The tools wait for the first row: until then there is nothing to think about.
    for name, label in (("swap", t("Swap")), ("cross", t("Cross out"))) if has_tools else ():
        attributes = html("{pressed}{off}", pressed=pressed(tool == name), off=off)
        buttons.append(button("tool " + name, _captioned(name, label), name, "tool", attributes))
    buttons.append(
        button("check", t("Check"), "check", "check primary" if is_full else "check", off)
    )
    return html('<div id="actions" class="actions">{buttons}</div>', buttons=buttons)


@remember(4)
def _key_list(t: Translator, has_rows: bool) -> Html:
    """A reminder for those who can see it. The guide has every key, for everyone."""
    keys = [("Enter", t("Check the row")), ("Backspace", t("Empty a cell"))]
    keys += [("↑", t("Copy an earlier row"))] if has_rows else []
    items = [
        html("<span><kbd>{k}</kbd></span><span>{v}</span>", k=key, v=does) for key, does in keys
    ]
    return html('<div class="key-list" aria-hidden="true">{items}</div>', items=items)


def _captioned(picture: str, label: str) -> Html:
    return html("{icon}<span>{label}</span>", icon=icon(picture), label=label)
