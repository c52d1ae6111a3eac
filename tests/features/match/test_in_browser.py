"""A whole match, with names typed as a player types them."""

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
        expect(outcome).to_have_text("Code broken!" if secret == "123" else "The winner: <i>Bo</i>")
        player.click("new-game")
