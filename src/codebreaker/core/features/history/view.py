"""The Stats screen: how the player is doing and what to work on, then results and every game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.history.games import best_scores_card, games_card
from codebreaker.core.features.history.skill_view import skill_cards
from codebreaker.core.features.history.statistics import mode_chooser, statistics_card
from codebreaker.core.registry import has_feature
from codebreaker.core.ui.card import card, muted
from codebreaker.core.ui.html import NOTHING, html, region
from codebreaker.core.ui.pieces import button, figures, icon, question

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.history.state import History
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def title(t: Translator) -> str:
    return t("Stats")


def content(state: State, history: History) -> list[Html]:
    t, summary, is_listed = state.t, state.summary, history.entries is not None
    streak, best_streak = state.streaks
    totals = [
        (t("Played"), _total(t, "played", summary.played)),
        (t("Daily streak"), _total(t, "streak", streak)),
        (t("Best streak"), _total(t, "best-streak", best_streak)),
    ]
    return [
        figures("figures totals", totals),
        html(
            '<div class="buttons toolbar">{mode}{backup}</div>',
            mode=mode_chooser(t, history.mode, summary),
            backup=_backup_buttons(t) if has_feature("backup") else NOTHING,
        ),
        html("{cards}", cards=skill_cards(t, history.skill)),
        statistics_card(t, history.mode, summary),
        best_scores_card(t, summary) if is_listed else NOTHING,
        games_card(t, history, state.active.shared) if is_listed else NOTHING,
        _backup_card(state, history),
        _job(state),
    ]


def _total(t: Translator, name: str, value: int) -> Html:
    return html(
        '<span data-testid="{name}" data-value="{value}">{text}</span>',
        name=name,
        value=value,
        text=t.number(value),
    )


def _backup_card(state: State, history: History) -> Html:
    t = state.t
    if state.screen.question:
        controls = question(
            t("Erase every finished game, with the best scores and the streak? There is no undo."),
            t("Keep them"),
            "history.erase-for-good",
            t("Erase everything"),
            "danger",
        )
    else:
        erase = button("history.ask-to-erase", t("Erase history"), "erase-history", "quiet danger")
        controls = erase if history.size else NOTHING
    text = t(
        "Games live in this browser only. A backup holds your history, games in progress and "
        "settings. On an iPhone, the Home Screen app starts empty: import a backup there."
    )
    return card("backup", t("Backup"), [muted(text), controls])


def _backup_buttons(t: Translator) -> Html:
    return html(
        '{export}<label class="button small">{icon}{label}'
        '<input type="file" id="import" data-testid="import" data-change="backup.import"'
        ' accept=".json,.txt,application/json"></label>',
        export=button("backup.export", [icon("export"), t("Export")], "export", "small"),
        icon=icon("import"),
        label=t("Import"),
    )


def _job(state: State) -> Html:
    t, job = state.t, state.job
    if not job or job.name == "erase":
        return NOTHING
    labels = {"rebuild": t("Counting…"), "export": t("Exporting…"), "import": t("Importing…")}
    bar = html(
        '<label id="job" class="job">{label} <progress max="50" value="{done}"></progress></label>',
        label=labels[job.name],
        done=50 * job.done // max(job.total, 1),
    )
    return region("job", bar)
