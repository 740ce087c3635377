import re

from games.players.models import Player
from games.rated.models import Rating
from tests.people import Person, attribute, text
from tests.simulation.pages import part, rows


def ladder(person, among=""):
    found = rows(part(person.get("/rated", among=among).text, 'id="ladder"', "</table>"))
    return [" ".join(row) for row in found if row[0]]


def rated(name, points, games=10):
    person = Person(name)
    strength = (points - 860) / 1700
    Rating.objects.create(player=person.player, strength=strength, points=points, games=games)
    return person


def test_friends_clubs_and_everyone_each_have_a_ladder(db):
    ada, ben, cy = rated("Ada", 1500), rated("Ben", 1900, games=9), rated("Cy", 1500)
    di = rated("Di", 1600)
    assert ladder(ada) == ["1 Di 1600", "2 Ada 1500", "2 Cy 1500"]
    ada.arrange_friends(ben)
    assert ladder(ada) == ["1 Ben provisional 1900", "2 Ada 1500"]
    ada.submit("/club", name="Kin")
    club = ada.player.memberships.get().club
    cy.arrange(f"/club/join/{club.invite_code}")
    assert ladder(ada, club.public_id) == ["1 Ada 1500", "1 Cy 1500"]
    assert ladder(di, club.public_id) == ladder(di, "everyone")
    ada.arrange(f"{di.player.get_absolute_url()}/block")
    assert ladder(ada, "everyone")[0] == "1 A blocked player 1600"


def test_someone_far_down_still_sees_their_own_rank_among_the_computers_levels(db):
    players = Player.objects.bulk_create(Player(name=f"P{n}") for n in range(60))
    Rating.objects.bulk_create(Rating(player=each, points=1900, games=10) for each in players)
    ada = rated("Ada", 1100)
    assert ladder(ada)[49:] == ["1 P49 1900", "61 Ada 1100"]
    assert re.search(r"Casual\) \d+ 61 Ada 1100 Computer \(Novice", text(ada.get("/rated")))


def test_a_profile_has_the_chart_unless_it_is_private(ada, ben, rate):
    address = rate(ada, 0.5, 0.1).player.get_absolute_url()
    assert "0,100 200,15 400,58 " in attribute(ben.get(address), "points")
    ada.post("/me/audience", audience="nobody")
    assert not attribute(ben.get(address), "data-rating")


def test_race_now_offers_the_computers_nearest_level(db):
    for person, level in ((Person("New"), "Casual"), (rated("Ada", 1850), "Strong")):
        waiting = person.submit("/race/now")
        assert re.search(r"selected>\d · (\w+)", waiting.text)[1] == level
