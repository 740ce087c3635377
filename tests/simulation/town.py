"""A few people, their browsers and the clock. Each module of `features` adds to this machine.

A feature keeps its own plain account of what people did, and holds the site to it. It has:

- `@action`s: what someone does. One with nobody to do it raises `Idle`, as `pick` does.
- `@after_each_step`: a rule that looks at pages or rows.
- `@on_each_reply`: a rule for everything that anyone is sent, sockets' snapshots too.
- `merged`, `banned`, `deleted` and `time_passed`, where those change its account.

An action brings the account up to date before its request, since the reply is held to it.
"""

import itertools
import re
from collections import Counter
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.core.management import call_command
from django.utils import timezone
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from games.chores import from_every_app
from games.live.routing import socket_patterns
from games.supply.models import ProvedDeal
from tests.people import Person
from tests.server import NOON
from tests.simulation.deals import SECRET
from tests.simulation.pages import part, words

SIZE = 4
_SEEDS = st.integers(0, 2**16)


class Idle(Exception):
    """The action has nobody or nothing to work on just now."""


def action(method):
    method.role = "action"
    return method


def opening(act):
    """For an action that every town begins with, so that a short run has something to work on."""
    act.opens = True
    return act


def after_each_step(method):
    method.role = "step"
    return method


def on_each_reply(method):
    method.role = "reply"
    return method


def _said(response):
    return words(part(response.text, "<main", "</main>"))[:400]


class Reply(NamedTuple):
    viewer: "Someone"
    path: str
    status: int
    text: str


class Someone:
    """One player. `gone` once merged into another or deleted."""

    def __init__(self, name, town):
        self.name, self.banned, self.gone = name, False, False
        self.browser = Person(name)
        self.pk, self.address = self.player.pk, self.player.get_absolute_url()
        self.browser.owner = self
        send, browser = self.browser.client.request, self.browser

        def request(**environ):
            response = send(**environ)
            text = response.content.decode(errors="replace") + response.get("Location", "")
            town.hear(Reply(browser.owner, environ["PATH_INFO"], response.status_code, text))
            return response

        self.browser.client.request = request

    def __repr__(self):
        return self.name

    @property
    def player(self):
        return self.browser.player

    @property
    def zone(self):
        return ZoneInfo(self.browser.cookies.get("yukon_zone") or self.player.zone)

    @property
    def today(self):
        return timezone.now().astimezone(self.zone).date()

    def submit(self, path, status=200, **fields):
        """Returns the address at which the browser ends up."""
        response = self.browser.submit(path, **fields)
        assert response.status_code == status, f"{self} at {path}: {_said(response)}"
        return response.request["PATH_INFO"]


class Town(RuleBasedStateMachine):
    def __init__(self, clock):
        super().__init__()
        call_command("flush", interactive=False, inhibit_post_migrate=True, verbosity=0)
        ContentType.objects.clear_cache()
        cache.clear()
        clock.move_to(NOON, tick=False)
        ProvedDeal.objects.bulk_create(
            ProvedDeal(variant="yukon", number=number, grade="easy", secret=True)
            for number in SECRET
        )
        self.dice, self.story, self.done = Random(0), [], Counter()
        self.touched = []
        """What this step has changed, which the rules then look at first."""
        self.everyone = []
        # The server's own chores, such as backups, need a server's data folder.
        chores = [c for c in from_every_app("chores", "CHORES") if c.do.__module__[:6] == "games."]
        self._clock, self._chores = clock, dict.fromkeys(chores, NOON)
        self._names = (f"{name} {n}" for n in itertools.count(10) for name in ("Ada", "Ben", "Cyd"))
        self._reply_rules = self.with_role("reply")
        for _ in range(SIZE):
            self.arrive()

    @classmethod
    def with_role(cls, role):
        members = (getattr(cls, name) for name in dir(cls) if name != "TestCase")
        return [each for each in members if getattr(each, "role", None) == role]

    @initialize(seed=_SEEDS)
    def settle_in(self, seed):
        self.dice.seed(seed)
        for act in self.with_role("action"):
            if hasattr(act, "opens"):
                act(self)

    @rule(turn=st.integers(0, 100), seed=_SEEDS)
    def someone_acts(self, turn, seed):
        """The action whose `turn` it is, counting from the one least taken, or else the next.

        One rule for each would leave most out of a short run. This way, Hypothesis's first and
        simplest run takes every action. The seed picks among those who could act.
        """
        self.dice.seed(f"{seed} {len(self.story)}")
        self.touched, acts = [], self.with_role("action")
        self.dice.shuffle(acts)
        acts.sort(key=lambda act: self.done[act.__name__])
        turn %= len(acts)
        assert any(map(self._try, acts[turn:] + acts[:turn]))
        self.wait(1)

    @invariant()
    def every_rule_holds(self):
        for holds in self.with_role("step"):
            self._try(holds)

    def _try(self, method):
        try:
            method(self)
        except Idle:
            return False
        self.done[method.__name__] += 1
        return True

    def teardown(self):
        print("\n".join(self.story), end="\n\n")

    # People

    @property
    def people(self):
        return [each for each in self.everyone if not each.gone]

    @property
    def unbanned(self):
        return [each for each in self.people if not each.banned]

    def arrive(self):
        self.everyone.append(Someone(next(self._names), self))

    def by_key(self, pk):
        return next((each for each in self.everyone if each.pk == pk), None)

    def merged(self, guest, into):
        pass

    def banned(self, someone):
        pass

    def deleted(self, someone):
        pass

    # Acting

    def pick(self, among):
        if not (among := list(among)):
            raise Idle
        return self.dice.choice(among)

    def tell(self, what, *touched):
        """A failure prints the story."""
        self.story.append(f"{timezone.now():%a %d %H:%M:%S} {what}")
        self.touched += touched

    def wait(self, seconds):
        self._clock.shift(seconds)
        self.time_passed()
        for chore, last in self._chores.items():
            if (timezone.now() - last).total_seconds() >= chore.every:
                self._chores[chore] = timezone.now()
                chore.do()

    def time_passed(self):
        pass

    # Looking

    def topical(self, among):
        """One that this step touched, or else any."""
        among = list(among)
        return self.pick([each for each in among if each in self.touched] or among)

    def look(self, viewer, address, status=200):
        response = viewer.browser.get(address)
        assert response.status_code == status, f"{viewer} at {address}: {_said(response)}"
        return response.text

    def look_live(self, viewer, address):
        """A page, and then a snapshot from each of its sockets."""
        page = self.look(viewer, address)
        frames = (self._snapshot(viewer, path) for path in re.findall('ws-connect="/(.*?)"', page))
        return [page, *filter(None, frames)]

    def _snapshot(self, viewer, address):
        path = address.partition("?")[0]
        match = next(filter(None, (pattern.resolve(path) for pattern in socket_patterns())))
        feed = match.func.consumer_initkwargs["open_feed"](viewer.browser.cookies, **match.kwargs)
        if snapshot := feed and feed.snapshot():
            self.hear(Reply(viewer, f"/{path}", 200, snapshot.html))
        return snapshot and snapshot.html

    def hear(self, reply):
        assert reply.status < 500, f"{reply.viewer} at {reply.path}"
        for holds in self._reply_rules:
            holds(self, reply)
