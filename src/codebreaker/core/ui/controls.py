"""Under the board: the counter, the palette, the tools and Check."""

from codebreaker.core.app.feature import allows_help, kind_of
from codebreaker.core.app.state import State
from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY
from codebreaker.core.game.notes import symbols_in_order
from codebreaker.core.game.slots import HOME_SLOT
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.board import Feedback, Row, possible_feedback
from codebreaker.core.rules.codesets import remaining
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, peg, pegs, pressed, symbol, tool_button
from codebreaker.core.words import phrases
from codebreaker.core.words.pegs import counted

_COUNTER_STEPS = 6


def is_first_sight(state: State) -> bool:
    """Until a newcomer has placed a symbol, there are only symbols, Erase and Check."""
    game = state.game
    return not (game.started or game.guesses or state.summary.played) and game.slot == HOME_SLOT


def counter(state: State, limit: int = 0) -> Html:
    """What the last guess did, and which guess this is."""
    game, is_over = state.game, bool(state.game.finished)
    limit = limit or game.mode.guesses
    return _counter(state.t, game.mode, game.rows, limit, state.active.is_fresh, is_over)


@remember(2)
def _counter(
    t: Translator, mode: Mode, rows: tuple[Row, ...], limit: int, is_fresh: bool, is_hidden: bool
) -> Html:
    before = remaining(mode.board, rows[:-1]) if rows else 0
    left = codes_left(t, remaining(mode.board, rows), before, is_fresh)
    turn = t("Guess {number} of {all}", number=min(len(rows) + 1, limit), all=limit)
    return counter_line([left, html("<p>{turn}</p>", turn=turn)], is_hidden)


def counter_line(parts: list[Html], is_hidden: bool = False) -> Html:
    element = html(
        '<div id="counter" class="counter"{hidden}>{parts}</div>',
        hidden=when(is_hidden, "hidden"),
        parts=parts,
    )
    return region("counter", element)


def codes_left(t: Translator, count: int, before: int = 0, is_fresh: bool = False) -> Html:
    """The stylesheet runs a fresh figure down through its steps, which a new id starts again."""
    steps = [count + ((before - count) >> n) for n in range(1, _COUNTER_STEPS + 1)]
    run = html('<i aria-hidden="true" data-steps="{all}"></i>', all="\n".join(map(str, steps)))
    start, _, end = phrases.codes_left(t, count).partition(t.number(count))
    return html(
        '<p data-testid="remaining" data-value="{n}">{start}{before}'
        '<b id="left-{n}">{run}<span>{count}</span></b>{end}</p>',
        n=count,
        start="" if before else start,
        before=t.number(before) + " → " if before else "",
        run=run if is_fresh and before > count else NOTHING,
        count=t.number(count),
        end=end,
    )


def controls(state: State, own_tool: Html = NOTHING, check: str = "") -> Html:
    """`check` is Check's label, if it has another."""
    return controls_of([palette(state), tools(state, own_tool, check or state.t("Check"))], state)


def controls_of(parts: list[Html], state: State | None = None) -> Html:
    """Given the state, it ends with a reminder of the keys. The guide has them all."""
    keys = _key_list(state.t, state.settings.shortcuts) if state and state.is_wide else NOTHING
    element = html(
        '<div id="controls" class="controls">{parts}{keys}</div>', parts=parts, keys=keys
    )
    return region("controls", element)


def palette(state: State) -> Html:
    game = state.game
    return _palette(state.t, game.mode, game.notes.absent, game.paused)


@remember(4)
def _palette(t: Translator, mode: Mode, crossed: str, paused: bool) -> Html:
    keys = [
        html(
            '<button type="button" id="symbol-{digit}" class="key{crossed}" aria-label="{label}"'
            ' data-testid="symbol-{digit}" data-do="symbol {digit}"{hint}{off}>{symbol}</button>',
            digit=digit,
            crossed=when(digit in crossed, "struck"),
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
        size=len(keys),
        keys=keys,
    )
    return region("palette", element)


def tools(state: State, own_tool: Html, check: str) -> Html:
    """Without a label there is no Check."""
    t, game, active = state.t, state.game, state.active
    is_off = game.paused
    buttons = [_tool(t, "erase", is_off, None)]
    if not is_first_sight(state):
        buttons.append(_tool(t, "undo", is_off or not game.past, None))
        if not state.is_wide and kind_of(game).has_notes(state):
            buttons.append(_tool(t, "notes", is_off, active.shows_notes))
        if allows_help(state):
            buttons.append(_tool(t, "help", is_off, active.help is not None))
    buttons += [
        own_tool,
        _tool(t, "redo", is_off, None) if game.future else NOTHING,  # last, so that it moves none
        check_button(check, EMPTY not in game.draft, is_off) if check else NOTHING,
    ]
    return tool_row(buttons)


def tool_row(buttons: list[Html]) -> Html:
    return region("tools", html('<div id="tools" class="tools">{all}</div>', all=buttons))


@remember(16)
def _tool(t: Translator, name: str, is_off: bool, is_on: bool | None) -> Html:
    labels = {
        "erase": t("Erase"),
        "undo": t("Undo"),
        "redo": t("Redo"),
        "notes": t("Notes"),
        "help": t("Hint"),
    }
    marks = html(
        "{on}{off}", on=NOTHING if is_on is None else pressed(is_on), off=when(is_off, "disabled")
    )
    return tool_button("hint.open" if name == "help" else name, name, labels[name], name, marks)


@remember(4)
def check_button(label: str, is_ready: bool, is_off: bool) -> Html:
    style = "check primary" if is_ready else "check"
    return button("check", label, "check", style, when(is_off, "disabled"))


@remember(2)
def _key_list(t: Translator, has_letters: bool) -> Html:
    keys = [("Enter", t("check")), ("↑", t("copy"))]
    keys += [("Z", t("undo")), ("N", t("notes"))] * has_letters
    items = [html("<span><kbd>{key}</kbd> {does}</span>", key=key, does=does) for key, does in keys]
    return html('<p class="key-list" aria-hidden="true">{items}</p>', items=items)


@remember(4)
def answer_buttons(t: Translator, mode: Mode, action: str, given: Feedback | None) -> Html:
    """In place of Check, where the player gives the pegs: a button for each answer there is."""
    cells = mode.board.cells
    buttons = [
        button(
            f"{action} {answer[0]} {answer[1]}",
            pegs(answer, cells),
            f"answer-{answer[0]}-{answer[1]}",
            "answer",
            html(
                ' aria-label="{name}" title="{name}"{given}',
                name=counted(t, mode, answer),
                given=when(answer == given, 'aria-current="true"'),
            ),
        )
        for answer in possible_feedback(cells)
    ]
    # Named by what they mean: in the dark theme a solid peg is as light as a real white one.
    element = html(
        '<div id="answers" class="answers" role="group" aria-labelledby="which-pegs" tabindex="-1">'
        '<p id="which-pegs">{ask} {solid} {right} {hollow} {wrong}</p>{buttons}</div>',
        ask=t("Its pegs:"),
        solid=peg("solid"),
        right=t("right place"),
        hollow=peg("hollow"),
        wrong=t("wrong place"),
        buttons=buttons,
    )
    return region("answers", element)
