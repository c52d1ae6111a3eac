"""A whole game in Firefox and in WebKit. `scripts/test-browsers` installs them and runs this."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.rules.modes import HARD
from tests.hosting import hosted


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_whole_game_with_a_hint_a_reload_and_a_review(start, site_files):
    with hosted(site_files) as address, start() as driver:

        def find(selector):
            return WebDriverWait(driver, 30).until(
                lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector
            )

        def sees(test_id, **data):
            facts = "".join(f"[data-{name}='{value}']" for name, value in data.items())
            return find(f"[data-ready] [data-testid={test_id}]{facts}")

        def type_keys(keys):
            webdriver.ActionChains(driver).send_keys(keys.replace("\n", Keys.ENTER)).perform()

        driver.get(address + "#challenge=" + challenge_code(HARD.board, "88123"))
        for digit in "18888":
            sees(f"symbol-{digit}").click()
        type_keys("\n")
        sees("row", code="18888", solid=1, hollow=2)
        sees("help").click()
        sees("hint").click()
        sees("hint-guess")
        type_keys("881p")
        sees("board", status="paused")
        driver.refresh()
        sees("resume").click()
        sees("draft", code="881..")
        type_keys("23\n")
        sees("secret", code="88123")
        sees("open-review").click()
        sees("review-row", cost="0.122", better="21138")  # as in Chromium
        sees("open-home").click()
        sees("open-history").click()
        sees("history-item", mode="hard")
        driver.back()
        sees("screen", name="home")
        driver.get(address + "#puzzle=1")
        sees("board", mode="puzzle")
        sees("help").click()
        sees("clue-fact")
        sees("open-home").click()
        for mode in ("classic", "hard", "daily"):
            sees(f"mode-{mode}").click()
            sees("board", mode=mode, status="playing")
            type_keys("11223"[: 5 if mode == "hard" else 4] + "\n")
            sees("row")
        assert not driver.find_elements(By.CSS_SELECTOR, "[data-testid=notice]")
