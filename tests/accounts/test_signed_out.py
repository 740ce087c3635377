"""Tokens that have ended, and the browsers and requests that still carry them."""

from games.accounts.merging import continue_as
from games.players.models import Player
from tests.accounts.signing_in import sign_in
from tests.clubs.founding import found_club
from tests.people import PASSWORD, Person, text

BROWSER = {"HTTP_UPGRADE_INSECURE_REQUESTS": "1"}


def copy_of(person):
    copy = Person()
    copy.client.cookies.load(person.cookies)
    copy.client.defaults |= BROWSER
    return copy


def test_a_home_screen_app_is_asked_for_the_password_made_in_safari_and_carries_on(ada):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    app = copy_of(ada)
    ada.register("Ada")
    asked = app.get(ada.address)
    assert "This device has been signed out" in text(asked)
    assert "Ada" not in text(asked), "it may as well have planted the cookie"
    app.client.defaults = {}
    assert app.post("/me/name", name="Eve").status_code == 403
    page = app.submit(asked.redirect_chain[0][0], name="Ada", password=PASSWORD)
    assert (page.redirect_chain[-1][0], app.player) == (ada.address, ada.player)
    assert Player.objects.count() == 1


def test_a_device_that_was_signed_out_can_start_afresh(member, ben):
    sign_in(ben)
    ben.client.defaults |= BROWSER
    member.submit("/account/devices", device="others")
    assert "Play as someone new" in text(ben.get("/yukon/2"))
    ben.submit("/account/sign-out", next="/yukon/2")
    ben.play("resign")
    assert ben.player not in (None, member.player)


def test_a_deleted_players_other_device_is_told_that_there_may_be_no_way_back(ada):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    app = copy_of(ada)
    ada.submit("/account/delete", sure="on")
    assert "If your player was deleted, there is no way back in" in text(app.get("/"))


def test_the_same_sign_in_works_again_after_being_signed_out(member, ben):
    sign_in(ben)
    member.submit("/account/devices", device="others")
    sign_in(ben)
    assert ben.player == member.player


def test_a_switch_in_the_menu_makes_no_stranger_of_a_device_that_was_signed_out(member, ben):
    sign_in(ben)
    member.submit("/account/devices", device="others")
    assert ben.post("/me/preferences", only="large", large="on").status_code == 403
    assert (ben.visitor.signed_out, Player.objects.count()) == (True, 1)


def test_a_join_that_arrives_after_a_sign_in_makes_no_guest_and_is_asked_again(member, ben):
    link = f"/club/join/{found_club(Person('Cy')).invite_code}"
    in_flight = copy_of(ben)
    sign_in(ben)
    fields = {"name": "Twin", "csrfmiddlewaretoken": ben.cookies["csrftoken"]}
    headers = {"Accept": "text/html", "Referer": f"http://testserver{link}"}
    in_flight.client.defaults = {}
    reply = in_flight.client.post(link, fields, headers=headers)
    assert (Player.objects.count(), "yukon_guest" in reply.cookies) == (2, False)
    assert ben.client.get(reply.url).url == link


def test_a_join_that_overtakes_a_sign_in_is_merged(member, ben):
    club, signing_in = found_club(Person("Cy")), ben.visitor
    assert signing_in.player is None
    ben.arrange(f"/club/join/{club.invite_code}")
    continue_as(visitor=signing_in, player=member.player)
    assert (Player.objects.count(), member.player.memberships.count()) == (2, 1)
