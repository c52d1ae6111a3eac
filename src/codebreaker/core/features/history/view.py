"""The Stats screen: the choice of game, and its results."""

from codebreaker.core.app.state import State
from codebreaker.core.coach.puzzles.levels import level_at
from codebreaker.core.compat import rounded
from codebreaker.core.features.history.games import best_scores_card, games_card, puzzles_card
from codebreaker.core.features.history.skill import skill_cards
from codebreaker.core.features.history.state import PUZZLES, History
from codebreaker.core.features.shared import puzzle_days
from codebreaker.core.features.shared.puzzle_rating import level_change
from codebreaker.core.game import days
from codebreaker.core.game.summary import Statistics
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.registry import is_listed
from codebreaker.core.rules.modes import CLASSIC, DAILY, HARD, MODES, Mode, mode_for
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, button_row, card, pressed
from codebreaker.core.words import phrases


def content(state: State, history: History) -> list[Html]:
    t, mode = state.t, mode_for(history.chosen)
    if mode is None:
        return [_choices(state, history.chosen)] + _puzzles(state, history)
    statistics = state.summary.statistics(mode)
    parts = [_choices(state, history.chosen), _results(state, mode, statistics)]
    if history.skill and statistics.played:
        parts += skill_cards(t, history.skill)
    if history.games:
        parts += [best_scores_card(t, mode, statistics), games_card(t, history, state.today)]
    return parts


def _choices(state: State, chosen: str) -> Html:
    t = state.t
    others = [mode_for(key) for key in sorted(state.summary.modes)]
    names = [(mode.key, phrases.mode_name(t, mode)) for mode in (DAILY, CLASSIC, HARD)]
    names += [(PUZZLES, t("Puzzles"))] * is_listed("puzzle")
    names += [(one.key, phrases.mode_name(t, one)) for one in others if one and one not in MODES]
    buttons = [
        button("history.choose " + key, name, "stats-" + key, "", pressed(key == chosen))
        for key, name in names
    ]
    return html(
        '<div class="chips" role="group" aria-label="{label}">{buttons}</div>',
        label=t("Statistics for"),
        buttons=buttons,
    )


def _figure(name: str, value: int, shown: str, label: str) -> Html:
    return html(
        '<p data-testid="{name}" data-value="{value}"><b>{shown}</b> {label}</p>',
        name="stats-" + name,
        value=value,
        shown=shown,
        label=label,
    )


def _streaks(t: Translator, streaks: tuple[int, int]) -> list[Html]:
    return [
        _figure("streak", streaks[0], t.number(streaks[0]), t("streak")),
        _figure("best-streak", streaks[1], t.number(streaks[1]), t("best streak")),
    ]


def _results_card(figures: list[Html], rest: Html) -> Html:
    element = html(
        '<div id="results" class="card"><div class="figures">{figures}</div>{rest}</div>',
        figures=figures,
        rest=rest,
    )
    return region("results", element)


def _results(state: State, mode: Mode, statistics: Statistics) -> Html:
    t, played, won = state.t, statistics.played, statistics.won
    figures = [_figure("played", played, t.number(played), t("played"))]
    if not played:
        empty = html(
            '<p class="muted" data-testid="progress-empty">{a}</p>',
            a=t("Your results will be here."),
        )
        return _results_card(figures, empty)
    # 100% is for those who never lost.
    share = min(rounded(100 * won, played), 100 - bool(statistics.losses))
    figures.append(_figure("won", won, f"{share}%", t("won")))
    if mode is DAILY:
        figures += _streaks(t, state.streaks)
    elif won:
        guesses = sum([used * count for used, count in enumerate(statistics.wins, 1)])
        figures.append(_figure("guesses", guesses, t.ratio(guesses, won), t("guesses a win")))
    return _results_card(figures, _histogram(t, statistics))


def _histogram(t: Translator, statistics: Statistics) -> Html:
    """Wins by their guesses, from the fewest to the most, and then losses."""
    used = [n for n, count in enumerate(statistics.wins, 1) if count]
    bars = [
        (str(n), phrases.guess_count(t, n), statistics.wins[n - 1])
        for n in (range(used[0], used[-1] + 1) if used else ())
    ]
    bars += [("✕", t("Lost"), statistics.losses)] * bool(statistics.losses)
    most = max([count for _, _, count in bars])
    rows = [
        html(
            '<li{is_most}><span aria-hidden="true">{sign}</span><span class="unseen">{name}:</span>'
            '<svg aria-hidden="true"><rect width="{width}%" height="100%" rx="5"/></svg>'
            "<b>{count}</b></li>",
            is_most=when(count == most and sign != "✕", 'class="most"'),
            sign=sign,
            name=name,
            width=max(100 * count // most, 1) if count else 0,
            count=t.number(count),
        )
        for sign, name, count in bars
    ]
    return html('<ol class="histogram" role="list">{rows}</ol>', rows=rows)


def _puzzles(state: State, history: History) -> list[Html]:
    t, results, level = state.t, history.puzzle_days, level_at(history.rating.steps)
    if results is None:
        return []
    solved = history.rating.solved + puzzle_days.count_solved(results)
    figures = [
        _figure("played", solved, t.number(solved), t("solved")),
        _figure("level", level, str(level), t("level")),
    ]
    figures += _streaks(t, days.streaks(puzzle_days.months(results, True), state.today))
    steps = history.rating.steps
    onward = [
        html("<p>{text}</p>", text=level_change(t, steps, steps)),
        button_row([button("play puzzle", t("Solve a puzzle"), "practise-0")]),
    ]
    return [
        _results_card(figures, NOTHING),
        card("habit", t("To work on"), onward),
        puzzles_card(t, results, state.today),
    ]
