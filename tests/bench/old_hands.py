"""What a long past adds to the pages that tell of it."""

import json
from collections import defaultdict
from statistics import median

from tests.bench.clients import Http, Viewer
from tests.bench.rig import cpu_seconds, ms, site

_SIZES = (500, 31), (5000, 365)


async def past(folder):
    """The server's CPU time, with the two sides taking turns."""
    servers = [site(folder, str(games)).prepare("") for games, _ in _SIZES]
    fill = "from tests.bench.long_past import fill; fill{}"
    people = [json.loads(s.shell(fill.format(n))) for s, n in zip(servers, _SIZES, strict=True)]
    costs = defaultdict(lambda: defaultdict(list))
    with servers[0], servers[1]:
        for _ in range(30):
            for server, person in zip(servers, people, strict=True):
                for name, look in _looks(server, person).items():
                    before = cpu_seconds(server)
                    await look()
                    costs[name][server].append(cpu_seconds(server) - before)
    for name, sides in costs.items():
        few, many = map(median, sides.values())
        print(
            f"{name}: 500 games and a month of dailies {ms(few)}, 5,000 and a year {ms(many)}, "
            f"ratio {many / few:.2f}; the first look {ms(sides[servers[1]][0])}"
        )


def _looks(server, person):
    def browser(token):
        (made := Http(server.port)).cookies["yukon_guest"] = token
        return made

    def page(token, path, words):
        async def look():
            looker = browser(token)
            assert words in await looker.request(path)
            looker.close()

        return look

    async def refresh():
        cookies = browser(person["own"]).cookie_header
        (await Viewer.open(server.port, "/ws/friends", cookies)).transport.abort()

    return {
        "/games": page(person["own"], "/games", "Average progress"),
        "A friend's profile": page(person["friend"], person["profile"], "Dailies"),
        "/friends": page(person["own"], "/friends", "Dailies"),
        "Its refresh": refresh,
    }
