"""What the earlier releases' own sites stored, exported and shared in Chromium. Never edit it."""

import json
from pathlib import Path

import pytest

WRITTEN = {
    n: json.loads((Path(__file__).parents[1] / f"formats/v{n}/from-its-site.json").read_bytes())
    for n in (1, 2)
}


@pytest.mark.parametrize("release", WRITTEN)
def test_its_backup_and_its_links_open(start, release):
    player, written = start(link="#history"), WRITTEN[release]
    player.import_file(written["backup"])
    assert player.listed("history-item", "score") == sorted(written["scores"])
    for shared in written["links"]:
        player.follow("#" + shared["text"].rpartition("#")[2])
        player.sees("board", status="playing")
        player.guess(shared["secret"])
        player.sees("board", status="won")


def test_every_kind_of_save_of_the_second_release_opens(start):
    player = start(stored=WRITTEN[2]["storage"])
    player.sees("draft", code="34..")
    player.follow("#solver")
    player.sees("row", code="11223", solid=1, hollow=1)
    player.follow("#puzzle=3")
    player.sees("draft", code="61..")
    player.press("Delete")
    player.guess("4261")
    player.sees("puzzle-standing", solved=2)
    player.click("open-friends", "set-code", "hand-over")
    player.sees("board", mode="classic")
    player.guess("6655")
    player.sees("board", status="won")
    player.follow("#home")
    player.sees("streak", value=1)
    assert player.listed("history-item", "score") == sorted(WRITTEN[2]["scores"])
    player.counts("notice", 0)
