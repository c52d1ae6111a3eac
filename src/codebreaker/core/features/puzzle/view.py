"""A puzzle: its level, its rows, what is wrong with an answer, and its result."""

from codebreaker.core.app.state import Advice, Question, State
from codebreaker.core.coach.puzzles.levels import level_at
from codebreaker.core.features.puzzle import words
from codebreaker.core.features.puzzle.making import DayDone, Rated
from codebreaker.core.features.puzzle.slots import LEVEL_NAMES, day_of, is_rated, is_untouched
from codebreaker.core.features.shared.chooser import sheet, title_button
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.registry import HOME, is_listed
from codebreaker.core.rules.board import feedback
from codebreaker.core.ui import controls, lines
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, choices, icon, muted, pressed, small_code, small_pegs
from codebreaker.core.ui.result import main_button, result_frame, shared_text, solution_button
from codebreaker.core.words import phrases

WHICH_LEVEL = Question()


class WrongAnswer(Advice):
    """Its one row is the first that the answer breaks."""

    code: str


def puzzle_scene(state: State) -> Scene:
    t, puzzle, wrong = state.t, state.game, state.active.advice
    title: object = words.title(t, puzzle)
    if state.screen.question is WHICH_LEVEL:
        return Scene(title=title, card=sheet(t, t("Level"), _levels(state)))
    if is_rated(puzzle.slot):
        title = title_button("puzzle.ask-for-level", title, "choose-level")
    is_wrong = isinstance(wrong, WrongAnswer)
    rows = [lines.played(state, wrong.rows if wrong and is_wrong else (), True)]
    task = html(
        "<p>{task}</p>{legend}",
        task=words.task(t, puzzle),
        legend=lines.legend(t, puzzle.mode)
        if not state.summary.played and state.explains_pegs
        else "",
    )
    is_free = is_untouched(puzzle)
    return Scene(
        name="puzzle",
        title=title,
        lid=lines.lid(state, "" if puzzle.mode.board.repeats else t("No repeats")),
        rows=lines.listed(state, rows + [NOTHING if puzzle.finished else lines.draft(state)], True),
        words=_breach(state, wrong) if isinstance(wrong, WrongAnswer) else NOTHING,
        standing=task,
        controls=_result(state) if puzzle.finished else controls.controls(state),
        leaving=t("Give up"),
        giving_up=words.giving_up(t, puzzle, is_free),
        in_pause=html(
            "{parts}",
            parts=[
                button("puzzle.share", [icon("share"), t("Send this puzzle")], "share"),
                shared_text(state.active.shared),
            ],
        ),
    )


def _breach(state: State, wrong: WrongAnswer) -> Html:
    t, mode, row = state.t, state.game.mode, wrong.rows[0]
    guess, actual = state.game.rows[row]
    supposed = feedback(wrong.code, guess)
    return html(
        '<div class="breach" data-testid="broken-row" data-row="{number}" data-solid="{solid}"'
        ' data-hollow="{hollow}"><span>{has}</span>{actual}'
        "<span>{would_have}</span>{supposed}</div>",
        number=row + 1,
        solid=supposed[0],
        hollow=supposed[1],
        has=t("Row {number} has", number=row + 1),
        actual=small_pegs(t, mode, actual),
        would_have=[small_code(t, mode, wrong.code), " ", t("would give it")],
        supposed=small_pegs(t, mode, supposed),
    )


def _levels(state: State) -> list[Html]:
    t, chosen = state.t, state.game.slot.name
    levels = [
        button("puzzle.choose " + name, name, "level-" + name, "", pressed(name == chosen))
        for name in LEVEL_NAMES
    ]
    own = button("puzzle.choose", t("My level"), "level-own", "", pressed(not chosen))
    return [choices(t("Level"), levels), own]


def _result(state: State) -> Html:
    t, puzzle, done = state.t, state.game, state.active.advice
    slips = " · ".join(words.slips(t, puzzle))
    said = _standing(state, done) if isinstance(done, Rated) else NOTHING
    if isinstance(done, DayDone):
        slips = words.slip_count(t, done.result) if puzzle.won else ""
        said = html(
            '<p data-testid="puzzle-streak" data-value="{n}">{text}</p>',
            n=done.streak,
            text=phrases.streak(t, done.streak) * (done.streak > 1),
        )
    if day_of(puzzle.slot) and is_listed(HOME):
        main = main_button("new", t("Home"))
    else:
        main = main_button("new", t("Next puzzle"))
    parts = [muted(slips) if slips else NOTHING, said]
    buttons = [solution_button(t), button("puzzle.share", [icon("share"), t("Share")], "share")]
    return result_frame(state, words.outcome(t, puzzle), parts, buttons, main)


def _standing(state: State, rated: Rated) -> Html:
    t, after = state.t, rated.after
    return html(
        '<p class="sentence" data-testid="puzzle-standing" data-level="{level}"'
        ' data-solved="{solved}">{text}</p>',
        level=level_at(after.steps),
        solved=after.solved,
        text=words.standing(t, state.game, rated.before.steps, after.steps),
    )
