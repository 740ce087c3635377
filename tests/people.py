"""People who use the site through Django's test client, with CSRF checks on as in real life."""

import html
import itertools
import json
import re
import secrets
from urllib.parse import urlencode

from django.test import Client

from games.play.models import Deal, Game
from games.play.starting import offer_game, start_game
from games.players import zones
from games.players.models import Device, Player, Relation
from games.players.visitors import COOKIE, FIRST_COOKIE, Visitor, guest_name, token_hash
from games.rules import read_record
from games.rules.packing import pack
from games.supply.models import ProvedDeal
from tests.supply import fill_supply

PASSWORD = "seven tall columns"

_command_ids = itertools.count()


def attribute(response, name):
    # A pattern that begins with plain letters is found many times faster.
    return re.findall(rf'{name}=(?<=\b{name}=)"([^"]*)"', response.text)


def piles(response):
    return attribute(response, "data-pile")


def cards(response):
    return attribute(response, "data-card")


def replayed(response):
    """The entries of a page's replay."""
    frames = json.loads(re.search(r'id="frames"[^>]*>(.*?)</script>', response.text)[1])
    return [frame["entry"] for frame in frames[1:]]


def notice(response):
    return html.unescape(re.search(r'id="notice"[^>]*>(.*?)</p>', response.text)[1])


def text(response):
    """What a page says, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def news(person):
    """What each of a person's notices says, newest first."""
    listed = re.search(r'id="all-news".*?<nav', person.get("/feedback").text, re.S)[0]
    found = re.findall(r"<p>(.*?)</p>", listed, re.S)
    return [" ".join(html.unescape(re.sub(r"<[^>]+>", "", each)).split()) for each in found]


def _daily_start(variant):
    if not ProvedDeal.objects.exists():
        fill_supply()
    return f"/daily/{variant}/start"


class Person:
    def __init__(self, name=None):
        self.client = Client(enforce_csrf_checks=True)
        # What a first page would give them.
        self.client.cookies.load(
            {"csrftoken": secrets.token_hex(16), FIRST_COOKIE: Visitor({}).token}
        )
        self.address = None
        self.version = 0
        if name:
            self.arrange_player(name)

    @property
    def cookies(self):
        return {name: morsel.value for name, morsel in self.client.cookies.items()}

    @property
    def visitor(self):
        return Visitor(self.cookies)

    @property
    def player(self):
        return self.visitor.player

    @property
    def game(self):
        return Game.objects.select_related("deal").get(public_id=self.address.split("/")[-1])

    def travel_to(self, zone):
        """As the first page that they open there tells the site."""
        self.client.cookies["yukon_zone"] = zone
        self.get("/account")
        return self

    def get(self, path, **query):
        page = self.client.get(path, query, follow=True, headers={"Accept": "text/html"})
        # A stranger's browser fetches the leaderboard afterwards.
        if later := re.search(rb'hx-get="\?(board|among)=(\w+)"', page.content):
            return self.get(path, **query | {later[1].decode(): later[2].decode()})
        return page

    def post(self, path, **fields):
        """As htmx posts."""
        headers = {"HX-Request": "true", "X-CSRFToken": self.cookies["csrftoken"]}
        return self._post(path, fields, headers=headers)

    def submit(self, path, **fields):
        """As a plain form posts. Landing on a table, the person sits down at it."""
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        return self._sit(self._post(path, fields, follow=True, headers={"Accept": "text/html"}))

    def arrange(self, path, **fields):
        """A plain form whose next page does not matter, and is not made. Gives that address."""
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        reply = self._post(path, fields, headers={"Accept": "text/html"})
        assert reply.status_code == 302, text(reply)
        # That page would have shown them.
        self.client.cookies.pop("messages", None)
        return reply["Location"]

    def arrange_game(self, path, **fields):
        """The same, for a form that leads to a new game. The person sits down at it."""
        self.address, self.version = self.arrange(path, **fields), 0
        assert self.address.startswith("/game/"), self.address

    def arrange_player(self, name):
        """For a stranger: their player, stored as by a first write."""
        token = self.client.cookies[COOKIE] = self.client.cookies.pop(FIRST_COOKIE).value
        player = Player.objects.create(name=name, zone=self.cookies.get(zones.COOKIE, "UTC"))
        Device.objects.create(player=player, token_hash=token_hash(token))
        return player

    def arrange_friends(self, other):
        both = [each.player or each.arrange_player(guest_name()) for each in (self, other)]
        Relation.objects.bulk_create(
            Relation(player=one, other=friend, kind=Relation.Kind.FRIEND)
            for one, friend in (both, both[::-1])
        )

    def arrange_deal(self, link):
        """Sit down at the game that a deal's page would offer, without that page."""
        _, variant, number = link.split("/")
        game = offer_game(self.visitor, variant, int(number))
        self.address, self.version = game.get_absolute_url(), 0

    def open(self, path):
        return self._sit(self.get(path))

    def open_layout(self, layout):
        position = read_record(layout).start
        deal = Deal(variant=position.variant.key, cards=pack(position))
        return self.open(start_game(visitor=self.visitor, deal=deal).get_absolute_url())

    def start_daily(self, variant="yukon", **fields):
        return self.submit(_daily_start(variant), **fields)

    def arrange_daily(self, variant="yukon", **fields):
        self.arrange_game(_daily_start(variant), **fields)

    def register(self, name, **fields):
        self.arrange("/account/register", name=name, password=PASSWORD, **fields)
        return self

    def sign_in(self, name):
        self.arrange("/account/sign-in", name=name, password=PASSWORD)
        return self

    def befriend(self, other):
        self.post("/friends/link")
        other.arrange(f"/invite/{self.player.invite_code}")

    def send(self, move, **fields):
        fields = {"id": f"c{next(_command_ids)}", "version": self.version, "move": move, **fields}
        response = self.post(f"{self.address}/move", **fields)
        self.version = int((attribute(response, "data-version") or [self.version])[0])
        return response

    def play(self, moves):
        for move in moves.split():
            response = self.send(move)
            assert response.status_code == 200, notice(response)
        return response

    def _post(self, path, fields, **options):
        """Like a browser, it sends a form in parts only if there is a file in it."""
        if any(hasattr(value, "read") for value in fields.values()):
            return self.client.post(path, fields, **options)
        body = urlencode(fields, doseq=True)
        return self.client.post(path, body, "application/x-www-form-urlencoded", **options)

    def _sit(self, response):
        if address := attribute(response, "data-game"):
            self.address = address[0]
            self.version = int(attribute(response, "data-version")[0])
        return response
