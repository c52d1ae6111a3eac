"""The Stats screen: how the player is doing and what to work on, then results and every game."""

from codebreaker.core.app.state import State
from codebreaker.core.compat import remember, rounded
from codebreaker.core.features.history.charts import column_chart, line_chart
from codebreaker.core.features.history.games import best_scores_card, games_card, other_modes
from codebreaker.core.features.history.skill import skill_cards
from codebreaker.core.features.history.state import History
from codebreaker.core.game.summary import Statistics, Summary
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.registry import is_offered
from codebreaker.core.rules.modes import EXPERT_SCORE, MODES, PRO_SCORE, Mode, mode_for
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import button, card, figures, icon, muted, question
from codebreaker.core.words import phrases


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
            backup=_backup_buttons(t) if is_offered("backup.import") else NOTHING,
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
