"""The board's lines: the secret, the rows played, the unfinished row and those to come."""

from codebreaker.core.app.row import contradicted
from codebreaker.core.app.state import Advice, State
from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.board import Feedback, Row
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import icon, peg, pegs, symbol
from codebreaker.core.words import phrases
from codebreaker.core.words.pegs import meanings, peg_legend


def lid(state: State, caption: str = "") -> Html:
    game = state.game
    return secret_line(state.t, game.mode, game.secret if game.finished else "", caption)


@remember(2)
def secret_line(t: Translator, mode: Mode, secret: str, caption: str) -> Html:
    """Covered, if it is given no secret."""
    label, code = t("The secret is covered."), NOTHING
    if secret:
        label = t("The secret: {code}.", code=phrases.spoken_code(t, mode, secret))
        code = html(' data-code="{code}"', code=secret)
    covered = [html('<span class="covered"></span>')] * mode.board.cells
    element = html(
        '<div id="lid" class="line lid"><span class="number">{lock}</span>'
        '<div class="code" data-testid="secret"{code} role="img" aria-label="{label}">{cells}</div>'
        "<small>{caption}</small></div>",
        lock=icon("unlocked" if secret else "locked"),
        code=code,
        label=label,
        cells=[symbol(digit, mode.as_digits) for digit in secret] or covered,
        caption=caption,
    )
    return region("lid", element)


def of_game(state: State, greeting: Html = NOTHING) -> Html:
    """A greeting stands in for the rows to come."""
    game, number = state.game, len(state.game.guesses) + 1
    if game.finished:
        return listed(state, [played(state)])
    rest = greeting if greeting.markup else _to_come(number + 1, game.mode.guesses, len(game.draft))
    return listed(state, [played(state), draft(state, number), rest])


def listed(state: State, items: list[Html], are_given: bool = False) -> Html:
    t = state.t
    element = html(
        '<ol id="lines" class="lines{fresh}" role="list" aria-label="{label}">{items}</ol>',
        fresh=when(state.active.is_fresh, "fresh"),
        label=t("Rows") if are_given else t("Guesses"),
        items=items,
    )
    return region("lines", element)


def played(state: State, against: tuple[int, ...] = (), are_given: bool = False) -> Html:
    """Rows `against` are marked as broken. Rows that `are_given` are not called guesses."""
    game, advice = state.game, state.active.help or state.active.advice
    against = against or tuple(contradicted(state) or ())
    verdicts = advice.verdicts if advice else ()
    return _played(state.t, game.mode, game.rows, against, looks(advice), verdicts, are_given)


def looks(advice: Advice | None) -> tuple[tuple[int, str], ...]:
    """The rows that it speaks of, each with the classes that light it and outline its cells."""
    rows, cells = (advice.rows, advice.cells) if advice else ((), ())
    outlines = ["".join([f" at-{cell + 1}" for cell in some]) for some in cells]
    return tuple(zip(rows, ["lit" + one for one in outlines] or ["lit"] * len(rows)))


@remember(2)
def _played(
    t: Translator,
    mode: Mode,
    rows: tuple[Row, ...],
    against: tuple[int, ...],
    lit: tuple[tuple[int, str], ...],
    verdicts: tuple[tuple[str, str], ...],
    are_given: bool,
) -> Html:
    styles = dict(lit)
    for index in against:
        styles[index] = styles.get(index, "") + " against"
    lines = [
        _guess(t, mode, i + 1, row, styles.get(i, ""), verdicts[i : i + 1], are_given)
        for i, row in enumerate(rows)
    ]
    return html("{lines}", lines=lines)


@remember(48)
def _guess(
    t: Translator,
    mode: Mode,
    number: int,
    row: Row,
    style: str,
    verdict: tuple[tuple[str, str], ...],
    is_given: bool,
) -> Html:
    """Its symbols are the button that copies it, and its pegs the one that explains them."""
    controls = html(
        '<button type="button" id="copy-{number}" class="copy" data-do="copy {number}"'
        ' aria-label="{label}" title="{label}"></button>'
        '<span class="explain" data-do="explain {number}"></span>',
        number=number,
        label=t("Copy row {number} into your row", number=number),
    )
    for kind, name in verdict:
        style += " graded"
        controls = html(
            '<span class="verdict {kind}" data-testid="verdict" data-verdict="{kind}" role="img"'
            ' aria-label="{name}" title="{name}" tabindex="0">{icon}</span>',
            kind=kind,
            name=name,
            icon=icon(kind),
        )
    return region(f"line-{number}", checked(t, mode, number, row, style, controls, is_given))


def checked(
    t: Translator,
    mode: Mode,
    number: int,
    row: Row,
    style: str,
    controls: Html = NOTHING,
    is_given: bool = False,
    test_id: str = "row",
) -> Html:
    guess, feedback = row
    return html(
        '<li id="{name}-{number}" class="line checked {style}{winning}" data-testid="{test_id}"'
        ' data-code="{guess}" data-solid="{solid}" data-hollow="{hollow}">'
        '<span class="number" aria-hidden="true">{number}</span>'
        '<span class="unseen">{spoken}</span><span class="code">{cells}</span>'
        "{pegs}{controls}</li>",
        name="line" if test_id == "row" else test_id,
        number=number,
        style=style,
        winning=when(feedback[0] == len(guess), "winning"),
        test_id=test_id,
        guess=guess,
        solid=feedback[0],
        hollow=feedback[1],
        spoken=phrases.spoken_row(t, mode, number, row, is_given),
        cells=[symbol(digit, mode.as_digits) for digit in guess],
        pegs=pegs(feedback, len(guess)),
        controls=controls,
    )


def draft(state: State, number: object = "", earned: Html = NOTHING) -> Html:
    """A symbol that the notes are sure of waits in its empty cell."""
    t, game, cursor = state.t, state.game, state.active.cursor
    row, sure = game.draft, game.notes.sure[1:] or [""] * len(game.draft)
    upcoming = row.find(EMPTY) if cursor is None else cursor
    line = html(
        '<li id="draft" class="line draft" data-testid="draft" data-code="{row}">'
        '<span class="number" aria-hidden="true">{number}</span>'
        '<span class="code" role="group" aria-label="{label}">{cells}</span>{earned}</li>',
        row=row,
        number=number,
        label=t("Your row"),
        cells=[
            _cell(t, game.mode, i, digit, sure[i], i == cursor, i == upcoming)
            for i, digit in enumerate(row)
        ],
        earned=earned,
    )
    return region("draft", line)


@remember(96)
def _cell(
    t: Translator, mode: Mode, index: int, digit: str, sure: str, chosen: bool, upcoming: bool
) -> Html:
    is_waiting = digit == EMPTY and len(sure) == 1
    shown = sure if is_waiting else digit
    return html(
        '<button type="button" id="cell-{number}" class="cell{upcoming}{waiting}"'
        ' data-do="cell {number}" data-testid="cell-{number}" aria-label="{label}"{chosen}>'
        "{symbol}</button>",
        number=index + 1,
        upcoming=when(upcoming, "upcoming"),
        waiting=when(is_waiting, "waiting"),
        chosen=when(chosen, 'aria-current="true"'),
        label=phrases.spoken_cell(t, mode, index, digit),
        symbol=NOTHING if shown == EMPTY else symbol(shown, mode.as_digits),
    )


@remember(4)
def _to_come(first: int, last: int, cells: int) -> Html:
    blanks = [_blank(number, cells) for number in range(first, last + 1)]
    element = html('<li id="to-come" class="to-come" aria-hidden="true">{all}</li>', all=blanks)
    return region("to-come", element)


@remember(16)
def _blank(number: int, cells: int) -> Html:
    line = html(
        '<div id="blank-{number}" class="line blank"><span class="number">{number}</span>'
        '<span class="code">{holes}</span></div>',
        number=number,
        holes=[html("<span></span>")] * cells,
    )
    return region(f"blank-{number}", line)


def greeting(heading: str, words: object, more: object = NOTHING) -> Html:
    return html(
        '<li class="greeting"><h2>{heading}</h2><p>{words}</p>{more}</li>',
        heading=heading,
        words=words,
        more=more,
    )


@remember(2)
def legend(t: Translator, mode: Mode) -> Html:
    """What each kind of peg means."""
    items = [
        html("<li>{peg}{text}</li>", peg=peg(kind), text=text)
        for kind, text in zip(("solid", "hollow"), peg_legend(t, mode))
    ]
    return html('<ul class="legend" role="list" data-testid="legend">{items}</ul>', items=items)


@remember(4)
def pegs_in_words(t: Translator, mode: Mode, feedback: Feedback) -> Html:
    said, unsaid = meanings(t, mode, feedback)
    aside = html(" <small>{text}</small>", text=unsaid) if unsaid else NOTHING
    return html('<p data-testid="legend">{a}{b}</p>', a=said, b=aside)
