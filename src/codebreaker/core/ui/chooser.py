"""The chooser of a board, and the sheet in which the solver and the setter ask things."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.board import board_name, count_codes
from codebreaker.core.rules.modes import CELLS, SYMBOLS, is_playable
from codebreaker.core.ui.card import choices
from codebreaker.core.ui.html import aria, html, when
from codebreaker.core.ui.pieces import button, icon, icon_button, pressed
from codebreaker.core.words import boards

if TYPE_CHECKING:
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def chooser(t: Translator, name: str, feature: str, action: str, label: str) -> Html:
    """Each choice goes to the feature's `choose-board`, and the labelled button to `action`."""
    choose = feature + ".choose-board "
    cells, symbols, repeats = shape = boards.shape_of(name)
    by_cells = [(n, board_name(n, symbols, repeats)) for n in CELLS]
    by_symbols = [(n, board_name(cells, n, repeats)) for n in SYMBOLS]
    count, terms = boards.verdict(t, name)
    is_off = not is_playable(*shape)
    return html(
        '<div class="chooser">{cells}{symbols}'
        '<button type="button" id="choose-repeats" data-testid="choose-repeats" class="switch"'
        ' role="switch" aria-checked="{on}" data-do="{other}">{repeats}'
        '<span class="track"></span></button><div class="outlook{refused}">'
        '<p data-testid="chosen-board" data-board="{name}" data-value="{size}"><b>{count}</b>'
        " <small>{terms}</small></p>{accept}</div></div>",
        cells=_numbers(t("Cells"), "choose-cells-", by_cells, name, choose),
        symbols=_numbers(t("Symbols"), "choose-symbols-", by_symbols, name, choose),
        on=aria(repeats),
        other=choose + board_name(cells, symbols, not repeats),
        repeats=t("Symbols may repeat"),
        refused=when(is_off, "refused"),
        name=name,
        size=count_codes(*shape),
        count=count,
        terms=terms,
        accept=button(action + " " + name, label, "use-board", "primary", when(is_off, "disabled")),
    )


def _numbers(
    label: str, prefix: str, options: list[tuple[int, str]], chosen: str, choose: str
) -> Html:
    buttons = [
        button(choose + name, number, prefix + str(number), "", pressed(name == chosen))
        for number, name in options
    ]
    return html("<div><p>{label}</p>{choices}</div>", label=label, choices=choices(label, buttons))


def change_button(t: Translator, mode: Mode, feature: str) -> Html:
    size = f"{mode.board.cells}×{mode.board.symbols}"
    name = t("{size}: change the board", size=size)
    attributes = html(' aria-label="{name}" title="{name}"', name=name)
    return button(
        feature + ".ask-for-board", [size, icon("next")], "change-board", "change", attributes
    )


def board_sheet(t: Translator, name: str, feature: str) -> Html:
    return sheet(
        t, t("Which board?"), chooser(t, name, feature, feature + ".use-board", t("Choose"))
    )


def sheet(t: Translator, title: str, content: object) -> Html:
    """It takes the game's place until it is closed."""
    return html(
        '<section id="sheet" class="card sheet" aria-labelledby="sheet-title"><header>'
        '<h2 id="sheet-title" tabindex="-1" data-home>{title}</h2>{close}</header>{content}'
        "</section>",
        title=title,
        close=icon_button("back", "close", t("Close"), "close"),
        content=content,
    )
