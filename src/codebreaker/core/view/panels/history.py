"""The history panel: totals, statistics, best scores, every game, and the backup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.view.html import NOTHING, html, region
from codebreaker.core.view.panels.card import card, muted
from codebreaker.core.view.panels.games import best_scores_card, games_card
from codebreaker.core.view.panels.statistics import statistics_card
from codebreaker.core.view.pieces import button, figures, icon, question

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html


def content(state: State) -> list[Html]:
    t, summary, mode = state.t, state.summary, state.statistics_mode
    streak, best_streak = summary.streaks(state.today)
    totals = [
        (t("Games played"), _total(state, "played", summary.played)),
        (t("Daily streak"), _total(state, "streak", streak)),
        (t("Best streak"), _total(state, "best-streak", best_streak)),
    ]
    return [
        figures("figures totals", totals),
        statistics_card(t, mode, summary.modes[mode]),
        NOTHING if state.is_listing else best_scores_card(t, summary),
        NOTHING if state.is_listing else games_card(state),
        _backup_card(state),
        _progress(state),
    ]


def _total(state: State, name: str, value: int) -> Html:
    return html(
        '<span data-testid="{name}" data-value="{value}">{text}</span>',
        name=name,
        value=value,
        text=state.t.number(value),
    )


def _backup_card(state: State) -> Html:
    t = state.t
    if state.confirming == "erase":
        controls = question(
            t("Erase every finished game, with the best scores and the streak? There is no undo."),
            t("Keep them"),
            button("erase-history yes", t("Erase everything"), "erase-for-good", "danger"),
        )
    else:
        controls = html(
            '<div class="buttons">{export}<label class="button">{icon}{label}'
            '<input type="file" id="import" data-testid="import"'
            ' accept=".json,.txt,application/json"></label>{erase}</div>',
            export=button("export", [icon("export"), t("Export")], "export"),
            icon=icon("import"),
            label=t("Import"),
            erase=button("erase-history", t("Erase history"), "erase-history", "quiet danger")
            if state.history_size
            else NOTHING,
        )
    text = t("Games live in this browser only. A backup keeps them safe, or moves them elsewhere.")
    return card("backup", t("Backup"), [muted(text), controls])


def _progress(state: State) -> Html:
    t, job = state.t, state.job
    if not job or job.name == "erase":
        return NOTHING
    labels = {"rebuild": t("Counting…"), "export": t("Exporting…"), "import": t("Importing…")}
    bar = html(
        '<label id="progress" class="progress">{label} '
        '<progress max="50" value="{done}"></progress></label>',
        label=labels[job.name],
        done=50 * job.done // max(job.total, 1),
    )
    return region("progress", bar)
