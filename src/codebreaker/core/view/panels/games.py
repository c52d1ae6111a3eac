"""Lists of finished games: the best scores, and a page of the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.state import HISTORY_PAGE
from codebreaker.core.compat import remember
from codebreaker.core.game.summary import BEST_SCORES
from codebreaker.core.rules.modes import MODES
from codebreaker.core.view.html import NOTHING, aria, html, when
from codebreaker.core.view.panels.card import card, muted
from codebreaker.core.view.pieces import button, icon, small_code, small_row, tags
from codebreaker.core.wording import phrases
from codebreaker.core.wording.translator import duration

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Entry, Summary
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


@remember(2)
def best_scores_card(t: Translator, summary: Summary) -> Html:
    lists = []
    for mode in MODES:
        if mode.has_best_scores:
            best = summary.modes[mode.name].best
            items = [_best_item(t, place, game) for place, (_, game) in enumerate(best)]
            lists.append(
                html(
                    "<div><h4>{name}</h4>{items}</div>",
                    name=phrases.mode_name(t, mode),
                    items=html("<ol>{items}</ol>", items=items)
                    if items
                    else muted(t("None yet. Assisted games and challenges do not count.")),
                )
            )
    return card("best", t("Best scores"), html('<div class="pair">{lists}</div>', lists=lists))


@remember(4 * BEST_SCORES)
def _best_item(t: Translator, place: int, game: Game) -> Html:
    return html(
        '<li data-testid="best-item" data-mode="{mode}" data-score="{score}">'
        '<button type="button" id="review-{mode}-{place}" data-do="review {mode}-{place}"'
        ' title="{review}"><b>{shown}</b> <span>{guesses} · {time}</span> <span>{day}</span>'
        "</button></li>",
        mode=game.mode.name,
        score=game.score,
        place=place,
        review=t("Review"),
        shown=t.number(game.score),
        guesses=phrases.guess_count(t, len(game.guesses)),
        time=duration(game.seconds),
        day=t.day(game.finished),
    )


def games_card(state: State) -> Html:
    t = state.t
    content = [muted(t("Finished games will be listed here."))]
    if state.history_size:
        pager = _pager(t, state.history_page, state.history_size)
        content = [_page(t, state.history, state.unfolded), pager]
    return card("games", t("All games"), content)


@remember(2)
def _page(t: Translator, entries: tuple[Entry, ...], unfolded: str) -> Html:
    items = [_item(t, i, game, unfolded == f"games-{i}") for i, (_, game) in enumerate(entries)]
    return html("<ol>{items}</ol>", items=items)


@remember(2 * HISTORY_PAGE)
def _item(t: Translator, place: int, game: Game, unfolded: bool) -> Html:
    when_played = game.finished[11:16]
    if game.day != game.finished[:10]:
        when_played = t.day(game.finished) + ", " + when_played
    return html(
        '<li data-testid="history-item" data-mode="{mode}" data-score="{score}">'
        '<button type="button" id="unfold-{place}" class="unfold" data-do="unfold games-{place}"'
        ' aria-expanded="{unfolded}">{chevron}<span><b>{title}</b> {tags}'
        "<small><span>{when}</span> <span>{guesses} · {time}</span></small></span>"
        ' <b class="points{lost}">{result}</b>'
        '</button><button type="button" id="review-games-{place}" class="button quiet small"'
        ' data-testid="open-review" data-do="review games-{place}"'
        ' aria-describedby="unfold-{place}">{review}</button>{board}</li>',
        mode=game.mode.name,
        score=game.score,
        place=place,
        unfolded=aria(unfolded),
        chevron=icon("next"),
        title=phrases.game_title(t, game),
        tags=tags(phrases.game_marks(t, game)),
        when=when_played,
        guesses=phrases.guess_count(t, len(game.guesses)),
        time=duration(game.seconds),
        lost=when(not game.won, "muted"),
        result=t.number(game.score) if game.won else t("Lost"),
        review=t("Review"),
        board=_small_board(t, game) if unfolded else NOTHING,
    )


def _small_board(t: Translator, game: Game) -> Html:
    return html(
        '<div class="small-board"><p class="small-row">{secret}<small>{label}</small></p>'
        "<ol>{rows}</ol></div>",
        secret=small_code(t, game.secret),
        label=t("Secret"),
        rows=[html("<li>{row}</li>", row=small_row(t, row)) for row in game.rows],
    )


def _pager(t: Translator, page: int, size: int) -> Html:
    if size <= HISTORY_PAGE:
        return NOTHING
    first, last = page * HISTORY_PAGE + 1, min(size, (page + 1) * HISTORY_PAGE)
    return html(
        '<div class="pager">{newer}<span>{shown}</span>{older}</div>',
        newer=button(f"page {page - 1}", t("Newer"), "newer", "small", when(not page, "disabled")),
        shown=t(
            "{first}–{last} of {all}",
            first=t.number(first),
            last=t.number(last),
            all=t.number(size),
        ),
        older=button(
            f"page {page + 1}", t("Older"), "older", "small", when(last == size, "disabled")
        ),
    )
