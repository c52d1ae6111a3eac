"""One mode's statistics, drawn as well as told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember, rounded
from codebreaker.core.rules.modes import EXPERT_SCORE, MODES, PRO_SCORE, mode_for
from codebreaker.core.translator import duration
from codebreaker.core.ui.card import card
from codebreaker.core.ui.charts import column_chart, line_chart
from codebreaker.core.ui.html import NOTHING, html, when
from codebreaker.core.ui.pieces import figures
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.game.summary import Statistics, Summary
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def other_modes(summary: Summary) -> list[Mode]:
    """The custom boards that have been played."""
    modes = [mode_for(key) for key in sorted(summary.modes)]
    return [mode for mode in modes if mode and mode not in MODES]


@remember(3)
def mode_chooser(t: Translator, key: str, summary: Summary) -> Html:
    chosen = mode_for(key) or MODES[0]
    modes = list(MODES) + other_modes(summary)
    options = [
        html(
            '<option value="{key}"{chosen}>{name}</option>',
            key=mode.key,
            chosen=when(mode == chosen, "selected"),
            name=phrases.mode_name(t, mode),
        )
        for mode in modes + [chosen] * (chosen not in modes)
    ]
    return html(
        '<label data-testid="progress-mode"><span class="unseen">{label}</span>'
        '<select id="statistics-mode" data-testid="statistics-mode"'
        ' data-change="history.statistics">{options}</select></label>',
        label=t("Statistics for"),
        options=options,
    )


@remember(3)
def statistics_card(t: Translator, key: str, summary: Summary) -> Html:
    mode, statistics = mode_for(key), summary.modes.get(key)
    if not (mode and statistics and statistics.played):
        return NOTHING
    return card("statistics", t("Results"), [_totals(t, statistics), _charts(t, mode, statistics)])


def _totals(t: Translator, statistics: Statistics) -> Html:
    won = statistics.won
    guesses = sum((index + 1) * count for index, count in enumerate(statistics.wins))
    share = rounded(100 * won, statistics.played)
    share = min(share, 99) if statistics.losses else share  # 100% is for those who never lost
    return figures(
        "figures",
        [
            (t("Played"), t.number(statistics.played)),
            (t("Won"), f"{share}%"),
            (t("Guesses per win"), t.ratio(guesses, won) if won else "–"),
            (t("Time per win"), duration(rounded(statistics.win_seconds, won)) if won else "–"),
        ],
    )


def _charts(t: Translator, mode: Mode, statistics: Statistics) -> Html:
    counts = list(enumerate(statistics.wins, 1))
    told = [phrases.guess_count(t, used) + ": " + t.number(n) for used, n in counts if n]
    told.append(t("lost: {count}", count=t.number(statistics.losses)))
    columns = [(str(used), str(n or ""), n) for used, n in counts]
    columns.append(("✕", str(statistics.losses or ""), statistics.losses))
    scores = [score for _, score in statistics.recent]
    levels = [(max(scores), t.number(max(scores)))]
    if mode.has_ranks:
        levels = [(EXPERT_SCORE, t("Expert")), (PRO_SCORE, t("Pro"))]
        levels = [(score, f"{name} {score}") for score, name in levels]
    listed = t("Oldest first: {scores}", scores=", ".join([str(score) for score in scores]))
    return html(
        '<div class="pair"><div><h4>{wins_title}</h4>{wins}</div>'
        "<div><h4>{scores_title}</h4>{scores}</div></div>",
        wins_title=t("Wins by number of guesses"),
        wins=column_chart("; ".join(told), columns),
        scores_title=t("Scores of recent games"),
        scores=line_chart(listed, scores, levels),
    )
