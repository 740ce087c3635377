"""No page's query count grows with its rows."""

from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.daily.models import Attempt
from games.players.models import Account
from tests.clubs.founding import found_club
from tests.people import Person
from tests.supply import fill_supply


def test_no_page_asks_more_of_the_database_for_more_rows(daily, clock, ada, committing):
    fill_supply(secret_deals=3)
    ada.arrange_daily(name="Ada")
    ada.play("AD-F resign")
    ranked = ada.address
    race = ada.submit("/race").redirect_chain[0][0]
    club = found_club(ada)
    ada.client.force_login(Account.objects.create_superuser("Keeper"))

    def add_rows():
        friend, stranger, blocked = Person("Ben"), Person("Cy"), Person("Di")
        ada.arrange_friends(friend)
        ada.arrange(f"{blocked.player.get_absolute_url()}/block")
        stranger.post("/me/audience", audience="anyone")
        friend.arrange(f"{race}/join")
        stranger.arrange(f"/club/join/{club.invite_code}")
        friend.arrange("/race/invite", player=ada.player.public_id)
        ada.arrange("/race")
        for person in (friend, stranger, ada):
            person.arrange_deal("/yukon/1")
            person.play("5C-7 AS-7 resign")
            person.arrange("/feedback", text="Hello", attach="on")
        for person in (friend, stranger):
            person.arrange_daily()
            person.play("AD-F")
        ada.arrange_game(f"{ranked}/restart")
        ada.play("AD-F undo")

    def counts():
        pages = ["/daily", "/daily?board=world", "/live", "/games", "/friends", "/race", race]
        pages += [club.get_absolute_url(), f"{club.get_absolute_url()}/members"]
        pages += ["/yukon/1", ranked, "/account/export", ada.player.get_absolute_url()]
        pages += [
            f"/admin/{model}/"
            for model in ("daily/attempt", "players/player", "play/game", "feedback/feedback")
        ]
        found = {}
        caches["past"].clear()
        for page in pages:
            with CaptureQueriesContext(connection) as queries:
                assert ada.client.get(page).status_code == 200
            found[page] = len(queries)
        return found

    add_rows()
    few = counts()
    for _ in range(2):
        add_rows()
    assert Attempt.objects.count() == 7
    assert counts() == few
