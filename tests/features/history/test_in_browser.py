"""Progress and Retry in the built page, with the real worker."""

import pytest

from tests.browser.test_access import AXE, VIOLATIONS
from tests.browser.test_layout import SPILLS
from tests.histories import played_games


@pytest.mark.parametrize(
    ("locale", "scheme", "width"), [("en", "light", 1366), ("ru", "dark", 320)]
)
def test_from_the_history_to_a_mistake_put_right_and_back(visit, locale, scheme, width):
    size = {"width": width, "height": 568}
    player = visit("1234", locale=locale, color_scheme=scheme, viewport=size, idle=True)
    page = player.page

    def is_sound():
        page.evaluate(AXE.read_text("utf-8"))
        return (page.evaluate(VIOLATIONS), page.evaluate(SPILLS)) == ([], [])

    player.import_games(played_games([0.5] * 11))
    player.click("open-history")
    assert is_sound()
    player["mistake"].first.wait_for()
    assert page.url.endswith("#history")
    assert player["progress-chart"].get_attribute("data-values").count(",") >= 9
    assert is_sound()

    player.click("retry-mistake-0")
    player.sees("draft", code="....")
    player.click("retry-best")
    player.guess(player["retry-use"].get_attribute("data-code"))
    player.sees("retry-cost", value="0.000")
    assert is_sound()
    player.reload()
    player.sees("retry-cost", value="0.000")
    page.go_back()
    player.sees("screen", name="history")
    player.to_board()
    player.sees("board", mode="classic")
