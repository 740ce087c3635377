from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.wire import NETWORK_ERRORS
from tests.golden import LINE
from tests.remote import Remote
from tests.server import Server

# A race has a real countdown.
COUNTDOWN_MS = 30_000


def test_the_screen_goes_through_a_race_a_restart_and_a_rematch_in_one_page(people, tmp_path):
    supply = "from tests.supply import *; supply_golden_deal(); fill_supply()"
    with Server(tmp_path).prepare(supply) as server:
        host, ben = people(server).named("Ada"), Remote(server)
        host.excuse(NETWORK_ERRORS)
        host.visit("/race").press("Race friends")
        race, page = host.page.url, host.page
        ada = Remote(server)
        for cookie in host.context.cookies():
            ada.http.cookies.set(cookie["name"], cookie["value"], cookie["domain"])
        host.visit(f"{race}/screen").page.evaluate("window.neverReloaded = true")
        ben.open(race)
        ben.post(f"{race}/join", name="Ben")
        expect(page.locator("#arrivals li")).to_have_text(["Ada", "Ben"])
        host.button("Start").click()
        page.wait_for_selector("#act-round", timeout=COUNTDOWN_MS)

        server.stop(kill=True)
        server.start()
        for racer in (ada, ben):
            racer.post(f"{race}/cards")
        ben.play(" ".join(LINE.split()[:3]))
        leader, other = (page.locator("#leaders li", has_text=name) for name in ("Ben", "Ada"))
        expect(leader.locator("b")).to_have_text("1", timeout=COUNTDOWN_MS)
        assert leader.bounding_box()["y"] < other.bounding_box()["y"]
        assert faults(host) == []

        ada.post(f"{race}/end")
        page.wait_for_selector('#stage [data-pile="FD"] [data-card]')
        for racer in (ada, ben):
            rematch = racer.post(f"{race}/rematch").url
        expect(page.locator("#act-countdown")).to_be_visible()
        assert page.locator(".card").count() == 0
        assert (page.url, page.evaluate("neverReloaded")) == (f"{rematch}/screen", True)
