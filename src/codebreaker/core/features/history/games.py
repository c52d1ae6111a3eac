"""Lists of finished games: the best scores, and a page of the history."""

from codebreaker.core.app.feature import kind_of
from codebreaker.core.compat import remember
from codebreaker.core.features.history.state import PAGE, History
from codebreaker.core.game.game import Game
from codebreaker.core.game.summary import Best, Summary
from codebreaker.core.html import NOTHING, Html, aria, html, region, when
from codebreaker.core.registry import is_offered
from codebreaker.core.rules.modes import CLASSIC, HARD, MODES, Mode, mode_for
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui.pieces import button, card, icon, muted, small_code, small_row, tags
from codebreaker.core.ui.result import shared_text
from codebreaker.core.words import phrases


@remember(2)
def best_scores_card(t: Translator, summary: Summary) -> Html:
    """The top ten of Classic and of Hard, and the best on each other board."""
    lists = []
    for mode in [CLASSIC, HARD] + other_modes(summary):
        statistics = summary.modes.get(mode.key)
        best = statistics.best[: None if mode in (CLASSIC, HARD) else 1] if statistics else []
        items = [_best_item(t, mode, place, one) for place, one in enumerate(best)]
        listed = html('<ol role="list">{items}</ol>', items=items)
        none = muted(t("None yet. Assisted games and challenges do not count."))
        name = phrases.mode_name(t, mode)
        lists.append(
            html("<div><h4>{name}</h4>{items}</div>", name=name, items=listed if items else none)
        )
    return card("best", t("Best scores"), html('<div class="pair">{lists}</div>', lists=lists))


def _best_item(t: Translator, mode: Mode, place: int, best: Best) -> Html:
    score, _, identity, guesses, seconds, finished = best
    return html(
        '<li data-testid="best-item" data-mode="{mode}" data-board="{board}" data-score="{score}">'
        '<button type="button" id="review-{key}-{place}" data-do="screen review={identity}"'
        ' title="{review}"{off}><b>{shown}</b> <span>{guesses} · {time}</span> <span>{day}</span>'
        "</button></li>",
        mode=mode.name,
        board=mode.board.name,
        key=mode.key,
        score=score,
        place=place,
        identity=identity,
        review=t("Review"),
        off=when(not is_offered("screen review"), "disabled"),
        shown=t.number(score),
        guesses=phrases.guess_count(t, guesses),
        time=duration(seconds),
        day=t.day(finished),
    )


@remember(2)
def games_card(t: Translator, history: History, shared: str) -> Html:
    content = [muted(t("Finished games will be listed here."))]
    if history.size:
        games = [game for _, game in history.entries or ()]
        items = [
            _item(
                t,
                place,
                game,
                _detail(t, game, history.comparison, shared)
                if history.unfolded == game.id
                else NOTHING,
            )
            for place, game in enumerate(games)
        ]
        listed = html('<ol role="list">{items}</ol>', items=items)
        content = [listed, _pager(t, history.page, history.size)]
    return card("games", t("All games"), content)


@remember(2 * PAGE)
def _item(t: Translator, place: int, game: Game, detail: Html) -> Html:
    when_played = game.finished[11:16]
    if game.day != game.finished[:10]:
        when_played = t.day(game.finished) + ", " + when_played
    item = html(
        '<li id="game-{place}" data-testid="history-item" data-mode="{mode}" data-board="{name}"'
        ' data-score="{score}">'
        '<button type="button" id="unfold-{place}" class="unfold"'
        ' data-do="history.unfold {identity}"'
        ' aria-expanded="{unfolded}">{chevron}<span><b>{title}</b> {tags}'
        "<small><span>{when}</span> <span>{guesses} · {time}</span></small></span>"
        ' <b class="points{lost}">{result}</b>'
        '</button><button type="button" id="review-games-{place}" class="button quiet small"'
        ' data-testid="open-review" data-do="screen review={identity}"'
        ' aria-describedby="unfold-{place}"{off}>{review}</button>{board}</li>',
        mode=game.mode.name,
        name=game.mode.board.name,
        score=game.score,
        place=place,
        identity=game.id,
        unfolded=aria(detail is not NOTHING),
        chevron=icon("next"),
        title=kind_of(game).title(t, game),
        tags=tags(phrases.game_tags(t, game)),
        when=when_played,
        guesses=phrases.guess_count(t, len(game.guesses)),
        time=duration(game.seconds),
        lost=when(not game.won, "muted"),
        result=t.number(game.score) if game.won else t("Lost"),
        review=t("Review"),
        off=when(not is_offered("screen review"), "disabled"),
        board=detail,
    )
    return region(f"game-{place}", item)


def _detail(t: Translator, game: Game, comparison: str, shared: str) -> Html:
    share = button("friends.share " + game.id, [icon("share"), t("Share")], "share", "small")
    compare = button("play " + comparison, t("Compare with your friend"), "compare", "small")
    return html(
        '<div class="small-board"><p class="small-row">{secret}<small>{label}</small></p>'
        '<ol role="list">{rows}</ol><div class="buttons">{buttons}</div>{shared}</div>',
        buttons=[share] + [compare] * bool(comparison),
        shared=shared_text(shared),
        secret=small_code(t, game.mode, game.secret),
        label=t("Secret"),
        rows=[html("<li>{row}</li>", row=small_row(t, game.mode, row)) for row in game.rows],
    )


def _pager(t: Translator, page: int, size: int) -> Html:
    if size <= PAGE:
        return NOTHING
    first, last = page * PAGE + 1, min(size, (page + 1) * PAGE)
    return html(
        '<div class="pager">{newer}<span>{shown}</span>{older}</div>',
        newer=button(
            f"history.page {page - 1}", t("Newer"), "newer", "small", when(not page, "disabled")
        ),
        shown=t(
            "{first}–{last} of {all}",
            first=t.number(first),
            last=t.number(last),
            all=t.number(size),
        ),
        older=button(
            f"history.page {page + 1}", t("Older"), "older", "small", when(last == size, "disabled")
        ),
    )


def other_modes(summary: Summary) -> list[Mode]:
    """The custom boards that have been played."""
    modes = [mode_for(key) for key in sorted(summary.modes)]
    return [mode for mode in modes if mode and mode not in MODES]
