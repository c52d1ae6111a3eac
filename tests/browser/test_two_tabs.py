"""Seeded, random, real input in two tabs, with reloads, Back and midnights."""

import json
import random
from collections import Counter
from datetime import datetime, timedelta

import pytest

from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.storage import restored
from codebreaker.core.store.games import parse_record, parse_save

CHALLENGES = ["JRBH-BMQG", "MSLW-TZKL"]
CONTROLS = (
    "mode-classic mode-daily mode-daily new-game confirm check pause undo open-home open-calendar"
)
DAYS = ["day-2026-12-23", "day-2026-12-24", "replay", "new-day", "cancel", "resume"]


def games_on_disk(player):
    stored = player.stored()
    saved = [restored(parse_save(text)) for key, text in stored.items() if ":game:" in key]
    ended = [restored(parse_record(*item)[1]) for item in stored.items() if ":record:" in item[0]]
    return [game for game in saved if kind_of(game).is_recorded], ended


@pytest.mark.parametrize("seed", [1])
def test_no_game_is_lost_and_none_has_two_results(visit, seed):
    choose, moment = random.Random(seed), datetime.fromisoformat("2026-12-24T23:50+03:00")
    one = visit(at=moment.isoformat(), paused=True)
    tabs, longest = [one, one.another_tab()], {}

    def click(tab):
        offered = tab.page.evaluate(
            "[...document.querySelectorAll('button:enabled:not([hidden])')].map(({ id }) => id)"
        )
        tab.click(choose.choice([name for name in CONTROLS.split() + DAYS * 2 if name in offered]))

    def win(tab):
        slot = json.loads(tab.page.evaluate("history.state"))[-1][2]
        for game in games_on_disk(tab)[0]:
            if game.slot.text.startswith(slot) and not game.finished:
                tab.press("Delete")
                tab.guess(game.secret)

    def back(tab):
        if len(json.loads(tab.page.evaluate("history.state"))) > 1:
            tab.back()

    def pass_hours(tab):
        nonlocal moment
        moment += timedelta(hours=choose.choice([1, 3, 13]))
        tab.wait(1)
        tab.set_time(moment.isoformat())

    moves = {
        click: 8,
        lambda tab: tab.guess("".join(choose.choices("123456", k=4))): 6,
        win: 3,
        back: 2,
        pass_hours: 1,
        lambda tab: tab.follow("#challenge=" + choose.choice(CHALLENGES)): 1,
        lambda tab: tab.reload(): 0.5,
    }
    for move in choose.choices(list(moves), list(moves.values()), k=120):
        tab = choose.choice(tabs)
        tab.page.bring_to_front()
        move(tab)
        tab.page.wait_for_timeout(30)
        for game in games_on_disk(tab)[0]:
            longest[game.id] = max(longest.get(game.id, ()), game.guesses, key=len)

    saved, ended = games_on_disk(one)
    kept = {game.id: game.guesses for game in saved + ended}
    assert {name: kept.get(name, ())[: len(rows)] for name, rows in longest.items()} == longest
    results = Counter(game.slot.text for game in ended if kind_of(game).has_one_result)
    assert len(results) >= 2
    assert set(results.values()) == {1}
    one.follow("#settings")
    one.sees("played", value=len(ended))
