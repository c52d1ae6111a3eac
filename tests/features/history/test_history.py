import pytest

from codebreaker.core.store.summaries import dump_summary
from tests.samples import daily_entry, entry, random_entries
from tests.stand_in.tab import World


def scores(tab, test_id):
    return [int(item["score"]) for item in tab.all(test_id)]


def test_it_lists_newest_first_across_time_zones_and_pages(tab):
    entries = [entry(id=f"g{n}", seconds=n, finished=f"2026-12-01T10:{n:02}Z") for n in range(25)]
    tab.import_games([*entries, entry(id="east", seconds=99, finished="2026-12-01T12:00+05:45")])
    tab.press("screen history")
    first = scores(tab, "history-item")
    tab.press("history.page 1")
    assert first + scores(tab, "history-item") == [*range(1176, 1201), 1101]


def test_best_scores_are_the_top_ten_plain_wins(tab):
    left_out = [
        daily_entry("2026-12-01", seconds=0),
        entry(id="a", seconds=0, assisted=True),
        entry(id="c", seconds=0, kind="challenge"),
        entry(id="lost", mode="hard", secret="12345", guesses=["11111"]),
    ]
    tab.import_games([entry(id=f"g{n}", seconds=100 - n) for n in range(40)] + left_out)
    tab.press("screen history")
    assert scores(tab, "best-item") == list(range(1139, 1129, -1))
    assert (tab.value("stats-played"), tab.on_screen("settings", "played")) == (42, 44)


def test_every_count_is_of_the_game_chosen_and_a_date_has_one_result(tab):
    lost = entry(id="b", guesses=["6666"], seconds=900)
    tab.import_games([entry(), lost, entry(id="c", guesses=["1111", "2222", "1123"], seconds=80)])
    again = daily_entry("2026-12-24", id="again", finished="2026-12-24T11:00:00Z")
    tab.import_games([daily_entry("2026-12-24"), again, daily_entry("2026-12-20", kind="past")])
    tab.click("open-history", "stats-classic")
    figures = [tab.one("stats-" + name)["text"] for name in ("played", "won", "guesses")]
    assert figures == ["3 played", "67% won", "2.5 guesses a win"]
    assert tab.having("class", "histogram")[0]["text"] == "22 guesses:133 guesses:1✕Lost:1"
    assert (len(tab.all("history-item")), len(tab.all("best-item"))) == (3, 2)
    tab.click("stats-daily")
    assert (tab.value("stats-played"), tab.value("stats-streak"), tab.all("best-item")) == (
        2,
        1,
        [],
    )
    assert {item["mode"] for item in tab.all("history-item")} == {"daily"}
    tab.click("stats-hard")
    assert (tab.value("stats-played"), tab.all("history-item")) == (0, [])


def test_puzzles_count_with_those_of_the_day(tab):
    for link in ("#puzzle", "#puzzle=daily"):
        tab.follow(link)
        tab.win()
    tab.click("open-history", "stats-puzzles")
    assert [tab.value("stats-" + name) for name in ("played", "level", "streak")] == [2, 4, 1]


def test_a_rebuilt_summary_equals_the_one_kept_up_game_by_game(world, tab):
    tab.import_games(random_entries(150))
    tab.win()
    del world.disk["codebreaker:summary"]
    assert dump_summary(world.open().state.summary) == dump_summary(tab.state.summary)


def test_export_then_import_carries_everything_and_twice_changes_nothing(tab):
    entries = [*random_entries(60), entry(id="<я😀>", assisted=True, kind="challenge")]
    tab.import_games(entries)
    exported = tab.export_games()
    assert sorted(exported, key=lambda game: game["id"]) == sorted(
        entries, key=lambda game: game["id"]
    )
    elsewhere = World().open()
    elsewhere.import_games(exported)
    disk = dict(elsewhere.world.disk)
    elsewhere.import_games(exported)
    assert (elsewhere.world.disk, elsewhere.notice) == (
        disk,
        "Nothing new: these games are already here.",
    )


def test_a_file_cannot_claim_a_score_or_replace_a_game(tab):
    tab.import_games([entry(score=9999, won=False), entry(seconds=0)])
    tab.press("screen history")
    assert scores(tab, "history-item") == [1159]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("id", ""),
        ("id", "x" * 65),
        ("mode", "easy"),
        ("secret", "1127"),
        ("guesses", []),
        ("guesses", ["1111"] * 11),
        ("guesses", ["1123", "1111"]),
        ("guesses", [1123]),
        ("seconds", -1),
        ("seconds", True),
        ("seconds", "41"),
        ("finished", "yesterday"),
        ("finished", ""),
        ("assisted", "no"),
        ("kind", "past"),
    ],
)
def test_a_bad_game_is_skipped_and_named(tab, field, value):
    tab.import_games([entry(id="good"), entry(**{field: value})])
    assert tab.notice == f"Imported 1 game. Skipped 1 damaged game. Entry 2 has a bad “{field}”."


def test_an_import_that_fills_storage_says_so_and_stays_consistent(world, tab):
    world.writes_left = 30
    tab.import_games(random_entries(100))
    assert "stopped after 30 games" in tab.notice
    world.writes_left = None
    assert tab.reload().state.summary.played == 30


def test_erasing_is_confirmed_and_final(world, tab):
    tab.win()
    tab.press("screen settings", "settings.erase-for-good", "settings.ask-to-erase", "back")
    assert tab.value("played") == 1
    tab.press("settings.ask-to-erase", "settings.erase-for-good")
    assert (tab.value("played"), tab.listed("best-item")) == (0, [])
    tab.reload()
    assert not world.under("record")
