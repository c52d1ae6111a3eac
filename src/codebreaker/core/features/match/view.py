"""A match: its plan, the tally, the board, and the cover between turns."""

from codebreaker.core.app.state import State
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
from codebreaker.core.ui import controls, lines
from codebreaker.core.ui.controls import counter_line
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, choices, muted, pressed
from codebreaker.core.ui.result import main_button, result_frame
from codebreaker.core.words import phrases


def match_scene(state: State) -> Scene:
    t, game, match = state.t, state.game, match_of(state.game)
    if match.phase == PLANNING:
        return Scene(title=t("Match"), card=_plan(state))
    title = t("Round {number} of {all}", number=len(match.taken) // 2 + 1, all=match.rounds)
    if match.phase == COVERED:
        return Scene(title=title, card=_cover(state))
    scene = Scene(
        name="match",
        title=title,
        counter=counter_line([] if game.finished else [_tally(state)], bool(game.finished)),
        leaving=t("End the match"),
        giving_up=t("End the match? Its tally will be lost."),
    )
    if game.guesses:
        asked = t("Give up?") + " " + rules.charge(t, game)
        scene = scene.replace(leaving=t("Give up"), giving_up=asked)
    turn = lines.greeting(rules.turn(t, game), "")
    if match.phase == SETTING:
        rows = lines.listed(state, [lines.draft(state), turn])
        return scene.replace(
            rows=rows, controls=controls.controls(state, NOTHING, t("Cover the secret"))
        )
    return scene.replace(
        lid=lines.lid(state),
        rows=lines.of_game(state, NOTHING if game.guesses else turn),
        controls=_result(state) if game.finished else controls.controls(state),
    )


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
    parts = [
        muted(t("Take turns to set a code and to break one. The fewer guesses win.")),
        html('<div class="names">{fields}</div>', fields=fields),
        choices(t("Board"), boards),
        choices(t("Rounds"), rounds),
    ]
    start = main_button("match.start", t("Start"), "start-match")
    return result_frame(state, t("A match for two"), parts, [], start)


def _cover(state: State) -> Html:
    t = state.t
    ready = main_button("match.take-turn", t("I am ready"), "take-turn")
    return result_frame(state, rules.turn(t, state.game), [_tally(state)], [], ready)


def _tally(state: State) -> Html:
    t, game, match = state.t, state.game, match_of(state.game)
    at_play = match.setter if match.phase == SETTING else 1 - match.setter
    players = [
        html(
            '<p class="player-{who}{now}"><span>{name}</span> <b>{total}</b></p>',
            who=who,
            now=when(who == at_play and not rules.is_over(game), "now"),
            name=rules.name_of(t, game, who),
            total=total,
        )
        for who, total in enumerate(totals(game))
    ]
    return html(
        '<div class="tally" data-testid="tally" data-values="{values}">{players}</div>',
        values=",".join([str(total) for total in totals(game)]),
        players=players,
    )


def _result(state: State) -> Html:
    t, game = state.t, state.game
    buttons, main = [], main_button("new", t("Next turn"))
    if rules.is_over(game):
        buttons = [button("match.end", t("Change the match"), "end-match")]
        main = main_button("match.rematch", t("Rematch"))
    said = t("The fewer guesses win.") if game.won else rules.charge(t, game)
    parts = [html('<p class="sentence muted">{said}</p>', said=said)]
    # The tally is last, so that no button that takes it away comes up where Check was.
    last = html("{main}{tally}", main=main, tally=_tally(state))
    return result_frame(state, rules.outcome(t, game), parts, buttons, last)
