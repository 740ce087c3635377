"""How quick and how light the table is: `python -m tests.bench.table`. See docs/table.md."""

import platform
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.chromium import ARGUMENTS, HOW_TO_GET_ONE, find_chromium
from tests.browser.person import PHONE, Person, selector
from tests.browser.tab import LAPTOP
from tests.browser.wire import Wire
from tests.golden import WINS
from tests.server import Server

NUMBER, LINE = WINS["yukon"]
ROUNDS = 10
PATIENCE_FRAMES = 30

# Counts frames from an input event until a card's face is somewhere else. The face is read in a
# ResizeObserver, which runs after all of a frame's animation callbacks and before its paint.
_WATCH = """([type, key, selector, patience]) => {
  const face = document.querySelector(selector).firstElementChild;
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.position = "fixed";
  const start = face.getBoundingClientRect();
  window.frameCount = new Promise((resolve) => addEventListener(type, function begin(event) {
    if (key && event.key !== key) return;
    removeEventListener(type, begin, true);
    let frames = 0;
    const frame = () => requestAnimationFrame(() => { probe.style.width = `${++frames}px`; });
    const observer = new ResizeObserver(() => {
      const { x, y } = face.getBoundingClientRect();
      if (Math.hypot(x - start.x, y - start.y) < 1 && frames < patience) return frame();
      observer.disconnect();
      resolve([frames, performance.now() - event.timeStamp]);
    });
    frame();
    observer.observe(probe);
  }, true));
}"""
_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => { for (const { value } of list.getEntries()) shift += value; })
  .observe({ type: "layout-shift", buffered: true });"""
_AT_REST = "() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished))"


def frames_to_move(person, act, event, key=None):
    person.page.evaluate(_AT_REST)
    person.page.evaluate(_WATCH, [event, key, selector("9S"), PATIENCE_FRAMES])
    act()
    return person.page.evaluate("frameCount")


def input_frames(arrive):
    """Every request is held back, so no movement can have waited for the server."""
    phone = arrive(size=PHONE, touch=True, motion=True).visit(f"/yukon/{NUMBER}")
    laptop = arrive(size=LAPTOP, motion=True).visit(f"/yukon/{NUMBER}")
    for person in (phone, laptop):
        person.page.evaluate(_AT_REST)
        Wire(person)
    frames = {"tap": [], "drag": [], "key": [], "undo": []}
    mouse = laptop.page.mouse
    for _ in range(ROUNDS):
        phone.page.evaluate(_AT_REST)
        # Taps on one spot in quick succession would be a double tap.
        phone.tap("FC")
        frames["tap"].append(frames_to_move(phone, lambda: phone.tap("9S"), "pointerup"))
        phone.keys("u")

        laptop.keys("9", "s", "Enter")
        frames["key"].append(frames_to_move(laptop, lambda: laptop.keys("2"), "keydown", "2"))
        frames["undo"].append(frames_to_move(laptop, laptop.button("Undo").click, "click"))

        mouse.move(*laptop.middle("9S"))
        mouse.down()
        frames["drag"].append(frames_to_move(laptop, lambda: mouse.move(5, 400), "pointermove"))
        mouse.up()
    for person in (phone, laptop):
        person.context.close()
    return frames


def finished_requests(person):
    requests = []
    person.page.on("requestfinished", lambda request: requests.append(request))
    return requests


def wire_bytes(request):
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def layout_shift(arrive, size):
    """With an empty cache, until the deal has come to rest."""
    person = arrive(size=size, motion=True)
    person.page.add_init_script(_SHIFTS)
    person.page.goto("/", wait_until="networkidle")
    person.page.evaluate(_AT_REST)
    shift = person.page.evaluate("shift")
    person.context.close()
    return shift


def move_replies(arrive):
    person = arrive(size=(800, 500)).visit(f"/yukon/{NUMBER}")
    requests = finished_requests(person)
    person.play(LINE)
    person.page.wait_for_selector("#result[open]")
    moves = [request for request in requests if request.url.endswith("/move")]
    return {
        "uncompressed": [len(request.response().body()) for request in moves],
        "on the wire, with headers": list(map(wire_bytes, moves)),
    }


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        if not (path := find_chromium(p)):
            raise SystemExit(HOW_TO_GET_ONE)
        browser = p.chromium.launch(executable_path=path, args=ARGUMENTS)
        print(f"Chromium {browser.version} on {platform.system()} {platform.machine()}")

        def arrive(**options):
            return Person(browser, server.url, **options)

        for name, rounds in input_frames(arrive).items():
            frames, ms = zip(*rounds, strict=True)
            print(f"{name}: frame {max(frames)} at worst; median {statistics.median(ms):.0f} ms")
        for size in (PHONE, LAPTOP):
            print(f"layout shift at {size}: {layout_shift(arrive, size):.4f}")
        for name, sizes in move_replies(arrive).items():
            median = statistics.median(sizes)
            print(f"{len(sizes)} move replies, {name}: median {median:,.0f}, most {max(sizes):,}")


if __name__ == "__main__":
    main()
