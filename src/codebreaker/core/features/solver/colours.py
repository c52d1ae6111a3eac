"""Symbols in the colours of the player's own pegs, and the sheet where those are chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.features.solver.colour_words import (
    colour_names,
    naming_colours,
)
from codebreaker.core.features.solver.kind import COLOURS, colours_of
from codebreaker.core.ui.card import muted
from codebreaker.core.ui.chooser import sheet
from codebreaker.core.ui.html import Html, html, when
from codebreaker.core.ui.pieces import button, pressed, symbol, symbols_in_order
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.solver.kind import ColourPairs
    from codebreaker.core.translator import Translator


def painted(element: Html, colours: ColourPairs) -> Html:
    """The element with its colour's class on each symbol. The page allows no inline style."""
    if not colours:
        return element
    regions = {marker: painted(one, colours) for marker, one in (element.regions or {}).items()}
    return Html(_painted(element.markup, colours), regions)


@remember(64)
def _painted(markup: str, colours: ColourPairs) -> str:
    for digit, colour in colours:
        markup = markup.replace(f'class="symbol s{digit}"', f'class="symbol painted {colour}"')
    return markup


def open_button(t: Translator) -> Html:
    palette = html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 3a9 9 0 0 0 0 18c3 0'
        ' 1-3 2.5-4.5S21 17 21 12a9 9 0 0 0-9-9zM7.5 12h.1M10 7.5h.1M15 8h.1"/></svg>'
    )
    named = html(' aria-label="{name}" title="{name}"', name=t("Colours of your pegs"))
    return button("solver.symbol 1", palette, "open-colours", "quiet square", named)


def colour_sheet(state: State, chosen: str) -> Html:
    t, game = state.t, state.game
    shapes, names = phrases.symbol_names(naming_colours(t, game), False), colour_names(t)
    symbols = [
        button(
            "solver.symbol " + digit,
            symbol(digit, False),
            "colour-of-" + digit,
            "",
            html(' aria-label="{name}"{on}', name=shapes[digit], on=pressed(digit == chosen)),
        )
        for digit in symbols_in_order(game.mode.board)
    ]
    swatches = [
        button(
            "solver.paint " + colour,
            [painted(symbol(chosen, False), ((chosen, colour),)), names[colour]],
            "colour-" + colour,
            "quiet",
            pressed((chosen, colour) in colours_of(game)),
        )
        for colour in COLOURS
    ]
    is_plain = when(not colours_of(game), "disabled")
    content = html(
        '{help}<div class="to-paint" role="group" aria-label="{which}">{symbols}</div>'
        '<div class="swatches" role="group" aria-label="{whose}">{swatches}</div>'
        '<div class="buttons">{reset}{done}</div>',
        help=muted(t("Give each symbol the colour of one of your pegs.")),
        which=t("Symbols"),
        symbols=painted(html("{symbols}", symbols=symbols), colours_of(game)),
        whose=shapes[chosen],
        swatches=swatches,
        reset=button("solver.unpaint", t("Reset"), "reset-colours", "", is_plain),
        done=button("back", t("Done"), "colours-done", "primary"),
    )
    return sheet(t, t("Colours of your pegs"), content)
