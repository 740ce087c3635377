"""What cannot be taken back is asked first, on a page that needs no script."""

import re

import pytest

from games.clubs.models import Club
from games.players.models import Player, Relation
from tests.clubs.founding import found_club
from tests.people import Person, text


@pytest.fixture
def club(ada):
    ben = Person("Ben")
    ada.arrange_friends(ben)
    return found_club(ada, ben)


def stored():
    return [
        list(Club.objects.values_list("founder", "invite_code", "members").order_by("members")),
        list(Player.objects.values_list("invite_code").order_by("pk")),
        list(Relation.objects.values_list().order_by("pk")),
    ]


def say_yes(person, question):
    form = re.search(r'<main.*?<form[^>]*method="post"(.*?)</form>', question.text, re.S)[1]
    fields = re.findall(r'name="([^"]+)" value="([^"]*)"', form)
    return person.submit(question.request["PATH_INFO"], **dict(fields))


@pytest.mark.parametrize(
    ("page", "label", "asked"),
    [
        ("{club}/members", "Remove", "Remove Ben from the club?"),
        ("{club}/members", "Make founder", "Make Ben the founder?"),
        ("{club}/members", "Replace the club’s link", "Replace the club’s link?"),
        ("/friends", "Replace this link", "Replace your link?"),
        ("{ben}", "Remove", "Remove Ben from your friends?"),
        ("{ben}", "Block", "Block Ben?"),
    ],
)
def test_one_tap_only_asks_and_a_yes_does_it(club, ada, page, label, asked):
    ben, before = Player.objects.get(name="Ben"), stored()
    start = ada.get(page.format(club=club.get_absolute_url(), ben=ben.get_absolute_url()))
    question = ada.client.get(re.search(rf'href="([^"]+)"[^>]*>{label}<', start.text)[1])
    assert (asked in text(question), stored()) == (True, before)
    assert say_yes(ada, question).status_code == 200
    assert stored() != before


def test_a_founder_is_told_whose_place_goes_to_whom_before_it_does(club, ada):
    (cy := Person("Cy")).arrange(f"/club/join/{club.invite_code}")
    address, before = f"{club.get_absolute_url()}/place", stored()
    assert '<form class="sheet narrow">' in ada.get(address).text, "choosing posts nothing"
    former = Player.objects.get(name="Ben").public_id
    question = ada.get(address, former=former, heir=cy.player.public_id)
    assert ("Give the place of Ben to Cy?" in text(question), stored()) == (True, before)
    assert "Cy has their place" in text(say_yes(ada, question))


@pytest.mark.parametrize("action", ["remove", "hand-over"])
def test_a_founder_is_told_that_a_member_has_already_left(club, ada, action):
    address, ben = f"{club.get_absolute_url()}/{action}", Player.objects.get(name="Ben")
    question = ada.get(address, player=ben.public_id)
    club.members.filter(player=ben).delete()
    before = stored()
    for page in (say_yes(ada, question), ada.get(address, player=ben.public_id)):
        assert "That player is no longer in this club." in text(page)
        assert "new link" not in text(page)
    assert stored() == before


def test_the_operator_is_asked_before_a_club_is_disbanded(club, operator):
    chosen = {"action": "disband", "_selected_action": club.pk}
    question = operator.submit("/admin/clubs/club/", **chosen)
    assert ("Disband these clubs?" in text(question), Club.objects.count()) == (True, 1)
    assert "Disbanded: 1." in text(say_yes(operator, question))
    assert not Club.objects.exists()
