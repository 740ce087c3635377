"""A seeded journey through all that can happen to a browser. Each move must be stored once.

YUKON_TEST_FUZZ=20 makes twenty journeys, each three times as long.
"""

import random
from collections import Counter
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from games.rules import deal
from tests.browser.offline.travelling import DEALS, histories, pack
from tests.browser.person import READ_LAYOUT, layout_of
from tests.fuzzing import FACTOR
from tests.people import PASSWORD
from tests.remote import Remote

ROUNDS = 1 if FACTOR == 1 else 3
PACKED = DEALS[: 1 + 3 * ROUNDS]
FEWEST_MOVES = 15 * ROUNDS

_LOOK = f"""() => {{
  const deal = document.querySelector("#pack")?.dataset.deal;
  const ready = document.readyState === "complete" && document.documentElement.dataset.visitor;
  return deal && ready && [deal, ({READ_LAYOUT})(), document.documentElement.dataset.visitor];
}}"""
# A page may load again at any moment, so one script looks, moves, and notes that it has.
_GIVE = f"""([seen, move, note]) => {{
  if (JSON.stringify(({_LOOK})()) !== JSON.stringify(seen)) return;
  const shown = () => JSON.stringify([({READ_LAYOUT})(), sessionStorage["yukon last move"]]);
  const before = shown();
  if (move === "resign") {{
    document.querySelector("#resign [value=resign]").click();
  }} else {{
    document.querySelector("#typed-move").value = move;
    document.querySelector("#typed").requestSubmit();
  }}
  if (shown() === before) return;
  localStorage[note] = JSON.stringify([seen[0], move]);
  return true;
}}"""
_NOTES = """() => Object.keys(localStorage).filter((key) => key.startsWith("given "))
  .map((key) => JSON.parse(localStorage[key]))"""


def key_of(layout):
    return str(
        sorted((name, cards[-1:] if name[0] == "F" else cards) for name, cards in layout.items())
    )


class Journey:
    def __init__(self, seed, site, cable, profile):
        self.site, self.cable, self.profile = site, cable, profile
        # The seed alone decides the steps. Their details also depend on the deals that came.
        self.plot, self.chance = random.Random(seed), random.Random(-seed - 1)
        self.positions = {key_of(layout_of(deal("yukon", n))): deal("yukon", n) for n in PACKED}
        self.given = self.made = 0
        self.connected = self.signed_in = True
        site.sql(f"DELETE FROM supply_proveddeal WHERE CAST(number AS int) > {PACKED[-1]}")
        first = profile.open()
        for name in ("Ben", "Ada"):
            first.post("/account/sign-out")
            first.post("/account/register", name=name, password=PASSWORD)
        self.ada = pack(first, len(PACKED) - 1).page.get_attribute("html", "data-visitor")
        self.tabs = [first, first.another_tab().visit(first.game_address)]

    def round(self):
        """Each thing happens so many times, in any order."""
        times = {
            self.play: 14,
            self.resign: 1,
            self.next_deal: 2,
            self.open_pack: 2,
            self.reload: 2,
            self.back: 1,
            self.come_into_sight: 1,
            self.lose_connection: 3,
            self.reconnect: 2,
            self.close_browser: 1,
            self.change_language: 1,
            self.be_signed_out: 1,
            self.sign_out: 1,
        }
        for action in self.plot.sample(list(times), sum(times.values()), counts=times.values()):
            self.step(action)

    def step(self, action):
        print(action.__name__)
        tab = self.plot.choice(self.tabs)
        try:
            action(tab)
        except Error as error:
            # The page may have begun to load again by itself. Nothing else is excused.
            if not any(sign in error.message.lower() for sign in ("navigat", "err_aborted")):
                raise

    def play(self, tab, word=None):
        for _ in range(self.chance.randint(1, 4)):
            seen = tab.page.evaluate(_LOOK)
            if not seen or seen[2] != self.ada:
                return self.open_pack(tab)
            position = self.positions[key_of(seen[1])]
            choices = {str(move): position.play(move) for move in position.legal_moves()}
            self.positions |= {key_of(layout_of(each)): each for each in choices.values()}
            self.given += 1
            move = word or self.chance.choice([*choices, "undo"])
            self.made += bool(tab.page.evaluate(_GIVE, [seen, move, f"given {self.given}"]))
        return None

    def resign(self, tab):
        self.play(tab, "resign")

    def next_deal(self, tab):
        tab.page.evaluate("document.querySelector('#pack button')?.click()")

    def open_pack(self, tab):
        if self.connected and not self.signed_in:
            self.sign_in(tab)
        # The browser's own error page has no caches.
        if self.signed_in or tab.page.evaluate("window.caches?.match('/offline').then(Boolean)"):
            tab.visit("/offline")

    def reload(self, tab):
        if tab.page.evaluate(_LOOK):
            tab.page.reload()

    def back(self, tab):
        tab.page.evaluate("navigation.canGoBack && history.back()")

    def come_into_sight(self, tab):
        tab.out_of_sight(False)

    def lose_connection(self, _):
        self.connected = False
        self.cable.cut()
        if status := self.plot.choice([None, None, 400, 403, 404, 410, 502, 200]):
            self.cable.answer(status)

    def reconnect(self, _):
        self.connected = True
        self.cable.mend()

    def close_browser(self, _):
        first = self.profile.open()
        self.tabs = [first, first.another_tab()]
        for tab in self.tabs:
            tab.visit("/offline")

    def change_language(self, tab):
        choose = """(code) => {
          const form = document.querySelector("#language");
          if (form && document.readyState === "complete") {
            form.language.value = code;
            form.requestSubmit();
          }
        }"""
        if tab.page.evaluate(_LOOK):
            tab.page.evaluate(choose, self.chance.choice(["en", "de", "fr"]))

    def be_signed_out(self, _):
        """By a change of password on another device."""
        other = Remote(self.site)
        other.open("/yukon/1")
        other.post("/account/sign-in", name="Ada", password=PASSWORD)
        passwords = dict.fromkeys(["old_password", "new_password1", "new_password2"], PASSWORD)
        other.post("/account/password", **passwords).raise_for_status()
        self.signed_in = False

    def sign_out(self, tab):
        """With any moves still waiting, and someone else uses the browser for a while."""
        self.connected, self.signed_in = False, False
        self.cable.cut()
        self.cable.answer(404, only="/move")
        tab.post("/account/sign-in", name="Ben", password=PASSWORD)
        self.reconnect(tab)
        tab.visit("/feedback")
        self.sign_in(tab)

    def sign_in(self, tab):
        tab.post("/account/sign-in", name="Ada", password=PASSWORD)
        self.signed_in = True
        for _ in range(3):
            with suppress(Error):
                tab.visit("/offline")
                # The game in hand may end by a move that was waiting, and show its replay.
                packed = tab.page.locator("#pack [aria-busy=false]")
                expect(packed.or_(tab.page.get_by_role("slider"))).to_be_visible()
                if packed.count():
                    return

    def arrive(self):
        """What was given, as (deal, move), once nothing waits."""
        self.reconnect(None)
        last = self.tabs[0].another_tab()
        for tab in self.tabs:
            tab.page.close()
        last.post("/account/sign-in", name="Ada", password=PASSWORD)
        last.post("/me/language", language="en")
        last.visit("/feedback").until(last.waiting, [])
        notes = last.page.evaluate(_NOTES)
        return Counter((int(link.split("/")[-1]), move) for link, move in notes)


@pytest.mark.parametrize("seed", range(FACTOR))
def test_every_move_is_stored_exactly_once(seed, site, cable, profile):
    journey = Journey(seed, site, cable, profile)
    for _ in range(ROUNDS):
        journey.round()
    # A page that is still loading takes no move, so on a slow machine it may take more steps.
    for _ in range(100):
        if journey.made < FEWEST_MOVES:
            journey.step(journey.play if journey.chance.random() < 0.8 else journey.next_deal)
    given, games = journey.arrive(), histories(site)
    # A branch shares the entries from before it parted, each in the same place.
    entries = {
        (command, place, number, entry)
        for _, number, moves in games
        for place, (command, entry) in enumerate(moves)
    }
    assert len({command for command, *_ in entries}) == len(entries)
    assert Counter((number, entry) for *_, number, entry in entries) == given
    assert {name for name, *_ in games} == {"Ada"}
    assert given.total() >= FEWEST_MOVES
    print(f"{given.total()} moves in {len(games)} games")
