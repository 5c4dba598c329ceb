"""Remakes the README's picture, from the site as it is: `make screenshot`."""

import tempfile
from base64 import b64decode, b64encode
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.tapping import card, move, open_position, status, widget
from tests.serving import chromium, serving
from tests.sites import ROOT, succeed

PHONE = {"width": 360, "height": 680}
SHEET = {"width": 1200, "height": 736}
STYLE = """body { display: flex; gap: 28px; margin: 0; padding: 22px 26px }
img { width: 360px; border: 2px solid #8a948e; border-radius: 22px; box-shadow: 0 6px 18px #0004 }"""
GAME = """hands: 7S 7D 10C QH KS AD | 6C 8S 9D JC JH AS | 6D 8C 9S 10H QC KD
stock: 6S 8D 9C 10S 10D JS JD QS QD KC AC 6H
trump: H"""


def bring_to_top(element, gap):
    element.evaluate("(it, gap) => scrollBy(0, it.getBoundingClientRect().top - gap)", gap)


def refused_move(page):
    lesson = widget(page, "lesson")
    card(lesson, "AH").click()
    move(lesson, "next").click()
    card(lesson, "7S").click()
    expect(status(lesson)).to_contain_text("Not allowed")
    bring_to_top(lesson.locator(".cl-felt"), 56)


def pictured_rule(page):
    expect(move(widget(page, "table"), "deal")).to_be_attached()
    bring_to_top(page.locator("#beat"), 62)


def game_in_play(page):
    table = open_position(page, GAME)
    card(table, "7S").click()
    if move(table, "attack 7S").count():
        move(table, "attack 7S").click()
    expect(status(table)).to_contain_text("beats")
    expect(card(table, "7D")).to_be_visible()
    bring_to_top(table, 56)


def photograph(browser, url, scene, scheme):
    options = {"device_scale_factor": 2, "reduced_motion": "reduce", "color_scheme": scheme}
    page = browser.new_page(viewport=PHONE, **options)
    page.goto(url)
    scene(page)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    return b64encode(page.screenshot(animations="disabled")).decode()


def side_by_side(browser, pictures):
    page = browser.new_page(viewport=SHEET)
    images = "".join(f'<img src="data:image/png;base64,{picture}">' for picture in pictures)
    page.set_content(f"<style>{STYLE}</style>{images}")
    chrome = page.context.new_cdp_session(page)  # Playwright itself cannot write WebP.
    chrome.send("Emulation.setDefaultBackgroundColorOverride", {"color": dict.fromkeys("rgba", 0)})
    wanted = {"format": "webp", "quality": 85, "clip": {"x": 0, "y": 0, "scale": 1.25, **SHEET}}
    return b64decode(chrome.send("Page.captureScreenshot", wanted)["data"])


def main():
    expect.set_options(timeout=60_000)
    scenes = [(pictured_rule, "light"), (refused_move, "light"), (game_in_play, "dark")]
    with tempfile.TemporaryDirectory() as folder, serving(folder) as host:
        succeed(ROOT, "cardlore", "build", "-d", Path(folder, "site"))
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium())
            url = f"{host}/site/games/durak-throw-in/"
            pictures = [photograph(browser, url, *scene) for scene in scenes]
            (ROOT / "screenshot.webp").write_bytes(side_by_side(browser, pictures))


if __name__ == "__main__":
    main()
