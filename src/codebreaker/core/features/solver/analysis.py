"""What follows from the solver's rows: the codes left and the next guess, or the suspect rows."""

from collections.abc import Iterator
from typing import TypeAlias

from codebreaker.core.app import storage
from codebreaker.core.app.state import Advice, State
from codebreaker.core.app.step import SEARCH, Step
from codebreaker.core.coach.prices.hint import Hint, read_hint
from codebreaker.core.coach.prices.questions import hint_question, house_hint_question
from codebreaker.core.coach.prices.words import hint_reason
from codebreaker.core.features.shared import pricing
from codebreaker.core.features.solver.colours import naming_colours
from codebreaker.core.features.solver.details import details_of, is_usual, rules_of
from codebreaker.core.game.game import EMPTY, Game
from codebreaker.core.protocol import Answer, Question
from codebreaker.core.rules.board import MAX_CODES, Board, Row
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.modes import Mode
from codebreaker.core.rules.real_boards import HouseRules, Suspect, sift
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases

Findings: TypeAlias = tuple[int, list[str], list[Suspect]]
FEW = 8  # codes that are worth listing
_FEATURE = "solver"


class Analysis(Advice):
    analysed: tuple[Row, ...]
    rules: list[str]
    remaining: int | None = None  # None until the rows have been gone through
    codes: tuple[str, ...] = ()  # those left, if they are few
    suspects: tuple[Suspect, ...] = ()
    hint: Hint | None = None
    has_failed: bool = False  # the worker gave no hint

    @property
    def is_solved(self) -> bool:
        wins = [guess for guess, (solid, _) in self.analysed if solid == len(guess)]
        return bool(wins and self.remaining)


def analysis_of(state: State) -> Analysis:
    found, rows, rules = state.active.advice, state.game.rows, rules_of(state.game)
    if isinstance(found, Analysis) and (found.analysed, found.rules) == (rows, rules):
        return found
    return Analysis(analysed=rows, rules=rules)


def keep_up(step: Step) -> None:
    """Start whatever work the rows still lack, however they came or the work was stopped."""
    state, found = step.state, analysis_of(step.state)
    if not state.is_on_board:
        return
    if found is not step.active.advice:
        step.active = step.active.replace(advice=found, thinking="")
    if step.active.thinking:
        return
    if found.remaining is None:
        step.active = step.active.replace(thinking=_FEATURE)
        _go_through(step, found.analysed)
        found = analysis_of(state)
    if found.remaining and not (found.hint or found.has_failed or found.is_solved):
        step.active = step.active.replace(thinking=_FEATURE)
        step.search(_question(step.game), _on_searched, _on_failed)


def _question(game: Game) -> Question:
    board, rules = game.mode.board, details_of(game).rules
    if is_usual(game) and not rules.any_guess:
        return hint_question(board, game.rows)
    return house_hint_question(board, game.rows, rules)


def _findings(board: Board, rows: tuple[Row, ...], rules: HouseRules) -> Iterator[Findings | None]:
    """None after each piece of work, and at last what was found."""
    if not rows:
        yield board.size - rules.first_code(board), [], []
        return
    yield None
    sets = code_sets(board)
    for symbol in board.digits:  # which the first rows would otherwise prepare all at once
        yield None
        sets.with_copies(symbol)
    codes = rules.secrets(board)
    for row in rows:
        yield None
        codes = codes and sets.narrow(codes, row)
    yield None
    count, suspects = sets.count(codes), []
    if not count:
        for suspect in sift(board, rows, rules.secrets(board)):
            suspects += [suspect] if suspect else []
            yield None
    elif count <= FEW:
        yield None
    yield count, sets.members(codes) if 0 < count <= FEW else [], suspects[::-1]


def _slices(board: Board, rows: tuple[Row, ...], rules: HouseRules) -> Iterator[Findings | None]:
    """A piece takes time in step with the board's size, so the largest gets a slice for each."""
    pieces = MAX_CODES // board.size
    for done, findings in enumerate(_findings(board, rows, rules), 1):
        if findings or not done % pieces:
            yield findings


def _go_through(step: Step, rows: tuple[Row, ...]) -> None:
    """The first slice is taken at once. On a small board it is the only one."""
    slices = _slices(step.game.mode.board, rows, details_of(step.game).rules)
    findings = next(slices)
    if findings:
        _on_findings(step, findings)
    else:
        step.in_slices(SEARCH, slices, _on_findings)


def _on_findings(step: Step, findings: Findings) -> None:
    found = analysis_of(step.state)
    if found is not step.active.advice:  # Another tab has just changed a row's pegs.
        return
    count, codes, suspects = findings
    found = found.replace(remaining=count, codes=tuple(codes), suspects=tuple(suspects))
    step.active = step.active.replace(advice=found, thinking="")
    _announce(step, found)


def _announce(step: Step, found: Analysis) -> None:
    t = step.state.t
    if found.is_solved:
        step.announce(solved(t, len(found.analysed)))
    elif not found.remaining:
        step.announce(no_code_fits(t, [number for number, _ in found.suspects]))


def _on_failed(step: Step) -> None:
    failed = analysis_of(step.state).replace(has_failed=True)
    step.active = step.active.replace(advice=failed, thinking="")
    pricing.say_failed(step)


def _on_searched(step: Step, answer: Answer) -> None:
    game, found = step.game, analysis_of(step.state)
    if found is not step.active.advice:
        return
    hint = read_hint(details_of(game).rules.guess_board(game.mode.board), answer)
    is_free = details_of(game).correcting is None and not game.draft.strip(EMPTY)
    advised = game.replace(
        help=game.help.replace(guess=hint.guess), draft=hint.guess if is_free else game.draft
    )
    if (advised.help.guess, advised.draft) != (game.help.guess, game.draft):
        storage.save(step, advised)
    step.active = step.active.replace(advice=found.replace(hint=hint), thinking="")
    t = naming_colours(step.state.t, game)
    advice = t("Play this: {code}.", code=phrases.spoken_code(t, game.mode, hint.guess))
    step.announce(" ".join([phrases.codes_left(t, hint.codes) + ".", advice, promise(t, hint)]))


def ask_for_pegs(t: Translator, mode: Mode) -> str:
    return t("How many bulls and cows?") if mode.as_digits else t("Which pegs did it get?")


def correcting_row(t: Translator, number: int) -> str:
    return t("Correcting row {number}: change it if need be, then give its answer.", number=number)


def solved(t: Translator, guesses: int) -> str:
    return t("Code broken!") + " " + phrases.guess_count(t, guesses) + "."


def promise(t: Translator, hint: Hint) -> str:
    """What the advised guess will do."""
    return t("The code is certain.") if hint.codes == 1 else hint_reason(t, hint)


def no_code_fits(t: Translator, numbers: list[int]) -> str:
    listed = ", ".join([str(number) for number in numbers])
    if not numbers:
        return t("No code fits, and more than one row must be wrong. Tap a row to correct it.")
    if len(numbers) == 1:
        return t("No code fits. Row {number} may be miscounted.", number=listed)
    return t("No code fits. One of rows {numbers} may be miscounted.", numbers=listed)
