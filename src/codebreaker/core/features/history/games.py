"""Lists of finished games: the best scores, a page of the history, and the latest puzzles."""

from codebreaker.core.app.feature import kind_of
from codebreaker.core.compat import remember
from codebreaker.core.features.history.state import PAGE, History
from codebreaker.core.features.shared import puzzle_days
from codebreaker.core.features.shared.puzzle_days import Days, result_in
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY
from codebreaker.core.game.summary import Statistics
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.registry import is_offered
from codebreaker.core.rules.dates import day_after
from codebreaker.core.rules.modes import DODGER, MODES, Mode
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import button, button_row, card, icon
from codebreaker.core.words import phrases


def _item(hooks: Html, action: str, name: str, title: object, said: str) -> Html:
    label = html("<span><b>{title}</b> <small>{said}</small></span>", title=title, said=said)
    opener = html(
        '<button type="button" id="{name}" class="button quiet" data-do="{action}"{test_id}>'
        "{label}{arrow}</button>",
        name=name,
        action=action,
        test_id=when(name.startswith("game-"), 'data-testid="open-review"'),
        label=label,
        arrow=icon("next"),
    )
    return html(
        '<li class="listed"{hooks}>{a}</li>', hooks=hooks, a=opener if is_offered(action) else label
    )


def _hooks(test_id: str, mode: Mode, score: int) -> Html:
    return html(
        ' data-testid="{test_id}" data-mode="{mode}" data-board="{board}" data-score="{score}"',
        test_id=test_id,
        mode=mode.name,
        board=mode.board.name,
        score=score,
    )


def _date(t: Translator, day: str, today: str) -> str:
    near = {today: t("Today"), day_after(today, -1): t("Yesterday")}
    return near.get(day) or t.day(day, day[:4] != today[:4])


def _list_card(name: str, title: str, items: list[Html], after: Html = NOTHING) -> Html:
    listed = html('<ol role="list">{items}</ol>', items=items)
    return card(name, title, [listed, after]) if items else NOTHING


def best_scores_card(t: Translator, mode: Mode, statistics: Statistics) -> Html:
    """The top ten of Classic and of Hard, and the best on any other board."""
    items = [
        _item(
            _hooks("best-item", mode, score),
            "screen review=" + identity,
            f"best-{place}",
            t.number(score),
            " · ".join([phrases.guess_count(t, guesses), duration(seconds), t.day(finished)]),
        )
        for place, (score, _, identity, guesses, seconds, finished) in enumerate(statistics.best)
    ]
    return _list_card("best", t("Best scores"), items if mode in MODES else items[:1])


def games_card(t: Translator, history: History, today: str) -> Html:
    items = [_game(t, place, game, today) for place, game in enumerate(history.games or ())]
    return _list_card("games", t("Games"), items, _pager(t, history.page, history.size))


@remember(2 * PAGE)
def _game(t: Translator, place: int, game: Game, today: str) -> Html:
    said = [phrases.outcome(t, game) if game.won else t("Lost")]
    said += [phrases.points(t, game.score)] * (game.won and game.mode != DODGER)
    said += phrases.game_tags(t, game)
    if game.slot.kind not in (FREE_PLAY, game.mode.name):
        said.append(kind_of(game).title(t, game))
    return _item(
        _hooks("history-item", game.mode, game.score),
        "screen review=" + game.id,
        f"game-{place}",
        _date(t, game.day or game.finished[:10], today),
        " · ".join(said),
    )


def _pager(t: Translator, page: int, size: int) -> Html:
    if size <= PAGE:
        return NOTHING
    is_last = (page + 1) * PAGE >= size
    return button_row(
        [
            button(f"history.page {page - 1}", t("Newer"), "newer", "", when(not page, "disabled")),
            button(f"history.page {page + 1}", t("Older"), "older", "", when(is_last, "disabled")),
        ]
    )


def puzzles_card(t: Translator, results: Days, today: str) -> Html:
    """The calendar has the earlier ones."""
    items = [
        _item(
            NOTHING,
            "play puzzle:" + day,
            "puzzle-" + day,
            _date(t, day, today),
            puzzle_days.outcome_of(t, result_in(results[day])),
        )
        for day in sorted(results, reverse=True)[:PAGE]
    ]
    return _list_card("games", t("Daily puzzles"), items)
