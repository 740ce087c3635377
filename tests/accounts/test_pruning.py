import io
from contextlib import contextmanager

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command

from games.accounts import pruning
from games.accounts.pruning import prune
from games.daily.models import Attempt
from games.play.models import Deal, Game
from games.players.models import Player, Relation
from games.races.models import Race
from games.transactions import writing
from tests.people import Person
from tests.supply import fill_supply

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("db", "clock")


def looker(deal="/yukon/1"):
    """A guest whose game is stored, for friends to watch, and has no move."""
    person = Person()
    person.open(deal)
    person.post(f"{person.address}/open")
    return person


def pruned():
    return {kind: count for kind, count in prune().items() if count}


def test_an_untouched_game_goes_after_thirty_days_with_its_guest_and_its_deal(clock):
    person = looker()
    clock.shift(30 * DAY)
    assert pruned() == {}
    clock.shift(1)
    assert pruned() == {"untouched games": 1, "empty guests": 1, "unused deals": 1}
    person.play("5C-7")
    assert person.game.version == 1, "a tab left open still works"


def test_a_guest_who_keeps_visiting_stays(clock):
    person = looker()
    clock.shift(31 * DAY)
    person.get("/games")
    assert pruned() == {"untouched games": 1, "unused deals": 1}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/me/name", {"name": "Bold Fox Ada"}),
        ("/me/preferences", {"theme": "dark"}),
        ("/me/audience", {"audience": "nobody"}),
    ],
)
def test_a_guest_who_chose_a_name_or_a_setting_stays_for_a_year(ada, clock, path, fields):
    ada.post(path, **fields)
    clock.shift(366 * DAY)
    assert pruned() == {}
    clock.shift(2 * DAY)
    assert pruned() == {"empty guests": 1}


def test_whoever_has_anything_to_lose_stays_for_good(clock):
    fill_supply()
    mover, starter, quitter, friend, other, host, rival, writer, member = (
        Person() for _ in range(9)
    )
    mover.arrange_deal("/yukon/1")
    mover.play("5C-7")
    starter.arrange_daily()
    quitter.submit("/daily/yukon/give-up", day="2030-03-10")
    friend.arrange_friends(other)
    blocker, blocked, banned = (Player.objects.create(name="Calm Owl") for _ in range(3))
    Relation.objects.create(player=blocker, other=blocked, kind="block")
    Player.objects.filter(pk=banned.pk).update(banned=True)
    race = host.submit("/race").redirect_chain[0][0]
    rival.arrange(f"{race}/join")
    host.arrange(f"{race}/start")
    clock.shift(5)
    host.arrange_game(f"{race}/cards")
    writer.arrange_deal("/yukon/2")
    writer.post(f"{writer.address}/open")
    writer.submit("/feedback", text="These cards look odd.", attach="on")
    member.submit("/account/register", name="Member", password="a placeholder password")
    Person().get("/daily/russian")
    clock.shift(1000 * DAY)
    assert pruned() == {"expired notices": 2, "expired receipts": 1, "former devices": 1}
    assert [model.objects.count() for model in (Player, Game, Attempt)] == [12, 4, 2]


def test_expired_things_and_a_race_that_never_started_go(ada, clock):
    ada.arrange("/race")
    ada.submit("/account/transfer")
    SessionStore().create()
    assert pruned() == {}
    clock.shift(29 * DAY)
    assert pruned() == {"expired sessions": 1, "expired transfers": 1}
    clock.shift(2 * DAY)
    assert pruned() == {"races that never started": 1, "empty guests": 1}
    assert not Race.objects.exists()


def test_a_sealed_deal_stays_until_it_unseals(clock):
    Deal.objects.create(variant="yukon", cards="", sealed_until="2030-03-11 12:00Z")
    assert pruned() == {}
    clock.shift(2 * DAY)
    assert pruned() == {"unused deals": 1}


def test_each_transaction_takes_one_batch_and_spares_a_game_just_played(clock, monkeypatch):
    people = [looker() for _ in range(5)]
    clock.shift(31 * DAY)
    left = []

    @contextmanager
    def watched():
        if not left:
            people[0].play("5C-7")
        with writing():
            yield
        left.append(Game.objects.count())

    monkeypatch.setattr(pruning, "writing", watched)
    monkeypatch.setattr(pruning, "BATCH", 2)
    assert pruned() == {"untouched games": 4, "empty guests": 4}
    assert left[:3] == [4, 2, 1]
    assert people[0].game.version == 1


def test_the_command_says_what_went(clock):
    looker()
    clock.shift(31 * DAY)
    call_command("prune", stdout=(said := io.StringIO()))
    assert {"untouched games: 1", "empty guests: 1"} <= set(said.getvalue().splitlines())
