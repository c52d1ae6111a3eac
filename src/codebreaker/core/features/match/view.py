"""A match: its plan, the tally, the board, and the cover between turns."""

from codebreaker.core.app.state import GIVE_UP, State
from codebreaker.core.features.match import rules
from codebreaker.core.features.match.rules import (
    BOARDS,
    COVERED,
    LONGEST_NAME,
    PLANNING,
    ROUNDS,
    SETTING,
    match_of,
    totals,
)
from codebreaker.core.game.slots import playable_mode
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.ui import board, controls, lines, result
from codebreaker.core.ui.board import coach
from codebreaker.core.ui.controls import secret_controls
from codebreaker.core.ui.pieces import button, choices, icon, icon_button, muted, pressed, question
from codebreaker.core.words import phrases


def game(state: State) -> list[Html]:
    t, phase = state.t, match_of(state.game).phase
    if not state.is_on_board:
        return []
    if phase == PLANNING:
        return [_plan(state)]
    if phase == COVERED:
        return [_cover(state)]
    said = html('<p class="{phase}"><b>{text}</b></p>', phase=phase, text=rules.turn(t, state.game))
    rows = lines.listed(t, [lines.draft(state, 1)]) if phase == SETTING else lines.of_game(state)
    lid = NOTHING if phase == SETTING else board.lid(state, phrases.mode_name(t, state.game.mode))
    the_board = board.frame(state, "match", [lid, rows, coach(state, said)])
    return [_status(state), board.table(the_board, NOTHING), _lower_half(state)]


def _plan(state: State) -> Html:
    t, game, match = state.t, state.game, match_of(state.game)
    fields = [
        html(
            '<label class="player-{who}"><span class="unseen">{label}</span>'
            '<input id="name-{who}" data-testid="name-{who}" data-change="match.name {who}"'
            ' value="{name}" placeholder="{label}" maxlength="{most}" autocomplete="off"></label>',
            who=who,
            label=t("Player {number}", number=who + 1),
            name=match.names[who],
            most=LONGEST_NAME,
        )
        for who in (0, 1)
    ]
    boards = [
        button(
            "match.board " + name,
            phrases.mode_name(t, playable_mode(name)),
            "match-" + name,
            "",
            pressed(name == game.mode.key),
        )
        for name in BOARDS
    ]
    rounds = [
        button(
            f"match.rounds {n}",
            t.plural("{n} round", "{n} rounds", n),
            f"rounds-{n}",
            "",
            pressed(n == match.rounds),
        )
        for n in ROUNDS
    ]
    plan = html(
        '<div class="match-card"><h2 id="outcome" tabindex="-1" data-home>{title}</h2>{rules}'
        '<div class="names">{fields}</div>{boards}{rounds}{start}</div>',
        title=t("A match for two"),
        rules=muted(t("Take turns to set a code and to break one. The fewer guesses win.")),
        fields=fields,
        boards=choices(t("Board"), boards),
        rounds=choices(t("Rounds"), rounds),
        start=button("match.start", t("Start"), "start-match", "primary"),
    )
    return result.frame(state, [plan])


def _cover(state: State) -> Html:
    t = state.t
    cover = html(
        '<div class="match-card cover player-{who}">{lock}<h2 '
        'id="outcome">{title}</h2>'
        "{tally}{go}</div>",
        who=1 - match_of(state.game).setter,
        lock=icon("locked"),
        title=rules.turn(t, state.game),
        tally=_tally(state),
        go=button("match.take-turn", [icon("play"), t("I am ready")], "take-turn", "primary"),
    )
    return result.frame(state, [cover])


def _tally(state: State) -> Html:
    t, game, match = state.t, state.game, match_of(state.game)
    at_play = match.setter if match.phase == SETTING else 1 - match.setter
    players = [
        html(
            '<p class="player player-{who}{now}"><span>{name}</span> <b>{total}</b></p>',
            who=who,
            now=when(who == at_play and not rules.is_over(game), "now"),
            name=rules.name_of(t, game, who),
            total=total,
        )
        for who, total in enumerate(totals(game))
    ]
    return html(
        '<div class="match-tally" data-testid="tally" '
        'data-values="{values}">{players}'
        "<small>{round}</small></div>",
        values=",".join([str(total) for total in totals(game)]),
        players=players,
        round=t("Final score: the fewer guesses win")
        if rules.is_over(game)
        else t(
            "Round {number} of {all}: the fewer guesses win",
            number=len(match.taken) // 2 + 1,
            all=match.rounds,
        ),
    )


def _status(state: State) -> Html:
    leave = icon_button("new", "flag", state.t("Give up"), "leave-match")
    return controls.status_bar(
        [] if state.game.finished else [_tally(state), leave], bool(state.game.finished)
    )


def _lower_half(state: State) -> Html:
    t, game = state.t, state.game
    if game.finished:
        return _result(state)
    if state.screen.question is GIVE_UP:
        accept = "give-up", t("End the match")
        text = t("End the match? Its tally will be lost.")
        if game.guesses:
            accept = "give-up", t("Give up")
            text = t("Give up?") + " " + rules.charge(t, game)
        return controls.frame([question(text, t("Keep playing"), *accept)])
    return secret_controls(state) if match_of(game).phase == SETTING else controls.controls(state)


def _result(state: State) -> Html:
    t, game = state.t, state.game
    buttons = [button("new", t("Next turn"), "new-game", "primary")]
    if rules.is_over(game):
        buttons = [
            button("match.end", t("Change the match"), "end-match"),
            button("match.rematch", t("Rematch"), "new-game", "primary"),
        ]
    card = html(
        '<div class="match-card"><h2 id="outcome" tabindex="-1" data-home>{outcome}</h2>{charge}'
        '</div><div class="buttons">{buttons}</div>'
        '<div class="match-card">{tally}</div>',  # last, so that no button comes up where Check was
        outcome=rules.outcome(t, game),
        charge=NOTHING if game.won else muted(rules.charge(t, game)),
        tally=_tally(state),
        buttons=buttons,
    )
    return result.frame(state, [card])
