"""A clue in its stages: the question, the reason, and the marks in the notes."""

from collections.abc import Iterator
from typing import TypeVar

from codebreaker.core.app import dock, row, storage
from codebreaker.core.app.feature import allows_help
from codebreaker.core.app.state import Advice, State
from codebreaker.core.app.step import HELP, Step, Then
from codebreaker.core.coach.clues.facts import Mark, lifted, marked
from codebreaker.core.coach.clues.finder import ClueResult, next_clue, told_clue
from codebreaker.core.coach.clues.reasoner import parse_record
from codebreaker.core.coach.clues.sentences import (
    correction_sentences,
    sentences,
    spoken_clue,
    spoken_reason,
)
from codebreaker.core.coach.clues.terms import Terms, technique_name
from codebreaker.core.features.hint.box import guess_button, hint_box
from codebreaker.core.features.shared.clue_view import (
    drawn,
    drawn_reason,
    explanation,
    rows_and_cells,
    technique_title,
    test_hooks,
)
from codebreaker.core.game.game import Game
from codebreaker.core.game.notes import Notes
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, icon_button, lesson_link

Result = TypeVar("Result")


class ShownClue(Advice):
    result: ClueResult
    number: int = 0  # among the game's clues, from 1; 0 for a wrong note, or for no clue

    def draw(self, state: State) -> Html:
        return _draw(state, self)

    def applied_to(self, game: Game) -> Notes:
        """The very same notes, if there is nothing to change."""
        board, clue, correction = game.mode.board, self.result.clue, self.result.correction
        if correction:
            return lifted(board, game.notes, correction.marks)
        return marked(board, game.notes, clue.facts) if clue else game.notes


def readable(game: Game) -> list[int]:
    """The numbers of the clues that can be read again."""
    records = [parse_record(game.mode.board, game.rows, text) for text in game.help.clues]
    return [n for n, record in enumerate(records, 1) if record and record.is_given and record.turn]


def work_out(step: Step, slices: Iterator[Result | None], then: Then[Result]) -> None:
    """The result is dropped if the rows have changed meanwhile."""
    asked_of = step.game.id, step.game.rows

    def on_found(step: Step, result: Result) -> None:
        if asked_of == (step.game.id, step.game.rows):
            then(step, result)

    step.in_slices(HELP, slices, on_found)


def begin(step: Step) -> None:
    """A question that was put away before its answer comes back, and costs no second clue."""
    game, told = step.game, step.game.help.clues
    last = parse_record(game.mode.board, game.rows, told[-1]) if told else None
    if last and last.is_given and last.turn == len(game.rows) and not game.help.is_revealed:
        find_told(step, len(told), False)
    else:
        next_one(step, "")


def next_one(step: Step, _: str) -> None:
    state, game = step.state, step.game
    if not (state.takes_input and allows_help(state) and game.guesses):
        return
    later = [number for number in readable(game) if 0 < game.help.shown < number]
    if step.active.thinking == "guess":
        step.active = step.active.replace(thinking="")
    if later:
        read_again(step, str(later[0]))
    else:
        work_out(
            step, next_clue(game.mode.board, game.rows, game.help.clues, game.notes), _on_found
        )


def _on_found(step: Step, result: ClueResult) -> None:
    """To be told that there is no clue costs nothing."""
    if step.state.takes_input:
        game = step.game.replace(help=step.game.help.replace(clues=result.told, is_revealed=False))
        game = game.with_help() if result.clue or result.correction else game
        _show(step, game, result, len(result.told) if result.clue else 0)


def read_again(step: Step, number: str) -> None:
    find_told(step, int(number), True)


def find_told(step: Step, number: int, is_revealed: bool) -> None:
    def on_found(step: Step, result: ClueResult) -> None:
        if result.clue and number <= len(step.game.help.clues):
            _show(
                step,
                step.game.replace(help=step.game.help.replace(is_revealed=is_revealed)),
                result,
                number,
            )

    game = step.game
    if number in readable(game):
        work_out(step, told_clue(game.mode.board, game.rows, game.help.clues[:number]), on_found)


def _show(step: Step, game: Game, result: ClueResult, number: int) -> None:
    correction = result.correction
    rows, cells = rows_and_cells(correction.clue if correction else result.clue)
    if correction and correction.trial:
        rows = tuple(sorted(correction.trial.rows + [correction.trial.last[0]]))
        cells = ()
    storage.save(step, game.replace(help=game.help.replace(shown=number)))
    shown = ShownClue(rows=rows, cells=cells, result=result, number=number)
    step.active = step.active.replace(cursor=None, help=shown)
    step.announce(spoken_result(step.state.t, step.game, result))


def reveal(step: Step, _: str) -> None:
    shown = step.active.help
    if isinstance(shown, ShownClue) and shown.result.clue and step.state.takes_input:
        storage.save(step, step.game.replace(help=step.game.help.replace(is_revealed=True)))
        step.announce(spoken_clue(step.state.t, step.game.mode, shown.result.clue))
        step.focus("clue" if shown.applied_to(step.game) is step.game.notes else "mark-clue")


def mark(step: Step, _: str) -> None:
    t, shown = step.state.t, step.active.help
    if isinstance(shown, ShownClue) and step.state.takes_input:
        row.set_notes(step, shown.applied_to(step.game))
        step.active = step.active.replace(shows_notes=True)
        correction = shown.result.correction
        if correction:
            dock.close_hint(step)
            step.announce(
                t("The notes are lifted.") if correction.marks[1:] else t("The note is lifted.")
            )
        else:
            step.announce(t("Marked"))
        step.focus("help" if correction else "clue")


def _draw(state: State, shown: ShownClue) -> Html:
    t, game = state.t, state.game
    terms, clue, wrong = Terms(t, game.mode.as_digits), shown.result.clue, shown.result.correction
    if wrong:
        title = (t("Notes that clash") if wrong.marks[1:] else t("A wrong note")) + "."
        hooks = _hooks_of(wrong.marks)
        said = correction_sentences(terms, game.mode.board, wrong)
        are_there = all(game.notes.state(place, s) == state for place, s, state in wrong.marks)
        body: list[object] = [drawn(terms, said.question), " "] if are_there else []
        body.append(drawn_reason(t, game.mode, said))
    elif clue:
        title = technique_title(t, clue, game.mode)
        hooks = html(' data-testid="clue-fact"{more}', more=test_hooks(clue))
        body = [
            explanation(t, game.mode, clue, lesson_link(clue.technique, t("Lesson")))
            if game.help.is_revealed
            else drawn(terms, sentences(terms, clue).question)
        ]
    else:
        title, hooks = "", html(' data-testid="clue-outlook"')
        body = [no_clue(t, game, shown.result)]
    words = html("<b>{title}</b> {body}", title=title, body=body)
    return hint_box(t, hooks, words, _buttons(state, shown))


def _buttons(state: State, shown: ShownClue) -> list[Html]:
    """The next clue is an arrow while this one has more to give."""
    t, action, is_end = state.t, _action(state, shown), not shown.result.clue
    if action is NOTHING:
        main = NOTHING if is_end else button("hint.clue", t("Next clue"), "clue", "primary")
        return [_earlier(state, shown), main, guess_button(state)]
    onward = icon_button("hint.clue", "next", t("Next clue"), "clue")
    return [_earlier(state, shown), action, guess_button(state), onward]


def _hooks_of(marks: list[Mark]) -> Html:
    """With the symbol and the cell, where the notes share one."""
    place, symbol, _ = marks[0]
    has_one_symbol = all(mark[1] == symbol for mark in marks)
    has_one_cell = place and all(mark[0] == place for mark in marks)
    return html(
        ' data-testid="wrong-note"{symbol}{cell}',
        symbol=html(' data-symbol="{symbol}"', symbol=symbol) if has_one_symbol else NOTHING,
        cell=html(' data-cell="{cell}"', cell=place) if has_one_cell else NOTHING,
    )


def _earlier(state: State, shown: ShownClue) -> Html:
    t = state.t
    numbers = [n for n in readable(state.game) if n < shown.number or not shown.number]
    if not numbers or shown.result.correction:
        return NOTHING
    return icon_button(f"hint.read {numbers[-1]}", "previous", t("The clue before"), "earlier-clue")


def _action(state: State, shown: ShownClue) -> Html:
    t, game, result = state.t, state.game, shown.result
    can_mark = shown.applied_to(game) is not game.notes
    if result.correction:
        label = t("Lift them") if result.correction.marks[1:] else t("Lift it")
        return button("hint.mark", label, "mark-clue", "primary") if can_mark else NOTHING
    if result.clue and not game.help.is_revealed:
        return button("hint.reveal", t("Tell me"), "reveal-clue", "primary")
    return button("hint.mark", t("Note it"), "mark-clue", "primary") if can_mark else NOTHING


def no_clue(t: Translator, game: Game, result: ClueResult) -> str:
    if not game.remaining:
        return t("No code fits all of these rows.")
    if result.is_settled:
        return t("Only one code is left: what you know settles every cell.")
    if game.remaining == 1:
        return t(
            "Only one code is left, but no short argument finds it. Try codes against each row."
        )
    if game.guesses_left == 1 and game.secret:
        return t(
            "No simple clue is left. This is your last guess: play a code that fits every row."
        )
    return t("No simple clue is left. Your next guess will tell you more.")


def spoken_result(t: Translator, game: Game, result: ClueResult) -> str:
    terms, clue = Terms(t, game.mode.as_digits), result.clue
    if result.correction:
        said = correction_sentences(terms, game.mode.board, result.correction)
        return terms.spoken(said.question) + " " + spoken_reason(t, game.mode, said)
    if not clue:
        return no_clue(t, game, result)
    name = technique_name(t, clue.technique, terms.as_digits) + ". "
    if game.help.is_revealed:
        return name + spoken_clue(t, game.mode, clue)
    return name + terms.spoken(sentences(terms, clue).question)
