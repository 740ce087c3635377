"""A person at a browser: what they can do to the table, and what they see on it."""

import re
import time
from types import SimpleNamespace

from playwright.sync_api import expect

from games.rules.moves import HOME
from tests.browser.tab import PATIENCE_MS, Tab
from tests.remote import Remote

SMALLEST = (320, 568)
PHONE = (360, 640)
TABLETS = [(768, 1024), (1024, 768), (800, 1280), (1280, 800)]

# The page is laid out, hit and animated as ever, for two thirds of the cost. Chromium would
# build the cards' faces even so.
PAINT_NOTHING = """document.adoptedStyleSheets = [(window.unpainted = new CSSStyleSheet())];
unpainted.replaceSync(`html, dialog, ::backdrop { opacity: 0 }
  use, .card b > svg, .backs i::before { display: none !important }
  *, ::before, ::after { background-image: none !important; filter: none !important }`);
document.addEventListener("readystatechange", () => {
  const deck = document.querySelector(".sprite[data-deck]");
  const faces = [...(deck?.children ?? [])];
  deck?.replaceChildren();
  unpainted.showFaces = () => deck?.children.length || deck?.append(...faces);
}, { once: true });"""
_RECONNECT_SOON = """addEventListener("DOMContentLoaded", () => {
  const usual = window.htmx?.config.wsReconnectDelay;
  if (usual) htmx.config.wsReconnectDelay = (tries) => usual(tries) / 10;
})"""
_HURRY = """{
  const usual = setTimeout;
  setTimeout = (action, ms, ...more) => usual(action, ms > 3000 ? ms : ms / 10, ...more);
}"""
READ_LAYOUT = """() => Object.fromEntries([...document.querySelectorAll("#stage [data-pile]")].map(
  (pile) => [pile.dataset.pile, [...pile.querySelectorAll(".backs i, [data-card]")].map(
    (card) => card.dataset.card ?? "?")]))"""
MIDDLES = """(selectors) => selectors.map((selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + Math.min(height, 1.4 * width) / 2];
})"""
_NAMES = """(selector) => [...document.querySelectorAll(selector)].map(
  ({ dataset }) => dataset.card ?? dataset.pile)"""
OUTBOX = """() => Object.keys(localStorage).filter((key) => key.startsWith("yukon move "))
  .map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.version - b.version)"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Playwright's own waits back off to half a second, which adds up over a game.
_APPEARS = """([selector, patience]) => new Promise((resolve) => {
  const end = (found) => { observer.disconnect(); clearTimeout(timer); resolve(found); };
  const look = () => document.querySelector(selector) && end(true);
  const [observer, timer] = [new MutationObserver(look), setTimeout(end, patience, false)];
  observer.observe(document, { childList: true, subtree: true });
  look();
})"""


def selector(name):
    """A card such as `9C`, or a pile such as `5`, `FS` or `C1`."""
    kind = "card" if re.fullmatch("[2-9ATJQK][CDHS]", name) else "pile"
    return f'#stage [data-{kind}="{name}"]'


def card_and_pile(move):
    card, to = move.split("-")
    return card, HOME + card[1] if to == HOME else to


def layout_of(position):
    """What `Person.layout` should read for a position."""
    columns = enumerate(position.columns, 1)
    layout = {str(n): ["?"] * len(down) + list(map(str, up)) for n, (down, up) in columns}
    for suit, rank in zip("CDHS", position.foundations, strict=True):
        layout[HOME + suit] = ["A23456789TJQK"[rank - 1] + suit] if rank else []
    cells = enumerate(position.cells, 1)
    if position.variant.has_stock:
        seen, undrawn = position.stock[: position.seen], position.stock[position.seen :]
        layout["stock"] = ["?"] * len(undrawn) + list(map(str, reversed(seen)))
        layout["waste"] = list(map(str, position.waste))
    return layout | {f"C{n}": [str(card)] if card else [] for n, card in cells}


class Person(Tab):
    # Going places

    def visit(self, address):
        self.page.goto(address)
        return self

    def resume(self, deal, moves):
        """Open a game after these moves, which go straight to the server."""
        offered = re.search(r'data-game="([^"]+)"', self.context.request.get(deal).text())[1]
        return self._visit_after(offered, 0, moves)

    def start_daily(self, variant):
        return self.visit(self.post(f"/daily/{variant}/start").url)

    def fly_to(self, zone):
        self.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        return self

    def before_each_page(self, script):
        self.devtools.send("Page.enable")
        self.devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        return self

    def reconnecting_soon(self):
        """Sockets spread their return over seconds, for the sake of a crowd."""
        return self.before_each_page(_RECONNECT_SOON)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """A button that leads to another page."""
        with self.page.expect_navigation():
            self.button(name).click()

    def post(self, address, **form):
        """Straight to the server, where a page would only cost time."""
        if not self.context.cookies():
            self.context.request.get("/games")
        token = next(c["value"] for c in self.context.cookies() if c["name"] == "csrftoken")
        reply = self.context.request.post(address, form=form, headers={"X-CSRFToken": token})
        assert reply.ok
        return reply

    def named(self, name):
        self.post("/me/name", name=name)
        return self

    def befriend(self, other):
        self.post(re.search(r"/invite/[\w-]+", other.context.request.get("/friends").text())[0])
        return self

    def speaking(self, language):
        self.post("/me/language", language=language)
        return self

    def preferring(self, name):
        self.post("/me/preferences", only=name, **{name: "on"})
        return self

    def large_and_steady(self):
        return self.preferring("large")

    def prefer(self, *labels):
        """Flip switches on the settings page, in another tab unless this is it."""
        read = "JSON.stringify({ ...document.documentElement.dataset }, ['theme', 'prefers'])"
        tab = self if self.page.url.endswith("/settings") else self.another_tab().visit("/settings")
        for label in labels:
            with tab.page.expect_response("**/me/preferences"):
                tab.page.locator("main").get_by_label(label).click()
        if tab is not self:
            self.until(lambda: self.page.evaluate(read), tab.page.evaluate(read))
            tab.leave()

    # Looking

    def paint(self, painted=True):
        """Undo `PAINT_NOTHING` on this page, for a check of its colours."""
        self.page.evaluate("(on) => { if (window.unpainted) unpainted.disabled = on; }", painted)
        return self

    def screenshot(self, **options):
        self.paint().page.evaluate("window.unpainted?.showFaces()")
        self.page.set_viewport_size({"width": self.size[0], "height": self.size[1]})
        return self.page.screenshot(**options)

    def find(self, name):
        return self.page.locator(selector(name))

    def middle(self, name):
        """Of the strip of a card that shows, or of a pile's first place."""
        return self.page.evaluate(MIDDLES, [selector(name)])[0]

    def layout(self):
        """Each pile's cards, deepest first: `?` if face down, and a foundation's top one only."""
        piles = self.page.evaluate(READ_LAYOUT)
        return {name: cards[-1:] if name[0] == HOME else cards for name, cards in piles.items()}

    def style(self, css, name, pseudo=None):
        read = "(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]"
        return self.page.locator(css).first.evaluate(read, [name, pseudo])

    def box(self, name):
        return self.find(name).bounding_box()

    @property
    def focus(self):
        return self.page.evaluate(
            "document.activeElement.dataset.card ?? document.activeElement.dataset.pile"
        )

    def marked(self, mark):
        """The cards and piles that have a class such as `picked`, `target` or `last`."""
        return set(self.page.evaluate(_NAMES, f"#stage .{mark}"))

    @property
    def game_address(self):
        return self.page.locator("#table").get_attribute("data-game")

    @property
    def version(self):
        return int(self.page.locator("[data-version]").get_attribute("data-version"))

    def waiting(self):
        """The moves that this browser has stored and not had confirmed, of any game."""
        return [command["move"] for command in self.page.evaluate(OUTBOX)]

    def out_of_sight(self, hidden=True):
        self.page.evaluate(_SET_HIDDEN, hidden)

    @property
    def notice(self):
        return self.page.locator("#notice")

    # Waiting

    def reaches(self, version):
        """Wait until the server's word on the page is this version."""
        wanted = f'[data-version="{version}"]'
        if self._scripted:
            assert self.page.evaluate(_APPEARS, [wanted, PATIENCE_MS]), f"{wanted} never came"
        else:
            self.page.wait_for_selector(wanted, state="attached")

    def sees(self, position):
        self.until(self.layout, layout_of(position))

    def hears(self, text):
        expect(self.page.locator("#announcer")).to_contain_text(text)

    def until(self, read, wanted=True):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while (found := read()) != wanted:
            assert time.monotonic() < deadline, f"{found} never became {wanted}"
            # Playwright handles events and routes only while it is being called.
            self.page.wait_for_timeout(15)

    def skip_a_pause(self):
        """One that the page has begun, such as between two tries. It needs Playwright's clock."""
        self.page.clock.fast_forward(3000)
        return self

    def hurry(self):
        """On this page, animations and pauses of up to three seconds take a tenth as long."""
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 10})
        self.run(_HURRY)
        return self

    def next_frame(self):
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    # Playing. None of these waits for the server.

    def drag(self, move):
        start, end = self.page.evaluate(MIDDLES, list(map(selector, card_and_pile(move))))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def click(self, name, count=1):
        self.page.mouse.click(*self.middle(name), click_count=count)

    def finger(self, phase, point=None, when=None):
        """One real touch event: `Start` or `Move` at a point, `End` or `Cancel`."""
        points = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": when or time.time()}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, name, off=(0, 0)):
        x, y = self.middle(name)
        # Both ends bear the same time, so that a slow machine cannot make it a hold.
        now = time.time()
        self.finger("Start", (x + off[0], y + off[1]), now)
        self.finger("End", None, now)

    def swipe(self, move):
        """Drag with a finger."""
        start, end = self.page.evaluate(MIDDLES, list(map(selector, card_and_pile(move))))
        self.finger("Start", start)
        self.finger("Move", end)
        self.finger("End")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def key_in(self, move):
        """Find the card by typing it, pick it up, and name its pile."""
        card, to = move.split("-")
        self.keys(card[0].lower(), "Shift+C" if card[1] == "C" else card[1].lower())
        self.keys("Enter", to[0].lower())

    def resign(self):
        """By the last of its three buttons."""
        self.page.evaluate("document.querySelector('#resign [value=resign]').click()")
        expect(self.page.locator("#result")).to_be_visible()

    def stored_moves(self):
        """The server's history of this game. Only a finished game has a record, so it resigns."""
        address = self.game_address
        self.post(f"{address}/move", id="last", version=self.version, move="resign")
        record = self.context.request.get(f"{address}/record").text()
        return record.split("moves:")[1].split()[:-1]

    def play(self, moves, how=None):
        """Make each of a line of moves, by dragging unless told how, and wait for its reply."""
        for version, move in enumerate(moves.split(), self.version + 1):
            if move in ("undo", "redo"):
                self.keys(move[0])
            else:
                (how or self.drag)(move)
            self.reaches(version)

    def play_unseen(self, moves):
        """Post moves straight to the server and reload, where drawing each would only cost time."""
        self._visit_after(self.game_address, self.version, " ".join(moves))

    def twin(self, site):
        """The same player, with no browser."""
        twin = Remote(site)
        twin.http.cookies = {each["name"]: each["value"] for each in self.context.cookies()}
        return twin

    def _visit_after(self, game, version, moves):
        twin = self.twin(SimpleNamespace(url=self.site))
        twin.address, twin.version = game, version
        twin.play(moves)
        return self.visit(twin.address)
