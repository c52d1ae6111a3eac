"""Symbols in the colours of the player's own pegs, and the sheet where those are chosen."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.state import Question, State
from codebreaker.core.app.step import Step
from codebreaker.core.compat import remember
from codebreaker.core.features.shared.chooser import sheet
from codebreaker.core.features.solver.details import COLOURS, ColourPairs, colours_of, with_colours
from codebreaker.core.game.game import Game
from codebreaker.core.game.notes import symbols_in_order
from codebreaker.core.html import Html, html, when
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, muted, pressed, symbol
from codebreaker.core.words import phrases


def colour_names(t: Translator) -> dict[str, str]:
    return {
        "red": t("red"),
        "orange": t("orange"),
        "yellow": t("yellow"),
        "green": t("green"),
        "cyan": t("light blue"),
        "blue": t("blue"),
        "purple": t("purple"),
        "pink": t("pink"),
        "brown": t("brown"),
        "black": t("black"),
        "grey": t("grey"),
        "white": t("white"),
    }


def naming_colours(t: Translator, game: Game) -> Translator:
    """A translator that gives each of the game's symbols its colour whenever it names it."""
    return _naming_colours(t, colours_of(game)) if colours_of(game) else t


@remember(2)
def _naming_colours(t: Translator, colours: ColourPairs) -> Translator:
    shapes, names = phrases.symbol_names(t, False), colour_names(t)
    return _Renaming(
        t,
        {
            shapes[digit]: t("{symbol} ({colour})", symbol=shapes[digit], colour=names[colour])
            for digit, colour in colours
            if digit in shapes
        },
    )


class _Renaming(Translator):
    def __init__(self, plain: Translator, names: dict[str, str]) -> None:
        for field, value in plain.__dict__.items():
            setattr(self, field, value)
        self._plain, self._names = plain, names

    def __call__(self, message: str, **values: object) -> str:
        text = self._plain(message, **values)
        return self._names.get(text, text)


class WhichColour(Question):
    symbol: str


def choose_symbol(step: Step, digit: str) -> None:
    state = step.state
    if state.screen.question:
        state.screen = state.screen.replace(question=WhichColour(symbol=digit))
    else:
        screens.confirm(step, WhichColour(symbol=digit))
        step.focus("sheet-title")


def paint(step: Step, colour: str) -> None:
    """Colour the chosen symbol, and go on to the next: six taps colour six pegs."""
    t, game = step.state.t, step.game
    question = step.state.screen.question
    if isinstance(question, WhichColour):
        digit = question.symbol
        coloured = with_colours(game, dict(colours_of(game) + ((digit, colour),)))
        storage.save(step, coloured.replace(started=True))
        order = symbols_in_order(game.mode.board)
        following = order[(order.find(digit) + 1) % len(order)]
        choose_symbol(step, following)
        shapes = phrases.symbol_names(t, False)
        step.announce(
            t(
                "{symbol}: {colour}. Next: {following}.",
                symbol=shapes[digit],
                colour=colour_names(t)[colour],
                following=shapes[following],
            )
        )


def unpaint(step: Step, _: str) -> None:
    t = step.state.t
    if isinstance(step.state.screen.question, WhichColour):
        storage.save(step, with_colours(step.game, {}))
        step.announce(t("The symbols have their usual colours."))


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
