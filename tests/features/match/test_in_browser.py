"""A whole match, with names typed as a player types them."""

import pytest
from playwright.sync_api import expect


def test_a_whole_match(visit, address):
    player = visit(url=address + "#match")
    player["name-0"].fill("Ann")
    player["name-1"].fill("<i>Bo</i>")
    player.click("match-3x4", "rounds-1", "start-match")
    for secret, guesses in (("123", ["123"]), ("441", ["123", "441"])):
        player.sees("board", mode="match", status="playing")
        player.guess(secret)
        player.click("take-turn")
        player.guess(*guesses)
        player.reload()
        outcome = player.page.locator("#outcome")
        expect(outcome).to_have_text(
            "Cracked in 1 guess" if secret == "123" else "The winner: <i>Bo</i>"
        )
        player.click("next")


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (667, 331), (1366, 768)])
def test_no_button_comes_up_where_the_last_check_was(visit, address, size):
    player = visit(url=address + "#match", viewport={"width": size[0], "height": size[1]})
    player.click("rounds-1", "start-match")
    for is_last in (False, True):
        player.guess("1234")
        player.click("take-turn")
        player.type("1234")
        box = player["check"].bounding_box()
        player.click("check", *["next"] * (not is_last))
    player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=500)
    expect(player["result"]).to_contain_text("A draw")
