"""Choosing a board: on a screen, and for a kind that keeps a game with no secret on each."""

from codebreaker.core.app import opening, screens, storage
from codebreaker.core.app.feature import Action, kind_of
from codebreaker.core.app.state import Question
from codebreaker.core.app.step import Step
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import Slot, playable_mode
from codebreaker.core.html import Html, aria, html, when
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.rules.board import MAX_CODES, board_name, count_codes, parse_shape
from codebreaker.core.rules.modes import CELLS, CLASSIC, SYMBOLS, Mode, is_playable, mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_place, parse_place
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, choices, icon, icon_button, pressed
from codebreaker.core.words import phrases


class WithoutSecret(FreePlay):
    """The page does not hold its secret. With no board's name, its slot is the last one used."""

    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        return super().slot_named(name) if name else Slot(self.name)

    def new_game(self, slot: Slot, random: str) -> Game:
        return begin_game(slot, playable_mode(slot.name), "", random)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        key = keys.PLACE + ":" + self.name

        def on_read(step: Step, place: str | None) -> None:
            mode = mode_for((place or "").partition(":")[2]) or CLASSIC
            opening.open_slot(step, Slot(self.name, mode.key))

        if slot.name:
            step.write(key, dump_place(slot.text))
            opening.show(step, saved or self.new_game(slot, step.facts["random"]))
        else:
            storage.fetch(step, opening.CHANNEL, key, parse_place, on_read)


class WhichBoard(Question):
    name: str  # of the board in the chooser, playable or not


def _ask(step: Step, _: str) -> None:
    screens.confirm(step, WhichBoard(name=step.game.mode.board.name))
    step.focus("sheet-title")


def _choose(step: Step, name: str) -> None:
    state = step.state
    if isinstance(state.screen.question, WhichBoard):
        state.screen = state.screen.replace(question=WhichBoard(name=name))
        step.announce(" ".join(verdict(state.t, name)))


def _use(step: Step, name: str) -> None:
    if isinstance(step.state.screen.question, WhichBoard):
        screens.go_back(step)
        opening.open_slot(step, kind_of(step.game).slot_named(name))


# A feature adds these to its own.
ACTIONS = {
    "ask-for-board": Action(run=_ask),
    "choose-board": Action(run=_choose, is_repeatable=True),
    "use-board": Action(run=_use),
}


def board_chooser(t: Translator, name: str, feature: str, action: str, label: str) -> Html:
    """Each choice goes to the feature's `choose-board`, and the labelled button to `action`."""
    choose = feature + ".choose-board "
    cells, symbols, repeats = shape = shape_of(name)
    by_cells = [(n, board_name(n, symbols, repeats)) for n in CELLS]
    by_symbols = [(n, board_name(cells, n, repeats)) for n in SYMBOLS]
    count, terms = verdict(t, name)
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


def title_button(action: str, title: object, name: str) -> Html:
    """A title in the bar that opens a sheet."""
    label = html("<span>{title}</span>{arrow}", title=title, arrow=icon("next"))
    return button(action, label, name, "quiet change")


def change_button(title: str, mode: Mode, feature: str) -> Html:
    size = f"{title} · {mode.board.cells}×{mode.board.symbols}"
    return title_button(feature + ".ask-for-board", size, "change-board")


def board_sheet(t: Translator, name: str, feature: str) -> Html:
    return sheet(
        t, t("Which board?"), board_chooser(t, name, feature, feature + ".use-board", t("Choose"))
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


def shape_of(name: str) -> tuple[int, int, bool]:
    """Cells, symbols and repeats, of a name that the chooser made."""
    shape = parse_shape(name)
    assert shape
    return shape


def code_count(t: Translator, count: int) -> str:
    return t.plural("{n} code", "{n} codes", count)


def size(t: Translator, mode: Mode) -> str:
    board = mode.board
    if mode.as_digits and not board.repeats:
        return t.plural("{n} different digit", "{n} different digits", board.cells)
    counts = [
        t.plural("{n} cell", "{n} cells", board.cells),
        t.plural("{n} symbol", "{n} symbols", board.symbols),
    ]
    return ", ".join([count.replace(" ", "\u00a0") for count in counts])


def verdict(t: Translator, name: str) -> tuple[str, str]:
    """How many codes the board has, and what follows from that."""
    cells, symbols, repeats = shape_of(name)
    count, mode = count_codes(cells, symbols, repeats), mode_for(name)
    if mode:
        guesses = phrases.guess_count(t, mode.guesses)
        return code_count(t, count), phrases.mode_name(t, mode) + " · " + guesses
    if not count:
        return t("No codes"), t(
            "Without repeats, {cells} cells need at least {cells} symbols.", cells=cells
        )
    return code_count(t, count), t(
        "Too large: the game keeps exact count of up to {most} codes. "
        "Take fewer cells or symbols, or turn repeats off.",
        most=t.number(MAX_CODES),
    )
