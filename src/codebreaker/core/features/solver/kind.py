"""The solver for a real board: entering, correcting and taking back its rows."""

from collections.abc import Callable

from codebreaker.core.app import row, screens, storage
from codebreaker.core.app.state import GIVE_UP, State
from codebreaker.core.app.step import Step
from codebreaker.core.features.shared.chooser import WithoutSecret
from codebreaker.core.features.solver import view
from codebreaker.core.features.solver.analysis import (
    Analysis,
    analysis_of,
    ask_for_pegs,
    correcting_row,
    keep_up,
)
from codebreaker.core.features.solver.colours import naming_colours, painted
from codebreaker.core.features.solver.details import (
    COLOURS,
    MOST_ROWS,
    colours_of,
    details_of,
    is_usual,
    rules_of,
    with_colours,
    with_correction,
    with_rules,
)
from codebreaker.core.features.solver.view import WHICH_RULES
from codebreaker.core.game.game import EMPTY, Game, Help, is_row
from codebreaker.core.game.slots import Slot
from codebreaker.core.html import Html
from codebreaker.core.rules.board import Feedback, Row
from codebreaker.core.translator import Translator
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.words import phrases


class Solver(WithoutSecret):
    name = address = "solver"
    suggests_guesses = False  # Its advice is always there.

    def restore(self, game: Game, note: str) -> Game | None:
        """The note is such as `1:red blanks row=3=12..`. Any other word in it is passed over."""
        if game.secret or game.finished or len(game.guesses) > MOST_ROWS:
            return None
        words = [word for word in note.split() if word[1:2] == ":" and word[2:] in COLOURS]
        game = with_rules(game.replace(slot=Slot(self.name, game.mode.key)), note.split())
        numbers = [str(n + 1) for n in range(len(game.guesses))]
        for word in note.split():
            name, number, waiting = (word.split("=") + ["", ""])[:3]
            if name == "row" and number in numbers and is_row(game.mode, waiting):
                game = with_correction(game, int(number) - 1, waiting)
        return with_colours(game, {word[0]: word[2:] for word in words})

    def is_begun(self, game: Game) -> bool:
        """The advice puts itself in the row."""
        return super().is_begun(game.cleared() if game.draft == game.help.guess else game)

    def allows_help(self, game: Game, moment: str) -> bool:
        return is_usual(game)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        """A board used for the first time takes the colours of the one before it."""
        if slot.name and not saved:
            new = self.new_game(slot, step.facts["random"])
            keeps_colours = new.mode.as_digits or new.mode.board.symbols < 10
            saved = with_colours(new, dict(colours_of(step.game) if keeps_colours else ()))
        super().open(step, slot, saved, link)

    def check(self, step: Step) -> None:
        """Enter cannot know the pegs, so it leads to them."""
        if details_of(step.game).rules.blanks or row.is_ready(step):
            step.notify(ask_for_pegs(step.state.t, step.game.mode))
            step.focus("answers")

    def go_on(self, step: Step) -> None:
        """Rows that led nowhere yet are worth a question."""
        if step.game.guesses and not analysis_of(step.state).is_solved:
            screens.confirm(step, GIVE_UP)
        else:
            self.give_up(step)

    def give_up(self, step: Step) -> None:
        """Start again. A backup takes only what has been started, as colours and rules are."""
        new, colours = (
            self.new_game(step.game.slot, step.facts["random"]),
            dict(colours_of(step.game)),
        )
        new = with_rules(with_colours(new, colours), rules_of(step.game))
        storage.save(step, new.replace(started=bool(colours or rules_of(new))))

    def after_event(self, step: Step, old: State) -> None:
        super().after_event(step, old)
        keep_up(step)

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode) + " · " + t("Solver")

    def draw(self, state: State) -> Html:
        if state.screen.question not in (None, GIVE_UP):
            return super().draw(state)
        named = state.replace(t=naming_colours(state.t, state.game))
        return painted(super().draw(named), colours_of(state.game))

    def scene(self, state: State) -> Scene:
        return view.solver_scene(state)


def answer(step: Step, _: Analysis, pegs: str) -> None:
    t, game = step.state.t, step.game
    correcting = details_of(game).correcting
    index = len(game.guesses) if correcting is None else correcting
    may_have_blanks = details_of(game).rules.blanks and game.draft.strip(EMPTY)
    if game.repeated_symbol:
        step.notify(phrases.row_warning(t, game))
    elif EMPTY in game.draft and not may_have_blanks:
        step.notify(phrases.cells_to_fill(t, game))
    elif index == MOST_ROWS:
        step.notify(t("There is no room for more rows. Take one back, or start again."))
    else:
        _put_row(step, index, (game.draft, _pegs(pegs)))


def mend(step: Step, _: Analysis, choice: str) -> None:
    """`2 1 0` gives row 2 one solid peg."""
    number, pegs = choice.split(" ", 1)
    for guess in step.game.guesses[int(number) - 1 : int(number)]:
        _put_row(step, int(number) - 1, (guess, _pegs(pegs)))


def _pegs(text: str) -> Feedback:
    solid, hollow = text.split(" ")
    return int(solid), int(hollow)


def _put_row(step: Step, index: int, new: Row) -> None:
    game = step.game
    _save_rows(step, game.rows[:index] + (new,) + game.rows[index + 1 :])
    step.announce(phrases.spoken_row(naming_colours(step.state.t, game), game.mode, index + 1, new))


def take_back(step: Step, _: Analysis, __: str) -> None:
    """The row being corrected, or the last. Its guess waits in the unfinished row."""
    t, rows = step.state.t, step.game.rows
    correcting = details_of(step.game).correcting
    index = len(rows) - 1 if correcting is None else correcting
    if rows:
        _save_rows(step, rows[:index] + rows[index + 1 :])
        step.announce(t("Row {number} is taken back.", number=index + 1))
        row.replace(step, rows[index][0])


def _save_rows(step: Step, rows: tuple[Row, ...]) -> None:
    guesses, answers = tuple(one[0] for one in rows), tuple(one[1] for one in rows)
    game = with_correction(step.game.cleared(), None)
    storage.save(
        step, game.replace(guesses=guesses, answers=answers, help=Help(since=game.help.since))
    )
    step.active = step.active.replace(cursor=None, advice=None, help=None, thinking="")


def correct(step: Step, _: Analysis, number: str) -> None:
    game, index, details = step.game, int(number) - 1, details_of(step.game)
    if index < len(game.guesses):
        waiting = game.draft if details.correcting is None else details.waiting
        _edit(step, with_correction(game, index, waiting), game.guesses[index])
        step.announce(correcting_row(step.state.t, index + 1))
        step.focus("cell-1")


def cancel(step: Step, _: Analysis, __: str) -> None:
    game, details = step.game, details_of(step.game)
    if details.correcting is not None:
        draft = (
            details.waiting if details.waiting.strip(EMPTY) else game.help.guess or details.waiting
        )
        _edit(step, with_correction(game, None), draft)
        step.focus(f"correct-{details.correcting + 1}")


def _edit(step: Step, game: Game, draft: str) -> None:
    """Not `row.replace`: Undo must not reach from one row into another."""
    storage.save(step, game.cleared().with_draft(draft).replace(help=game.help.replace(shown=0)))
    step.active = step.active.replace(cursor=None, help=None)


def toggle_rule(step: Step, name: str) -> None:
    """Rows that are there stay, whatever rule they were played by."""
    if step.state.screen.question is WHICH_RULES:
        game, names = step.game, rules_of(step.game)
        names = [one for one in names if one != name] + [name] * (name not in names)
        is_advice = game.draft == game.help.guess and details_of(game).correcting is None
        game = with_rules(game.cleared() if is_advice else game, names)
        storage.save(step, game.replace(help=game.help.replace(guess="", shown=0), started=True))
        step.active = step.active.replace(advice=None, help=None, thinking="")


def use(step: Step, _: Analysis, code: str) -> None:
    if is_row(step.game.mode, code):
        row.replace(step, code)


def search_again(step: Step, found: Analysis, _: str) -> None:
    step.active = step.active.replace(advice=found.replace(has_failed=False))


def on_rows(handler: Callable[[Step, Analysis, str], None]) -> Callable[[Step, str], None]:
    """An action that does nothing once the solver's rows have gone from the screen."""

    def guarded(step: Step, argument: str) -> None:
        if step.game.slot.kind == Solver.name and step.state.takes_input:
            handler(step, analysis_of(step.state), argument)

    return guarded
