"""Redraw the PNG icons and the link preview's sheet from the SVG art. See deck.md."""

import argparse
import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from games.lobby import preview
from games.rules.cards import DECK, Card

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "static" / "img"
SPRITE = ROOT / "static" / "decks" / "northern.svg"
BACK = IMAGES / "backs" / "aurora.svg"

RED, BLACK, GOLD = "#c0202e", "#1c2026", "#d9a93f"
ICON_BLUE = "#1b2f5e"
OVERSAMPLING = 2

# Capitals 60 high, as (left edge, strokes, serifs). The parts of a letter overlap.
WORDMARK = (
    (0, "M5 0h11l15.5 30L47 0h4L32.5 35.5V60H23V35z", "M0 1.3h23m17 0h17M15 58.7h26"),
    (
        67,
        "M6 0h9.5v39c0 12 5.5 18 15 18s16-6 16-18V0H50v39c0 15-8 22-21.5 22S6 54 6 39z",
        "M-1 1.3h23m18 0h17",
    ),
    (
        134,
        "M7 0h9.5v60H7zM16 34 46 0h4.5L16 39zM23 28l6.5-6.5L55 60H43.5z",
        "M0 1.3h23.5m14 0h19M0 58.7h23.5m12 0h25",
    ),
    (
        200,
        "M28-1a28 31 0 0 1 0 62 28 31 0 0 1 0-62zm0 3a17.5 28 0 0 0 0 56 17.5 28 0 0 0 0-56z",
        "",
    ),
    (
        266,
        "M7 0h3.4v60H7zM47 0h3.4v61H47zM5 0h11l34 47v14h-2z",
        "M0 1.3h14m26 0h17.4M0 58.7h17.4",
    ),
)

SHEET_STYLE = f"""
.sprite, .small {{ display: none }}
div, div > svg {{ position: absolute; box-sizing: border-box }}
.card {{
  width: {preview.CARD_WIDTH}px; height: {preview.CARD_HEIGHT}px; margin: {preview.SHADOW}px;
  border-radius: 10px; background: {preview.PAPER};
  box-shadow: 0 0 0 .5px #0005, 0 0 4px #0005;
}}
.back > svg {{
  inset: 3px; width: calc(100% - 6px); height: calc(100% - 6px); border-radius: 7px;
}}
.empty {{ background: #0002; box-shadow: inset 0 0 0 2px #fff3 }}
"""


def photograph(browser: Browser, html: str, width: int, height: int) -> Image.Image:
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=OVERSAMPLING
    )
    page.set_content(f'<!doctype html><body style="margin: 0">{html}')
    shot = Image.open(BytesIO(page.screenshot(omit_background=True)))
    page.close()
    return shot.convert("RGBA").reduce(OVERSAMPLING)


def in_cell(cell: tuple[int, int], classes: str, content: str = "") -> str:
    left, top = cell[0] * preview.CELL_WIDTH, cell[1] * preview.CELL_HEIGHT
    return f'<div class="{classes}" style="left: {left}px; top: {top}px">{content}</div>'


def face(card: Card) -> str:
    return f"""
    <svg width="100%" height="100%" color="{RED if card.red else BLACK}">
      <use href="#a{card}"/>
      <use href="#i{card}" x="{preview.INDEX_LEFT}" y="{preview.INDEX_TOP}"
           width="{2 * preview.INDEX_HEIGHT}" height="{preview.INDEX_HEIGHT}"/>
    </svg>"""


def banner(icon: str) -> str:
    letters = "".join(
        f'<g transform="translate({left})"><path d="{strokes}"/>'
        f'<path d="{serifs}" stroke="{preview.PAPER}" stroke-width="2.6"/></g>'
        for left, strokes, serifs in WORDMARK
    )
    suits = "".join(
        f'<use href="#s{suit}" x="{994 + 44 * number}" y="47" width="30" height="30"/>'
        for number, suit in enumerate("SHCD")
    )
    return f"""
    <svg width="{preview.WIDTH}" height="{preview.BANNER_HEIGHT}" color="{GOLD}">
      <svg x="44" y="24" width="76" height="76">{icon}</svg>
      <rect x="44" y="24" width="76" height="76" rx="16.6" fill="none" stroke="{GOLD}"/>
      <g transform="translate(142 35) scale(.9)" fill="{preview.PAPER}">{letters}</g>
      <path d="M462 62h506" stroke="{GOLD}" opacity=".6"/>
      {suits}
    </svg>"""


def redraw_sheet(browser: Browser, icon: str) -> None:
    html = [
        f"<style>{SHEET_STYLE}</style>",
        SPRITE.read_text(),
        *(in_cell(preview.face_cell(card), "card", face(card)) for card in DECK),
        in_cell(preview.BACK_CELL, "card back", BACK.read_text()),
        in_cell(preview.EMPTY_CELL, "card empty"),
        in_cell(preview.BANNER_CELL, "banner", banner(icon)),
    ]
    sheet = photograph(browser, "".join(html), 13 * preview.CELL_WIDTH, 5 * preview.CELL_HEIGHT)
    sheet.save(preview.SHEET, quality=86, method=5)


def redraw_icon(browser: Browser, icon: str, name: str, size: int, inset: int | None) -> None:
    """With an `inset`, in percent, the icon fills its square: the device cuts the corners."""
    ground = "none" if inset is None else ICON_BLUE
    html = (
        f'<div style="position: fixed; inset: 0; padding: {inset or 0}%; display: grid;'
        f' background: {ground}">{icon}</div>'
    )
    picture = photograph(browser, html, size, size)
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--chromium",
        default=shutil.which("chromium"),
        help="the browser to draw with (default: chromium on the PATH, else Playwright's own)",
    )
    chromium = parser.parse_args().chromium
    icon = (IMAGES / "icon.svg").read_text()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        redraw_sheet(browser, icon)
        redraw_icon(browser, icon, "icon-180.png", 180, inset=5)
        redraw_icon(browser, icon, "icon-192.png", 192, inset=None)
        redraw_icon(browser, icon, "icon-512.png", 512, inset=None)
        redraw_icon(browser, icon, "icon-maskable-512.png", 512, inset=12)
        browser.close()


if __name__ == "__main__":
    main()
