"""Retake the README's pictures, on a throwaway site where scripted guests play.

.venv/bin/python -m docs.retake_pictures
"""

import re
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from games.rules import deal
from games.solver import solve
from tests.browser.chromium import ARGUMENTS, find_chromium
from tests.browser.person import Person
from tests.golden import LINE
from tests.remote import Remote
from tests.server import IDLE_SOLVER, Server

FOLDER = Path(__file__).with_name("pictures")
MOVES = LINE.split()
PHONE, DESKTOP = (390, 760), (1216, 760)
GAP = 16
LOOKS = {"theme": "claret", "deck": "traditional", "back": "sun"}
# The site's own made-up names, each with a picture and how many moves of a won game they play.
GUESTS = {
    "Amber Owl": ("owl", len(MOVES)),
    "Merry Moose": ("moose", 58),
    "Nimble Fox": ("fox", 41),
    "Quiet Raven": ("raven", 24),
    "Hardy Husky": ("husky", 12),
}
SUPPLY = f"{IDLE_SOLVER}; ProvedDeal.objects.filter(variant='yukon', secret=True).delete()"
SUPPLY += "; supply_golden_deal()"


def guest(server: Server, name: str, picture: str) -> Remote:
    player = Remote(server)
    player.open("/games")
    player.post("/me/name", name=name)
    player.post("/me/preferences", picture=picture, only="picture")
    return player


def club_at_play(guests: list[Remote]) -> str:
    """They all play the daily. Gives the club's link."""
    link = re.findall(r"/club/join/\w+", guests[0].post("/club", name="The Sunday Table").text)[0]
    for player, (_, count) in zip(guests, GUESTS.values(), strict=True):
        player.post(link)
        player.post("/daily/yukon/start")
        player.play(" ".join(MOVES[:count]))
        player.send("resign")
    return str(link)


def screen(person: Person) -> Image.Image:
    person.page.wait_for_load_state("networkidle")
    return Image.open(BytesIO(person.page.screenshot()))


def side_by_side(name: str, *screens: Image.Image) -> None:
    width = sum(each.width + GAP for each in screens) - GAP
    sheet, left = Image.new("RGBA", (width, screens[0].height)), 0
    for each in screens:
        sheet.paste(each, (left, 0))
        left += each.width + GAP
    sheet.save(FOLDER / f"{name}.webp", quality=82)


def take(server: Server, browser: Browser) -> None:
    guests = [guest(server, name, picture) for name, (picture, _) in GUESTS.items()]
    link = club_at_play(guests)
    phone = Person(browser, server.url, size=PHONE, touch=True).named("Heron")
    club = phone.post(link).url
    desktop = Person(browser, server.url, size=DESKTOP).named("Bold Lynx")
    desktop.post(link)

    *played, suggested = map(str, solve(deal("yukon", 1), 10).moves[:9])
    game = desktop.resume("/yukon/1", " ".join(played)).game_address
    desktop.post(f"{game}/suggestions", agree="")
    guests[0].post(f"{game}/suggest", version=len(played), move=suggested).raise_for_status()
    desktop.visit(game).page.wait_for_selector(".suggestion")
    side_by_side("table", screen(desktop), screen(phone.visit("/")))

    phone.post("/account/key", decline="")
    pages = [screen(phone.visit("/daily"))]
    phone.start_daily("yukon").play_unseen([*MOVES[:49], "resign"])
    pages += [screen(phone.visit(address)) for address in (club, "/settings")]
    phone.post("/me/preferences", only=" ".join(LOOKS), **LOOKS)
    side_by_side("company", *pages, screen(phone.speaking("de").visit("/klondike/7")))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder).prepare(SUPPLY) as server,
        sync_playwright() as playwright,
    ):
        path = find_chromium(playwright.chromium)
        take(server, playwright.chromium.launch(executable_path=path, args=ARGUMENTS))


if __name__ == "__main__":
    main()
