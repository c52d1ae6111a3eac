"""A puzzle: its level, its rows, what is wrong with an answer, and its result."""

from codebreaker.core.app.state import Advice, Question, State
from codebreaker.core.coach.puzzles.levels import level_at
from codebreaker.core.features.puzzle import words
from codebreaker.core.features.puzzle.making import DayDone, Rated
from codebreaker.core.features.puzzle.slots import (
    LEVEL_NAMES,
    TODAY,
    day_of,
    details_of,
    is_untouched,
)
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.rules.board import feedback
from codebreaker.core.translator import duration
from codebreaker.core.ui import board, controls, lines, result
from codebreaker.core.ui.board import coach, legend
from codebreaker.core.ui.pieces import (
    button,
    choices,
    figures,
    icon,
    icon_button,
    muted,
    pressed,
    question,
    small_code,
    small_pegs,
    tags,
)

WHICH_LEVEL = Question()


class WrongAnswer(Advice):
    """Its one row is the first that the answer breaks."""

    code: str

    def draw(self, state: State) -> Html:
        return _breach(state, self)


def game(state: State) -> list[Html]:
    is_over = bool(state.game.finished)
    under_it = controls.counter_line(NOTHING, [controls.clue_button(state)], is_over)
    return [_status(state), board.table(_board(state), under_it), _lower_half(state)]


def _status(state: State) -> Html:
    t, puzzle = state.t, state.game
    if puzzle.finished:
        return controls.status_bar([], True)
    level = (
        words.level_name(t, details_of(puzzle).level) if details_of(puzzle).level else t("Puzzles")
    )
    clock = html(
        '<p class="puzzle-clock" data-testid="clock" data-value="{seconds}">{time}</p>',
        seconds=puzzle.seconds,
        time=duration(puzzle.seconds),
    )
    return controls.status_bar(
        [
            button("puzzle.ask-for-level", [level, icon("next")], "choose-level", "quiet level"),
            clock if day_of(puzzle.slot) and state.settings.clock else NOTHING,
            html(
                '<div class="buttons">{share}{give_up}</div>',
                share=icon_button("puzzle.share", "share", t("Send this puzzle"), "share"),
                give_up=icon_button("new", "flag", t("Give up"), "new-game"),
            ),
        ]
    )


def _board(state: State) -> Html:
    t, puzzle, wrong = state.t, state.game, state.active.advice
    broken = wrong.rows if isinstance(wrong, WrongAnswer) else ()
    caption = words.caption(t, puzzle)
    rows = lines.of_game(state, len(puzzle.guesses), broken, are_given=True)
    task = html(
        "<p>{task}</p>{legend}",
        task=words.task(t, puzzle),
        legend=legend(t, puzzle.mode, None) if state.explains_pegs else NOTHING,
    )
    said = result.shared_text(state.active.shared) if state.active.shared else task
    return board.frame(state, "puzzle", [board.lid(state, caption), rows, coach(state, said)])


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


def _lower_half(state: State) -> Html:
    t, asked = state.t, state.screen.question
    if not state.is_on_board:
        return NOTHING
    if asked is WHICH_LEVEL:
        return controls.frame([_chooser(state)])
    if state.game.finished:
        return _result(state)
    if asked:
        return controls.frame(
            [
                question(
                    words.giving_up(t, state.game, is_untouched(state.game)),
                    t("Keep going"),
                    "give-up",
                    t("Give up"),
                )
            ]
        )
    return controls.controls(state)


def _chooser(state: State) -> Html:
    t, chosen = state.t, state.game.slot.name
    levels = [
        button("puzzle.choose " + name, name, "level-" + name, "", pressed(name == chosen))
        for name in LEVEL_NAMES
    ]
    return html(
        '<div class="levels"><div class="buttons">{own}{daily}{close}</div>{levels}</div>',
        own=button("puzzle.choose", t("My level"), "level-own", "", pressed(not chosen)),
        daily=button("puzzle.choose " + TODAY, t("Of the day"), "daily-puzzle"),
        close=icon_button("back", "close", t("Close"), "cancel"),
        levels=choices(t("Level"), levels),
    )


def _result(state: State) -> Html:
    t, puzzle, rated = state.t, state.game, state.active.advice
    parts = [
        html(
            '<div class="headline"><div><h2 id="outcome" tabindex="-1" data-home>{outcome}</h2>'
            "{title}</div></div>",
            outcome=words.outcome(t, puzzle),
            title=muted(" · ".join([words.title(t, puzzle)] + words.slips(t, puzzle))),
        )
    ]
    if not puzzle.won:
        secret = small_code(t, puzzle.mode, puzzle.secret)
        parts.append(html('<p class="small-row">{a} {b}</p>', a=t("The secret was"), b=secret))
    if isinstance(rated, Rated):
        parts += _standing(state, rated)
    elif isinstance(rated, DayDone):
        streak = t.plural("{n} day", "{n} days", rated.streak)
        pairs = [(t("Result"), words.day_result(t, rated.result)), (t("Puzzle streak"), streak)]
        parts.append(
            html(
                '<div data-testid="puzzle-streak" data-value="{n}">{f}</div>',
                n=rated.streak,
                f=figures("figures", pairs),
            )
        )
    is_dated = day_of(puzzle.slot)
    buttons = [
        button("screen calendar", t("Calendar"), "past-dailies")
        if is_dated
        else button("puzzle.ask-for-level", t("Level"), "choose-level"),
        button("puzzle.share", t("Share"), "share"),
        result.solution_button(t),
        button("new", t("Next puzzle"), "new-game", "primary wide"),
    ]
    return result.frame(state, parts + [html('<div class="buttons">{b}</div>', b=buttons)])


def _standing(state: State, rated: Rated) -> list[Html]:
    t, after = state.t, rated.after
    level, solved = level_at(after.steps), after.solved
    text = words.standing(t, state.game, rated.before.steps, after.steps)
    said = html(
        '<p class="standing" data-testid="puzzle-standing" data-level="{level}"'
        ' data-solved="{solved}">{text}</p>',
        level=level,
        solved=solved,
        text=tags([text], "moment") if level > level_at(rated.before.steps) else text,
    )
    pairs = [(t("Your level"), str(level)), (t("Puzzles solved"), t.number(solved))]
    return [said, figures("figures", pairs)]
