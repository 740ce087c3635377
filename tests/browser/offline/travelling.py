"""Someone who packs deals, and what the server has of their games in the end."""

from itertools import groupby

from playwright.sync_api import expect

from tests.browser.chromium import TEST_ARGUMENTS, find_chromium
from tests.browser.person import PAINT_NOTHING, Person
from tests.browser.wire import NETWORK_ERRORS
from tests.server import BRISK, Server

DEALS = range(735, 745)
# Each deal on offer is a page to fetch.
TWO_DEALS = "DELETE FROM supply_proveddeal WHERE number NOT IN ('743', '744')"
# Chromium fetches the manifest when it likes, and calls one that it did not get a syntax error.
AWAY_ERRORS = (
    f"{NETWORK_ERRORS}|(status of|Error Code) (40[034]|410|502)"
    "|Opener-Policy header has been ignored"
    "|^Manifest: Line: 1, column: 1,|^Manifest fetch|icon from the Manifest"
)

_SUPPLY = f"""
from games.supply.models import ProvedDeal
for number in {list(DEALS)}:
    ProvedDeal.objects.create(variant="yukon", number=number, grade="easy")
"""
_KEPT = """async () => (await (await caches.open("yukon")).keys()).map(({ url }) => url)"""
_KEPT_FOR = """async (player) => {
  const [cache, found] = [await caches.open("yukon"), []];
  for (const { url } of (await cache.keys()).filter(({ url }) => !url.includes("/static/"))) {
    const html = await (await cache.match(url))?.text();
    if (html?.includes(`data-visitor="${player}"`)) found.push(new URL(url).pathname);
  }
  return found;
}"""
_HISTORIES = """
    SELECT g.id, p.name, d.number, m.command_id, m.entry FROM play_move m
    JOIN play_game g ON g.id = m.game_id
    JOIN play_deal d ON d.id = g.deal_id
    JOIN players_player p ON p.id = g.player_id
    ORDER BY g.id, m.number"""


class Profile:
    """Stands in for a browser, so that each `Person` made of it is the same one, come back."""

    def __init__(self, browser, folder, url):
        self._chromium, self._folder, self.url = browser.browser_type, folder, url
        self.person = None

    def new_context(self, **options):
        return self._chromium.launch_persistent_context(
            self._folder,
            executable_path=find_chromium(self._chromium),
            args=TEST_ARGUMENTS,
            **options,
        )

    def open(self):
        self.close()
        self.person = Person(self, self.url, service_workers="allow")
        self.person.context.add_init_script(PAINT_NOTHING)
        self.person.excuse(AWAY_ERRORS)
        return self.person

    def close(self):
        if person := self.person:
            self.person = None
            person.context.close()
            assert not person.faults, person.faults


def packing_site(folder):
    # A journey signs in far more often than a person does.
    limits = {"YUKON_RATE_SIGN_INS_BY_NAME": "1000"}
    return Server(folder, env=limits | BRISK).prepare(_SUPPLY)


def kept(person):
    return [url.removeprefix(person.site) for url in person.page.evaluate(_KEPT)]


def kept_for(person, player):
    """The kept pages that were made for the player with this id."""
    return person.page.evaluate(_KEPT_FOR, player)


def pack(person, more=1):
    note = person.visit("/offline").page.locator("#pack")
    expect(note).to_contain_text(f"This deal and {more} more")
    return person


def turn_to(person, number):
    deals = person.page.evaluate("JSON.parse(localStorage['yukon pack'])")
    address = next(each["address"] for each in deals if each["deal"] == f"/yukon/{number}")
    return person.visit(address)


def histories(site):
    """Each begun game's player, deal, and commands' ids and entries."""
    games = groupby(site.sql(_HISTORIES), key=lambda row: row[:3])
    return [[name, int(deal), [list(row[3:]) for row in rows]] for (_, name, deal), rows in games]


def lines(site):
    return [(name, [entry for _, entry in moves]) for name, _, moves in histories(site)]
