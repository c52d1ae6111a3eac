import json
from datetime import date, timedelta
from functools import cache
from urllib.parse import quote

from playwright.sync_api import expect

from codebreaker.core.features.shared.puzzle_days import DayResult, dump_days, line_of
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.rules.modes import CLASSIC
from tests.samples import backup_of, daily_entry, entry, random_entries

SOUND = json.dumps(backup_of([entry()]), indent=2)


def history(visit, **options):
    player = visit(**options)
    player.click("open-settings")
    return player


def test_a_history_moves_whole_to_another_browser(visit):
    entries = [*random_entries(120), entry(id='<img src=x onerror="ran=1">я😀\u2028')]
    here, there = history(visit), history(visit)
    here.import_games(entries)
    there.import_games(here.export_games())
    there.sees("played", value=121)
    assert {game["id"]: game for game in there.export_games()} == {e["id"]: e for e in entries}
    before = there.stored()
    there.import_games(entries)
    there.is_told("Nothing new")
    assert there.stored() == before
    there.follow("#review=" + quote(entries[-1]["id"]))
    there.counts("review-row", 2)


def test_a_file_that_an_editor_has_saved_again(visit):
    player = history(visit)
    forms = [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode(),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: (text + "\n\n").replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
    ]
    for number, save in enumerate(forms, 1):
        player.import_bytes(save(SOUND.replace("k3x9", f"игра \ufffd{number}")))
        player.sees("played", value=number)
    ids = {game["id"] for game in player.export_games()}
    assert ids == {f"игра \ufffd{n}" for n in range(1, 7)}


def test_a_file_in_another_encoding_is_refused_with_that_cause(visit):
    player = history(visit)
    text = json.dumps(backup_of([entry(id="игра"), entry(id="тест")]), ensure_ascii=False)
    for encoding in ("cp1251", "utf-16-le", "utf-16-be", "utf-32"):
        player.import_bytes(text.encode(encoding))
        player.is_told("must be saved as UTF-8")
        player.import_bytes(text.encode().partition("г".encode())[0][:-1])  # within a letter
        player.is_told("cut off")
    player.sees("played", value=0)


def test_a_refused_file_is_explained_and_changes_nothing(visit, tmp_path):
    player = history(visit)
    player.import_games([entry(id="kept")])
    before = player.stored()
    for content, cause in [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Codebreaker backup"),
        (SOUND[:-30].encode(), "cut off"),
        (b'{"name": "something else"}', "not a Codebreaker backup"),
        (SOUND.replace('"games":', '"games"').encode(), "not valid JSON"),
        (b"[" * 100_000, "not a Codebreaker backup"),
        (SOUND.replace('"version": 1', '"version": 2').encode(), "newer version"),
        (SOUND.replace('"version": 1', '"version": "1"').encode(), "no valid version"),
        (SOUND.replace('"games"', '"other"').encode(), "no list of games"),
        (json.dumps(backup_of([0] * 50_001)).encode(), "limit is 50,000"),
    ]:
        player.import_bytes(content)
        player.is_told(cause)
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * (20 * 2**20 + 1))
    player["import"].set_input_files(huge)
    player.is_told("limit is 20 MB")
    assert player.stored() == before


def test_odd_games_are_skipped_and_reported(visit):
    player = history(visit)
    odd = [entry(id="a", seconds=1e300), entry(guesses=[[["1"]]]), entry(id="x" * 99_999), None]
    player.import_games([entry(id="\ud83d"), entry(id="\0"), *odd])
    player.is_told("Imported 2 games. Skipped 4 damaged games. Entry 3 has a bad “seconds”.")
    player.reload()
    player.click("open-history")
    player.counts("history-item", 2)
    player.counts("notice", 0)


def test_a_long_import_shows_progress_and_lets_the_player_play(visit):
    player = history(visit, secret="1234")
    player.import_bytes(json.dumps(backup_of(random_entries(3000))).encode())
    expect(player.page.get_by_role("progressbar", name="Importing…")).to_be_visible()
    player.to_board()
    player.guess("1234")
    player.click("open-settings")
    player.sees("played", value=3001)
    player.click("erase-history", "confirm")
    player.sees("played", value=0)
    assert not any(":record:" in key for key in player.stored())


def test_erasing_waits_for_an_export(visit):
    player = history(visit)
    player.import_games(random_entries(60))
    with player.page.expect_download():
        player.page.evaluate(
            "for (const id of ['export', 'erase-history', 'confirm'])"
            " document.getElementById(id)?.click()"
        )
    player.sees("played", value=60)


def test_an_import_that_fills_storage_leaves_room_to_play(visit):
    player = history(visit, secret="1234")
    player.page.evaluate("""() => {
      try { for (let n = 0; ; n++) localStorage[n] = " ".repeat(50000); } catch {}
      for (const n of [0, 1, 2]) localStorage.removeItem(n);
    }""")
    player.import_games(random_entries(1500))
    player.is_told("the import stopped")
    player.reload()
    player.to_board()
    player.guess("1122", "1234")
    player.reload()
    player.sees("board", status="won")
    player.counts("notice", 0)


def test_ten_years_of_days_and_a_thousand_challenges_move_whole(visit):
    stored = {f"codebreaker:{key}": json.dumps(value) for key, value in a_decade().items()}
    here, there = history(visit, stored=stored), history(visit)
    days = [(date(2016, 12, 1) + timedelta(n)).isoformat() for n in range(3653)]
    sent = [value for key, value in a_decade().items() if key.startswith("game:")]
    played = [entry(**{name: one[name] for name in entry().keys() & one}) for one in sent]
    here.import_games([daily_entry(day) for day in days] + played)
    exported = here.export_file()
    assert (len(exported["games"]), len(exported["stored"])) == (4653, 1001)
    assert len(exported["stored"]["puzzle-days"]["days"]) == 3653
    there.import_file(exported)
    moved = there.export_file()
    assert moved["stored"] == exported["stored"]
    assert sorted(moved["games"], key=str) == sorted(exported["games"], key=str)
    there.click("open-friends")
    there.counts("reply-item", 1000)
    there.counts("waiting-item", 500)


@cache
def a_decade():
    """Every day's puzzle, and challenges of which every other one has two replies."""
    days = [(date(2016, 12, 1) + timedelta(n)).isoformat() for n in range(3653)]
    rows = "5x6-53122.20-35512.20-25161.20-14426.11-66341.02"
    result = DayResult(
        is_solved=True, is_on_time=True, ended=25_210, seconds=95, slips=0, rows=rows
    )
    values = {"puzzle-days": json.loads(dump_days({day: line_of(day, result) for day in days}))}
    for serial in range(1, 1001):
        replies = "won 1 5 1123 won 2 9 3344,1123 " * (serial % 2)
        game = entry(id=f"sent-{serial}", kind="challenge", note=f"{replies}#{serial} sent")
        game |= {"draft": "....", "crossed": "", "elapsed": 41_000, "recorded": True, "version": 4}
        values["game:challenge:" + challenge_code(CLASSIC.board, "1123", serial)] = game
    return values
