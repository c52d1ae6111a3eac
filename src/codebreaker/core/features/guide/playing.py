"""The guide's rules and controls."""

from codebreaker.core.features.guide.prose import example, paragraph, table
from codebreaker.core.html import Html, html
from codebreaker.core.rules.modes import MODES, Mode
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import symbol
from codebreaker.core.words import phrases


def worked_example(t: Translator) -> list[Html]:
    return [
        paragraph(
            t,
            t(
                "Find the four hidden symbols. Each guess earns a solid peg [solid] for a right "
                "symbol in the right cell, and a hollow peg [hollow] for one in the wrong cell."
            ),
        ),
        example(
            t,
            "3436",
            [
                ("1122", t("No pegs: the secret has no [1] and no [2].")),
                ("3344", t("Three pegs: three of these four are in the secret.")),
                ("3455", t("Two solid pegs. Perhaps [3] and [4] are in place, and [5] is out?")),
                ("3463", t("Four pegs: these are the symbols. Two of them must change places.")),
                ("3436", t("Four solid pegs: the code is broken.")),
            ],
        ),
    ]


def rules(t: Translator) -> list[Html]:
    names = phrases.symbol_names(t, False)
    gallery = [
        html("<li>{symbol}{digit} · {name}</li>", symbol=symbol(d, False), digit=d, name=names[d])
        for d in "1234567890"
    ]
    return [
        paragraph(
            t,
            t(
                "A secret code lies covered in the top row. Fill a row with symbols and check it: "
                "that is one guess. Any symbol may repeat, in the secret and in a guess."
            ),
        ),
        html('<ul class="gallery">{items}</ul>', items=gallery),
        paragraph(
            t,
            t(
                "Pegs answer each guess. A solid peg [solid] stands for a right symbol in the "
                "right cell, and a hollow peg [hollow] for a right symbol in the wrong cell. "
                "The pegs lie in a cluster, the solid ones first: they never tell which symbol "
                "earned which."
            ),
        ),
        example(
            t,
            "1234",
            [
                ("1122", t("One circle is in place. One triangle is there, but in another cell.")),
                ("5111", t("The secret has one circle, so three circles earn one peg.")),
                ("1234", t("All pegs are solid: you win.")),
            ],
        ),
        paragraph(
            t, t("The counter under the board shows how many codes still fit all your rows.")
        ),
        table(
            t,
            [t("Mode"), t("Cells"), t("Symbols"), t("Guesses"), t("Bonus")],
            [_mode_row(t, mode) for mode in MODES],
        ),
        paragraph(
            t,
            t(
                "The clock starts with your first symbol, and runs only while you can see the "
                "rows. When the bonus time is up, the game goes on. Each mode keeps its own game, "
                "so you can leave at any moment. Tap the clock to pause or to give up, which "
                "counts as a loss."
            ),
        ),
    ]


def _mode_row(t: Translator, mode: Mode) -> list[str]:
    figures = [mode.board.cells, mode.board.symbols, mode.guesses, duration(mode.time_limit)]
    return [phrases.mode_name(t, mode)] + [str(figure) for figure in figures]


def controls(t: Translator) -> list[Html]:
    rows = [
        [t("Place a symbol"), t("Tap it"), "`1`–`9` `0`"],
        [t("Empty a cell"), t("Tap the cell, or Erase"), "`Backspace`"],
        [t("Empty the row"), t("Tap each cell"), "`Esc` `Delete`"],
        [t("Check the row"), t("Check"), "`Enter`"],
        [t("Fill any cell next"), t("Tap an empty cell first"), "`←` `→`"],
        [t("Copy an earlier row"), t("Tap that row"), "`↑` `↓`"],
        [t("Undo an edit of the row or the notes"), t("Undo"), "`Z`"],
        [t("Redo it"), t("Redo"), "`Shift` `Z`"],
        [
            t("Make a note"),
            t("Notes, then a square"),
            t("`N`, then arrows and the space bar or a digit; `N` again to leave"),
        ],
        [t("Put a row’s pegs into words"), t("Tap its pegs"), t("Settings")],
        [t("Pause, or resume"), t("The clock"), "`P`"],
        [t("A new code, after a game"), t("New code"), "`Enter`"],
        [t("Leave a screen"), t("Home, or Back"), "`Esc`"],
    ]
    return [
        table(t, [t("To do this"), t("Touch or mouse"), t("Keyboard")], rows),
        paragraph(
            t,
            t("In Settings you can turn single-key shortcuts off, and show digits on the symbols."),
        ),
    ]
