"""One mode's statistics, drawn as well as told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.view.html import html
from codebreaker.core.view.panels.card import card, choices, muted
from codebreaker.core.view.panels.charts import column_chart, line_chart
from codebreaker.core.view.pieces import figures, mode_buttons
from codebreaker.core.wording import phrases
from codebreaker.core.wording.translator import duration, rounded

if TYPE_CHECKING:
    from codebreaker.core.game.summary import Statistics
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


@remember(3)
def statistics_card(t: Translator, chosen: str, statistics: Statistics) -> Html:
    content = [choices(t("Statistics for"), mode_buttons(t, "statistics", chosen))]
    if statistics.played:
        content += [_totals(t, statistics), _charts(t, statistics)]
    else:
        content.append(muted(t("Finish a game in this mode to see its statistics.")))
    return card("statistics", t("Statistics"), content)


def _totals(t: Translator, statistics: Statistics) -> Html:
    won = statistics.won
    guesses = sum((index + 1) * count for index, count in enumerate(statistics.wins))
    share = rounded(100 * won, statistics.played)
    share = min(share, 99) if statistics.losses else share  # 100% is for those who never lost
    return figures(
        "figures",
        [
            (t("Games"), t.number(statistics.played)),
            (t("Won"), f"{share}%"),
            (t("Guesses per win"), t.ratio(guesses, won) if won else "–"),
            (t("Time per win"), duration(rounded(statistics.win_seconds, won)) if won else "–"),
        ],
    )


def _charts(t: Translator, statistics: Statistics) -> Html:
    counts = list(enumerate(statistics.wins, 1))
    told = [phrases.guess_count(t, used) + ": " + t.number(n) for used, n in counts if n]
    told.append(t("lost: {count}", count=t.number(statistics.losses)))
    columns = [(str(used), str(n or ""), n) for used, n in counts]
    columns.append(("✕", str(statistics.losses or ""), statistics.losses))
    scores = [score for _, score in statistics.recent]
    return html(
        '<div class="pair"><div><h4>{wins_title}</h4>{wins}</div>'
        "<div><h4>{scores_title}</h4>{scores}</div></div>",
        wins_title=t("Wins by number of guesses"),
        wins=column_chart("; ".join(told), columns),
        scores_title=t("Scores of recent games"),
        scores=line_chart(
            t("Oldest first: {scores}", scores=", ".join([str(score) for score in scores])),
            scores,
            t.number(max(scores)),
        ),
    )
