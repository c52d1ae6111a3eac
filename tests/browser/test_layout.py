import pytest
from playwright.sync_api import expect

from tests.browser.screens import SECRET, TODAY, walk

SIZES = [(320, 568), (390, 844), (667, 331), (1366, 768)]
SPILLS = """() => [document.documentElement, ...document.querySelectorAll(
  ".card, .result, .button:not(.back), .counter, .strip, .hint, .bar, .tools")]
  .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.id || e.className || "page")"""


def sized(width, height):
    return {"viewport": {"width": width, "height": height}}


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_last_row_the_symbols_and_check_show_together(visit, width, height):
    player = visit(SECRET, locale="ru", **sized(width, height))
    player.guess(*["12345"] * 11)
    for test_id in ["draft", "check", "remaining", *[f"symbol-{n}" for n in range(1, 9)]]:
        expect(player[test_id]).to_be_in_viewport(ratio=0.98)
    if height > 700:
        expect(player["row"].first).to_be_in_viewport(ratio=0.98)
    assert player.page.evaluate("document.documentElement.scrollHeight") == height


@pytest.mark.parametrize(
    ("width", "height", "font"), [(320, 568, 16), (667, 331, 16), (390, 844, 32)]
)
def test_nothing_spills_sideways_on_any_screen(visit, width, height, font):
    player = visit(SECRET, at=TODAY, locale="ru", **sized(width, height))
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    player.page.evaluate("document.documentElement.style.fontFamily = 'DejaVu Sans'")
    found = {screen: player.page.evaluate(SPILLS) for screen in walk(player)}
    assert {screen: spills for screen, spills in found.items() if spills} == {}


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 844), (1366, 768)])
def test_the_symbols_and_check_never_move_during_a_game(visit, width, height):
    player = visit(SECRET, locale="ru", **sized(width, height))
    places = []
    player.guess("11234")
    for keys in ("", "1\n", "Z", "n", "np", "p"):
        player.type(keys)
        places.append([player["symbol-1"].bounding_box(), player["check"].bounding_box()["y"]])
    assert places == places[:1] * len(places)


def test_the_longest_word_for_check_fits_its_button_at_any_width(visit):
    player = visit(SECRET, locale="ru")
    room = """(button) => {
      const word = new Range();
      word.selectNodeContents(button);
      return button.clientWidth - word.getBoundingClientRect().width;
    }"""
    for width in [*range(320, 420, 5), *range(700, 1400, 25)]:
        player.page.set_viewport_size({"width": width, "height": 600})
        assert player["check"].evaluate(room) >= 6, width


@pytest.mark.parametrize("font", [24, 32])
def test_a_large_browser_font_hides_nothing_and_shrinks_no_symbol(visit, address, font):
    player = visit(SECRET, locale="ru", ready=False, **sized(360, 740))
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    player.page.goto(address)
    player.wait_until_ready().guess("11234", "55671")
    assert player.page.evaluate(SPILLS) == []
    for symbol in (player["row"].last.locator(".symbol").first, player["symbol-8"].locator("svg")):
        assert min(symbol.bounding_box()[side] for side in ("width", "height")) >= 28
    player.click(*[f"symbol-{digit}" for digit in SECRET], "check")
    player.sees("board", status="won")
    assert player.page.evaluate(SPILLS) == []


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_last_row_stays_in_view_at_the_end(visit, width, height):
    player = visit(SECRET, locale="ru", **sized(width, height))
    player.guess(*["12345"] * 11, SECRET)
    for shown in (player["row"].last, player["score"]):
        expect(shown).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844), (667, 331)])
def test_hards_notes_show_whole_with_the_row_and_under_its_columns(visit, width, height):
    player = visit(SECRET, locale="ru", **sized(width, height))
    player.guess(*["12345"] * 9)
    player.click("notes")
    for test_id in ("draft", "check", "symbol-8", "note-1-1", "note-8"):
        expect(player[test_id]).to_be_in_viewport(ratio=0.98)
    expect(player["row"].last).to_be_in_viewport(ratio=0.98)
    if width < height:
        columns = [player[name].locator(".code > *") for name in ("draft", "row")]
        lefts = [one.last.bounding_box()["x"] for one in (*columns, player["note-5-1"])]
        assert max(lefts) - min(lefts) < 2


def test_targets_and_captions_keep_their_size_on_a_small_phone(visit):
    player = visit("1234", locale="ru", **sized(375, 667))
    player.guess("1122", "3344")
    sizes = player.page.locator("button:visible").evaluate_all(
        """(all) => all.map((one) => [one.id, Math.min(one.offsetWidth, one.offsetHeight),
                                      parseFloat(getComputedStyle(one).fontSize)])"""
    )
    assert [name for name, side, font in sizes if side < 34 or font < 12] == []
