import re

import pytest
from django.db import transaction
from django.test import Client

from games.help.models import Review
from games.live.routing import socket_patterns
from games.play.starting import mark_hindsight
from tests.clubs.founding import found_club
from tests.golden import WINS
from tests.help.reviewed import puzzle_of_a_mistake
from tests.languages.pseudo import english_in, speak_pseudo
from tests.people import Person, cards
from tests.site.access_table import GAME, ROUTES
from tests.suggestions.helping import ask
from tests.supply import fill_supply
from yukon_site.urls import urlpatterns

KINDS = ("open", "finished", "sealed", "done")
ROWS = [line.split() for line in ROUTES.splitlines() if line]
FIELDS = {"id": "x", "version": 99, "move": "undo", "cheer": "go", "day": "2030-03-10", "name": "N"}
FIELDS |= {"agree": ""}


def name_of(pattern):
    text = str(pattern.pattern)
    return re.match(r"\^(\w+/\w+)", text)[1] if text.startswith("^") else text or "(root)"


def expectations():
    """Each (method, route, game) with its outcomes; `*` and `others` fill in the games left."""
    table = {}
    for method, route, kind, *outcomes in ROWS:
        for each in KINDS if kind in ("*", "others") else [kind]:
            table.setdefault((method, route, each), outcomes)
    return table


def test_every_route_and_socket_is_in_the_table():
    assert {route for method, route, *_ in ROWS if method != "WS"} == {
        name_of(route) for app in urlpatterns for route in app.url_patterns
    }
    assert {route for method, route, *_ in ROWS if method == "WS"} == set(
        map(name_of, socket_patterns())
    )
    table = expectations()
    for method, route, _ in table:
        assert GAME not in route or all((method, route, kind) in table for kind in KINDS)


class World:
    def __init__(self, daily, clock):
        fill_supply()
        self.daily, self._client = daily, Client(enforce_csrf_checks=True)
        self.owner, self.friend, self.stranger, self.blocked = (Person(name) for name in "OFSB")
        owner = self.owner
        owner.arrange_friends(self.friend)
        owner.arrange(f"{self.blocked.player.get_absolute_url()}/block")
        self.race = owner.arrange("/race")[len("/race/") :]
        self.club = found_club(owner, self.friend)
        self.games = {}
        for kind in ("done", "sealed", "finished", "open"):
            clock.shift(1)
            if kind in ("done", "sealed"):
                owner.arrange_daily("russian" if kind == "done" else "yukon")
            else:
                owner.arrange_deal("/cells/743")
            owner.play("resign" if kind in ("done", "finished") else "AD-F")
            self.games[kind] = owner.game
        self.call = ask(owner)
        mark_hindsight(self.games["finished"])
        Review.objects.create(game=self.games["finished"], last_winnable=0, win=WINS["cells"][1])
        self.puzzle = puzzle_of_a_mistake(self.games["finished"])
        self._owner, self._friend = owner.player, self.friend.player

    def path(self, route, kind):
        values = {
            "variant": "yukon",
            "number": "5",
            "path": "live",
            "day": "2030-03-10",
            "code": self._owner.invite_code,
            "public_id": self.race if "race/" in route else self._owner.public_id,
        }
        if "puzzles/" in route:
            values["public_id"] = self.puzzle.public_id
        if "club/" in route:
            values |= {"public_id": self.club.public_id, "code": self.club.invite_code}
        if kind in KINDS:
            values["public_id"] = self.games[kind].public_id
        if route.startswith("help/"):
            return self.call[1:]
        if route == "ws/daily":
            return f"ws/daily/{self.daily.pk}/world/1"
        return re.sub(
            r"<(?:\w+:)?(\w+)>", lambda m: values.get(m[1], "x"), route.replace("(root)", "")
        )

    def reply(self, method, path, person):
        """Its status and body. Where it redirects to follows the body, after a NUL."""
        with transaction.atomic():
            status, body = (self._socket if method == "WS" else self._request)(method, path, person)
            transaction.set_rollback(True)
        return status, body

    def outcome(self, path, status, body):
        address = self.games["open"].public_id
        shows_address = address in body and address not in path
        return f"{status}{'c' * ('data-card=' in body)}{'a' * shows_address}"

    def _request(self, method, path, person):
        client, headers = self._client, {}
        client.cookies.clear()
        if person:
            client.cookies.load(person.cookies)
            headers["X-CSRFToken"] = person.cookies["csrftoken"]
        fields = FIELDS | {"player": self._friend.public_id, "level": 1}
        reply = (
            client.post(f"/{path}", fields, headers=headers)
            if method == "POST"
            else client.get(f"/{path}")
        )
        body = reply.content.decode(errors="replace")
        return reply.status_code, f"{body}\0{reply.get('Location', '')}"

    def _socket(self, method, path, person):
        match = next(filter(None, (pattern.resolve(path) for pattern in socket_patterns())))
        feed = match.func.consumer_initkwargs["open_feed"](
            person.cookies if person else {}, **match.kwargs
        )
        return (101, feed.snapshot().html) if feed else (403, "")


@pytest.fixture
def world(daily, clock):
    return World(daily, clock)


def test_each_visitor_gets_what_the_table_says_with_no_word_left_untranslated(
    world, settings, monkeypatch
):
    speak_pseudo(settings, monkeypatch)
    visitors = (world.owner, world.friend, world.stranger, world.blocked, None)
    wrong, english = [], {}
    for (method, route, kind), expected in expectations().items():
        path, found = world.path(route, kind), []
        for person in visitors:
            status, body = world.reply(method, path, person)
            found.append(world.outcome(path, status, body))
            if person in (world.owner, world.stranger):
                english |= dict.fromkeys(english_in(route, body.partition("\0")[0]), route)
        if found != expected:
            wrong.append(f"{method} {route} {kind}: {' '.join(found)}, not {' '.join(expected)}")
    assert not wrong, "\n".join(wrong)
    assert english == {}


@pytest.mark.parametrize(
    ("audience", "may_watch", "may_find"),
    [("anyone", "FS", "FS"), ("link", "FS", "F"), ("friends", "F", "F"), ("nobody", "", "")],
)
def test_the_choice_of_audience_covers_pages_replays_sockets_and_listings(
    world, audience, may_watch, may_find
):
    world.owner.post("/me/audience", audience=audience)
    games, owner = world.games, world.owner.player
    for letter, person in zip("FSB", (world.friend, world.stranger, world.blocked), strict=True):
        watched = {bool(cards(person.get(games[kind].get_absolute_url()))) for kind in KINDS[:2]}
        watched.add(world.reply("WS", f"ws/game/{games['open'].public_id}", person)[0] != 403)
        assert watched == {letter in may_watch}
        listings = {"/live": "open", owner.get_absolute_url(): "finished", "/daily": "sealed"}
        found = {games[kind].public_id in person.get(page).text for page, kind in listings.items()}
        assert found == {letter in may_find}
