"""Home: the week and today's two games on top, and under them all else that there is to play."""

from codebreaker.core.app.state import State
from codebreaker.core.features.home import today
from codebreaker.core.features.home.today import Today
from codebreaker.core.features.shared import puzzle_days
from codebreaker.core.features.shared.chooser import size
from codebreaker.core.features.shared.puzzle_days import DayResult
from codebreaker.core.game import days
from codebreaker.core.game.days import LOST, UNPLAYED, can_keep_streak
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.dates import week_of, weekday
from codebreaker.core.rules.modes import CLASSIC, DAILY, HARD, PAR, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, entry, icon, peg, stressed, symbol, tile
from codebreaker.core.ui.result import shared_text
from codebreaker.core.words import phrases

_SAMPLES = {"classic": "1325", "hard": "78146"}  # codes for the tiles' pictures


def content(state: State, known: Today) -> list[Html]:
    t, left_off = state.t, known.left_off
    learn = left_off.get("learn", "\u00a0") or t("Rules, tips and strategy")
    friends = _waiting(left_off.get("friends")) or t("A match, or a code by link")
    boards = _waiting(left_off.get("boards")) or t("Easy, Giant, solver…")
    level = left_off.get("puzzle", "\u00a0")
    tiles = [_mode_tile(state, known, mode) for mode in (CLASSIC, HARD)] + [
        tile("play puzzle", "mode-puzzle", _pegs("solid", "hollow", "hollow"), t("Puzzles"), level),
        tile("screen boards", "open-boards", icon("notes"), t("More games"), boards),
    ]
    return [
        _today(state, known),
        html('<div class="tiles">{tiles}</div>', tiles=tiles),
        entry("screen learn", "open-learn", "learn", t("Learn"), learn),
        entry("screen friends", "open-friends", "friends", t("Friends"), friends),
    ]


def _waiting(words: str | None) -> Html | None:
    return html('<span class="waiting">{words}</span>', words=words) if words else None


def _pegs(*kinds: str) -> list[Html]:
    return [peg(kind) for kind in kinds]


def _continue(t: Translator, game: Game | None) -> Html | None:
    if not game or game.finished or game.is_blank:
        return None
    return _waiting(t("Continue · guess {number}", number=len(game.guesses) + 1))


def _mode_tile(state: State, known: Today, mode: Mode) -> Html:
    t, game = state.t, known.saves.get(mode.key)
    said = _continue(t, game) or size(t, mode)
    if game and game.finished >= state.today:
        said = phrases.outcome(t, game)
    picture = [symbol(digit, False) for digit in _SAMPLES[mode.key]]
    return tile("mode " + mode.key, "mode-" + mode.key, picture, phrases.mode_name(t, mode), said)


def _today(state: State, known: Today) -> Html:
    t, streak, result = state.t, state.streaks[0], today.code_result(state, known)
    is_done = result != UNPLAYED and known.puzzle
    date = t.locale["longWeekdays"][weekday(state.today)] + ", " + t.day(state.today, False)
    element = html(
        '<section id="today" class="card today" aria-labelledby="today-title"><header>'
        '<h2 id="today-title">{title}</h2><b data-testid="streak" data-value="{streak}">{run}</b>'
        '</header><ol class="week" role="list">{week}</ol><footer>{par}{calendar}</footer>'
        "{games}{end}</section>",
        title=t("Done for today") if is_done else date,
        streak=streak,
        run=phrases.streak(t, streak) if streak else "",
        week=[_week_day(state, day) for day in week_of(state.today)],
        par=_par(state),
        calendar=button("screen calendar", t("Calendar"), "open-calendar", "quiet small accent"),
        games=[_code_card(state, known, result), _puzzle_card(t, known.puzzle, result)],
        end=_end_of_day(state) if is_done else NOTHING,
    )
    return region("today", element)


def _week_day(state: State, day: str) -> Html:
    t, summary = state.t, state.summary
    result, hooks, style, shown, told = summary.result_on(day), NOTHING, "", "", t("not played")
    if result != UNPLAYED:
        is_lost = result == LOST
        guesses = days.guesses_of(days.result_on(summary.lost_after, day) if is_lost else result)
        status = "lost" if is_lost else "won"
        hooks = html(' data-guesses="{n}" data-status="{status}"', n=guesses, status=status)
        shown, told = "✕" if is_lost else str(guesses), today.code_words(t, result)
        style = "over-par" * (guesses > PAR) + " uncounted" * (not summary.against_par([day]))
    return html(
        '<li class="{style}" data-testid="week-day" data-day="{day}"{hooks}{is_today}>'
        '<b aria-hidden="true">{shown}</b>{name}<span class="unseen">: {told}</span></li>',
        style=style,
        day=day,
        hooks=hooks,
        is_today=when(day == state.today, 'aria-current="date"'),
        shown=shown,
        name=t.locale["weekdays"][weekday(day)],
        told=told,
    )


def _par(state: State) -> Html:
    t, scores = state.t, state.summary.against_par(week_of(state.today))
    figure = sum(scores)
    if figure:
        under = t.plural("{n} under", "{n} under", abs(figure))
        words = under if figure < 0 else t.plural("{n} over", "{n} over", figure)
    else:
        words = t("on par")
    week = stressed(t("Par is {par}. This week: {figure}", par=PAR, figure=words), words)
    return html(
        '<p data-testid="par" data-value="{figure}">{text}</p>',
        figure=figure,
        text=week if scores else t("Par is {par} guesses a day", par=PAR),
    )


def _code_card(state: State, known: Today, result: str) -> Html:
    t, game = state.t, known.saves.get(Slot(DAILY.name, state.today).text)
    left = state.yesterdays
    said: object = _continue(t, game) or t("One code for everyone")
    end = _call(t("Play"), True)
    if result != UNPLAYED:
        said, end = today.code_words(t, result), _ended(result != LOST)
    elif left and can_keep_streak(left, state.moment) and not (game and game.started):
        said = _waiting(t("Finish yesterday’s by 04:00"))
    picture = [html("<i></i>")] * DAILY.board.cells
    return _game_card("mode daily", "mode-daily", picture, t("Daily"), said, end)


def _puzzle_card(t: Translator, result: DayResult | None, code: str) -> Html:
    said = puzzle_days.outcome_of(t, result) if result else t("Rows given, one answer")
    end = _ended(result.is_solved) if result else _call(t("Solve"), code != UNPLAYED)
    picture = _pegs("solid", "hollow", "hollow", "solid")
    return _game_card(
        "play puzzle:daily", "open-daily-puzzle", picture, t("Daily puzzle"), said, end
    )


def _call(label: str, is_next: bool) -> Html:
    return html('<span class="call{next}">{label}</span>', next=when(is_next, "next"), label=label)


def _ended(is_won: bool) -> Html:
    return icon("done") if is_won else NOTHING


def _game_card(
    action: str, name: str, picture: list[Html], title: str, said: object, end: Html
) -> Html:
    label = html(
        '<span class="emblem" aria-hidden="true">{picture}</span>'
        "<span><b>{title}</b> <small>{said}</small></span>{end}",
        picture=picture,
        title=title,
        said=said,
        end=end,
    )
    return button(action, label, name, "entry")


def _end_of_day(state: State) -> Html:
    t = state.t
    hours, minutes = divmod((state.to_midnight + 59) // 60, 60)
    left = t("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return html(
        '<footer><p data-testid="next-day">{next}</p>{share}</footer>{shared}',
        next=t("Next in {time}", time=left if hours else t("{minutes} min", minutes=minutes)),
        share=button("home.share", [icon("share"), t("Share my day")], "share-day", "primary"),
        shared=shared_text(state.active.shared),
    )
