"""A lesson, a quiz and a game in Firefox and WebKit. `make test-all` installs them."""

import json
import os
import random
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tapping import taps_for
from tests.browser.test_runtime import PLAY, native_record
from tests.sites import ROOT

pytestmark = pytest.mark.exhaustive
PATIENCE_S = 240
REDRAWN = (
    StaleElementReferenceException,
    ElementClickInterceptedException,
    ElementNotInteractableException,
)
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: run tests/install-other-browsers.sh"
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    path = shutil.which("geckodriver") or shutil.which(ROOT / ".venv/gecko/bin/geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(path and str(path))) as driver:
        yield driver


@contextmanager
def webkit():
    browsers = sorted(Path("/usr").glob("lib*/**/webkit2gtk-*/MiniBrowser"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *map(str, browsers))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            on_screen = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=on_screen)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Learner:
    def __init__(self, driver):
        self.driver, self.luck = driver, random.Random(1)

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE_S, 0.05, REDRAWN).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def read(self, expression, selector):
        return self.driver.execute_script(f"const it = arguments[0]; return {expression}", self.find(selector))  # fmt: skip

    def tap(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()

    def press(self, selector):
        """Taps again if the guard against double taps is in the way."""
        self.until(lambda: self.tap(self.find(selector)) is None)

    def finish_lesson(self):
        """Follows each step's answers, since WebKit takes minutes to draw a search for them."""
        for step in json.loads(self.read("it.textContent", "#cl-data"))["steps"]:
            moves = []
            while (frame := step["frames"][";".join(moves)])["status"] == "going":
                moves.append(frame["answer"]["move"])
                for selector in taps_for(frame["table"], moves[-1]):
                    self.press(f"cardlore-lesson {selector}")
            self.press("cardlore-lesson [data-move=next]")
        return self.find("cardlore-lesson[data-state=over] [role=status]").text

    def finish(self, widget):
        """Taps at random until it is over, and gives what it says then."""

        def tap_on():
            ways_on = self.all(f"{widget} .cl-main[data-move]")
            if not ways_on or self.luck.random() < 0.25:
                ways_on = self.all(f"{widget} :is([data-card], [data-move])")
            if ways_on:
                with suppress(*REDRAWN):
                    self.tap(self.luck.choice(ways_on))
            return self.all(f"{widget}[data-state=over]")

        self.until(tap_on)
        return self.find(f"{widget} [role=status]").text


@pytest.mark.parametrize("browser_at", [firefox, webkit])
def test_a_lesson_a_quiz_and_a_game(site, browser_at, monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with browser_at() as driver:
        driver.set_script_timeout(PATIENCE_S)
        driver.get(site)
        driver.execute_script(WATCH)
        learner = Learner(driver)
        learner.find("cardlore-settings summary")
        learner.press("article a[href$='games/durak-throw-in/']")

        assert learner.read("it.getBBox().width", "cardlore-lesson [data-card] use") > 90
        assert learner.read("it.getBBox().width", ".cl-diagram use") > 90
        assert "svg" in learner.read("getComputedStyle(it).webkitMaskImage", ".cl-chip i")
        assert "You have finished the lesson" in learner.finish_lesson()
        assert "You got" in learner.finish("cardlore-quiz")
        learner.press("cardlore-table [data-move=deal]")
        learner.press("cardlore-table option[value=instant]")
        assert learner.finish("cardlore-table")
        assert len(learner.all(".cl-jumps .cl-earned")) >= 2

        played = driver.execute_script(f"return ({PLAY})(['sixty-six', 60])")
        assert played == native_record("sixty-six", 60)
        assert driver.execute_script("return window.faults") == []
