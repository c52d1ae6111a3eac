"""The guide. It is drawn at build time, so it reads even where the game cannot run."""

from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.modes import CLASSIC, EXPERT_SCORE, HARD, MODES, PRO_SCORE, Mode
from codebreaker.core.view.card import card
from codebreaker.core.view.html import NOTHING, Html, html
from codebreaker.core.view.pieces import button, symbol
from codebreaker.core.wording import pegs, phrases
from codebreaker.core.wording.translator import Translator, duration
from codebreaker.site.prose import example, paragraph, table, topic


def guide(t: Translator, has_contents: bool = True) -> Html:
    parts = {
        "rules": (t("How to play"), _rules(t)),
        "keys": (t("Controls and keys"), _controls(t)),
        "tips": (t("Tips"), _tips(t)),
        "strategy": (t("Strategy"), _strategy(t)),
        "after": (t("The coach, the daily and your friends"), _beyond_the_board(t)),
        "about": (t("About"), _about(t)),
        "questions": (t("Questions"), _questions(t)),
    }
    contents = html(
        '<nav class="contents" aria-label="{label}">{links}</nav>',
        label=t("Contents"),
        links=[
            button(f"guide.read {name}-{t.language}-title", title, "read-" + name, "small")
            for name, (title, _) in parts.items()
        ],
    )
    return html(
        '{contents}{cards}<footer><a href="NOTICES.txt">{licences}</a></footer>',
        contents=contents if has_contents else NOTHING,
        cards=[card(f"{name}-{t.language}", *part) for name, part in parts.items()],
        licences=t("Licences"),
    )


def in_short(t: Translator) -> Html:
    """What the page itself can say when the game cannot run."""
    solid, hollow = pegs.legend(t, CLASSIC)
    return html(
        '<section lang="{tag}" data-language="{tag}"><h2>{title}</h2><p>{goal}</p>'
        '<p>● {solid}<br>○ {hollow}</p><a href="guide.html#{tag}">{more}</a></section>',
        tag=t.language,
        title=t("How to play"),
        goal=phrases.goal(t, CLASSIC),
        solid=solid,
        hollow=hollow,
        more=t("Guide"),
    )


def _rules(t: Translator) -> list[Html]:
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
                "so you can leave at any moment. Asking for a new code after a guess counts as a "
                "loss."
            ),
        ),
    ]


def _mode_row(t: Translator, mode: Mode) -> list[str]:
    figures = [mode.board.cells, mode.board.symbols, mode.guesses, duration(mode.time_limit)]
    return [phrases.mode_name(t, mode), *map(str, figures)]


def _controls(t: Translator) -> list[Html]:
    rows = [
        [t("Place a symbol"), t("Tap it"), "`1`–`9` `0`"],
        [t("Empty a cell"), t("Tap the cell, or Erase"), "`Backspace`"],
        [t("Empty the row"), t("Tap each cell"), "`Esc` `Delete`"],
        [t("Check the row"), t("Check"), "`Enter`"],
        [t("Fill any cell next"), t("Tap an empty cell first"), "`←` `→`"],
        [t("Copy an earlier row"), t("Tap that row"), "`↑` `↓`"],
        [t("Bring back a replaced row"), t("Undo"), "`Z`"],
        [t("Swap two cells"), t("Swap, then both cells"), t("`S`, then the cells’ numbers")],
        [t("Cross out symbols"), t("Cross out, then the symbols"), t("`X`, their digits, `X`")],
        [
            t("Mark what a cell cannot be"),
            t("Cross out, the cell, then the symbols"),
            "`X` `←` `→`",
        ],
        [t("Put a row’s pegs into words"), t("Tap its pegs"), t("Settings")],
        [t("Pause, or resume"), t("The pause button"), "`P`"],
        [t("A new code, after a game"), t("New code"), "`Enter`"],
        [t("Close a panel"), t("The close button"), "`Esc`"],
    ]
    return [
        table(t, [t("To do this"), t("Touch or mouse"), t("Keyboard")], rows),
        paragraph(
            t,
            t(
                "Crossing out is only a note to yourself: you can still play those symbols. In "
                "Settings you can turn single-key shortcuts off, and show digits on the symbols."
            ),
        ),
    ]


def _tips(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("Test a guess before you spend it"),
            t(
                "Pretend that your row is the secret. Would every earlier row have got the pegs "
                "that it did? If not, this row cannot win."
            ),
        ),
        topic(
            t,
            t("Swap two symbols"),
            t(
                "Copy a row, swap two of its symbols and watch the solid pegs. Fewer means that "
                "one of the two was in place; more means that one of them is now. This is easy "
                "to read but slow, so keep it for when you know the symbols."
            ),
        ),
        example(
            t,
            "1536",
            [
                ("1234", t("Two are in place.")),
                ("2134", t("One fewer, so it was the circle or the triangle.")),
            ],
        ),
        topic(
            t,
            t("Put absent symbols to work"),
            t(
                "A Hard code lacks at least three of the eight symbols. Once you know one of "
                "them, fill the cells that you are not testing with it: it never earns a peg."
            ),
        ),
    ]


def _strategy(t: Translator) -> list[Html]:
    openings = [(CLASSIC, guess) for guess in ("1122", "1234", "1111")]
    openings += [(HARD, guess) for guess in ("11234", "12345", "11111")]
    return [
        topic(
            t,
            t("Thinking pays"),
            t(
                "In both modes a guess is worth 100 seconds. Classic’s whole time bonus equals "
                "just three guesses, so a minute of thought that saves a guess is a bargain."
            ),
        ),
        topic(
            t,
            t("Open well"),
            t(
                "A good opening leaves few codes even at its worst. (The coach goes by the "
                "average instead, and so opens with [1123].) In Hard, if the opening earns two "
                "pegs or fewer, make your second guess of the symbols that you have not used, "
                "and you will have surveyed all eight."
            ),
        ),
        table(
            t,
            [t("Opening"), t("Mode"), t("Leaves at most")],
            [
                [f"[{guess}]", phrases.mode_name(t, mode), t.number(_worst(mode, guess))]
                for mode, guess in openings
            ],
        ),
        topic(
            t,
            t("Add up the pegs"),
            t(
                "When guesses share no symbol, their pegs add up. If [1122] earns one peg or "
                "none, play [3344]: four less all those pegs is how many cells hold [5] or [6], "
                "unless some symbol occurs three times or more. A row with no pegs at all "
                "removes its symbols from every cell."
            ),
        ),
        topic(
            t,
            t("Watch the counter"),
            t(
                "While it is high, a guess that cannot win may split the codes better than one "
                "that can. When it is low, play codes that can win. With two left, play either. "
                "With three, play one that the other two would answer differently, if there is "
                "one: [1112], [1113] and [1114] have none."
            ),
        ),
    ]


def _worst(mode: Mode, opening: str) -> int:
    sets = code_sets(mode.board)
    return max(sets.class_sizes(sets.everything, opening))


def _beyond_the_board(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("Review"),
            t(
                "After any game, the review sets each of your guesses beside the best one, and "
                "tells skill from luck. Games in the history have reviews too."
            ),
        ),
        topic(
            t,
            t("Hint and row check"),
            t(
                "A hint shows the best guess. The row check, in Settings, shows which earlier "
                "rows your row contradicts. Either makes the game assisted: it is marked in the "
                "history and stays out of best scores. Today’s daily has neither."
            ),
        ),
        topic(
            t,
            t("The daily code"),
            t(
                "Everyone gets the same code on the same date, and one go at it. Check your first "
                "row on that date and win by 04:00 the next morning, day after day, to build a "
                "streak. The calendar opens any day: one that you played, left unfinished or "
                "missed. Dailies stay out of best scores, since their code is easy to pass on."
            ),
        ),
        topic(
            t,
            t("Challenges"),
            t(
                "Sharing a result shows pegs only. Outside the daily it adds a link and a code "
                "that open the same secret, and your friend’s result then stands beside yours. "
                "Type a code under the calendar. A challenge has one result, leaves your own game "
                "as it is, and stays out of best scores."
            ),
        ),
    ]


def _about(t: Translator) -> list[Html]:
    return [
        paragraph(
            t,
            t(
                "First came Bulls and Cows, played with digits on paper. The board game with pegs "
                "dates from the 1970s, and in 1977 Donald Knuth showed that five guesses always "
                "suffice for four cells and six symbols."
            ),
        ),
        paragraph(
            t,
            t(
                "Here shapes and hatching take the place of colours, so anyone can tell the "
                "symbols apart. There is no account and no server: your browser works out the "
                "daily code from the date, and keeps your games."
            ),
        ),
    ]


def _questions(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("What do the pegs mean?"),
            t(
                "[solid] A symbol is right and in its cell. [hollow] A symbol is in the secret, "
                "but in another cell. Each symbol of the secret earns one peg at most."
            ),
        ),
        topic(
            t,
            t("Can symbols repeat?"),
            t("Yes, as often as they like: even [6666] can be the secret."),
        ),
        topic(
            t,
            t("How do the score and the ranks work?"),
            t(
                "A win earns 100 points, 100 more for each guess that you did not need, and one "
                "for each second of bonus time left. Hard doubles it all, and a loss scores "
                "nothing. Under Classic rules, {expert} points make you an Expert and {pro} a "
                "Pro: that is a win on guess 4 in 70 seconds. Hard has no ranks.",
                expert=EXPERT_SCORE,
                pro=PRO_SCORE,
            ),
        ),
        topic(
            t,
            t("How many guesses does perfect play need?"),
            t(
                "In Classic, five are always enough, and the lowest possible average is 4.34. For "
                "Hard no optimum is known to us; the hint’s method averages 5.5, and never needs "
                "more than seven."
            ),
        ),
    ]
