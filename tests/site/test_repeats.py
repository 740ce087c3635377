"""Every form is sent twice. `repeat_cases.py` has the forms."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import pytest
from django.apps import apps
from django.core import mail
from django.db import connection, transaction
from django.test import Client

from games.daily.models import Tally
from games.players.models import Account, Receipt
from games.players.visitors import COOKIE, Visitor
from games.races.models import Race
from tests.people import PASSWORD, Person, notice
from tests.site.repeat_cases import CASES
from tests.supply import fill_supply
from yukon_site.urls import urlpatterns

ANY = {"variant": "yukon", "game": "a" * 32, "code": "a" * 20}
# These only tell open sockets, or the races' chore, to look again.
COUNTERS = ("revision", "audience_revision", Race._meta.get_field("due_at"))
ONLY_REDIRECTS = {"admin_door"}


class Reply(NamedTuple):
    status: int
    leads_to: str
    cookies: dict

    @property
    def player(self):
        return Visitor(self.cookies).player


class Form:
    """As a page shows it, with that page's token."""

    def __init__(self, person, path, fields):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', person.get("/account").text)[1]
        self.path, self.fields = path, fields | {"csrfmiddlewaretoken": token}
        self.cookies = person.cookies

    def send(self, cookies=None):
        client = Client(enforce_csrf_checks=True)
        client.cookies.load(cookies or self.cookies)
        reply = client.post(self.path, self.fields, headers={"Accept": "text/html"})
        cookies = {name: morsel.value for name, morsel in client.cookies.items()}
        return Reply(reply.status_code, reply.get("Location"), cookies)


@cache
def _queries():
    """Composing them takes far longer than running them."""
    found = {}
    for model in set(apps.get_models()) - {Receipt}:
        names = [it.attname for it in model._meta.fields if {it, it.name}.isdisjoint(COUNTERS)]
        found[model.__name__] = str(model.objects.order_by("pk").values_list(*names).query)
    return found


def everything():
    found = {"mail": list(mail.outbox)}
    with connection.cursor() as cursor:
        for name, query in _queries().items():
            cursor.execute(query)
            found[name] = cursor.fetchall()
    return found


def sizes():
    """What two runs have in common, though their random ids differ."""
    tallies = sorted(Tally.objects.values_list("reached", "moves", "count"))
    return {name: len(rows) for name, rows in everything().items()} | {"tallies": tallies}


@pytest.fixture(params=CASES)
def form(request, daily, clock, solver, settings):
    settings.SENDS_MAIL = True
    fill_supply()
    ada = Person()
    return Form(ada, *CASES[request.param](ada, clock))


def test_every_route_that_takes_a_post_has_a_case(ada):
    taking = set()
    for route in (route for app in urlpatterns for route in app.url_patterns):
        path = re.sub(r"<(\w+)[^>]*>", lambda part: ANY.get(part[1], "x"), str(route.pattern))
        if ada.post(f"/{path}").status_code != 405:
            taking.add(getattr(route, "name", None) or route.namespace)
    assert taking - ONLY_REDIRECTS == set(CASES)


def test_a_form_sent_again_changes_nothing_and_leads_to_the_same_place(form):
    first = form.send()
    assert first.status in (200, 302)
    after = everything()
    for cookies in (form.cookies, first.cookies):  # The reply was lost, and it was not.
        again = form.send(cookies)
        assert (again[:2], again.player) == (first[:2], first.player)
        assert everything() == after


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs YUKON_TEST_DATABASE_URL")
@pytest.mark.django_db(transaction=True)
def test_a_form_sent_twice_at_the_same_moment_is_sent_once(
    form, django_capture_on_commit_callbacks
):
    with transaction.atomic():
        with django_capture_on_commit_callbacks(execute=True):
            form.send()
        once = sizes()
        transaction.set_rollback(True)
    mail.outbox.clear()
    first, second = at_once(form.send, form.send)
    assert (first[:2], first.player) == (second[:2], second.player)
    assert first.status in (200, 302)
    assert sizes() == once


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs YUKON_TEST_DATABASE_URL")
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("round_", range(5))
def test_deleting_on_two_devices_during_a_move_counts_the_player_out_once(daily, round_):
    ada, phone = Person().register("Ada"), Person().sign_in("Ada")
    ada.start_daily()
    forms = [Form(device, "/account/delete", {"sure": "on"}) for device in (ada, phone)]
    *deleted, moved = at_once(*(form.send for form in forms), lambda: ada.send("AD-F"))
    assert [reply.status for reply in deleted] == [302, 302]
    assert moved.status_code in (200, 404)
    assert set(Tally.objects.values_list("count", flat=True)) == {0}


def at_once(*calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_the_same_fields_from_a_new_page_or_from_a_program_are_a_new_request(ada):
    for _ in range(2):
        Form(ada, "/race", {}).send()
        ada.submit("/race")
    assert Race.objects.count() == 4


def test_a_receipt_signs_nobody_in_who_has_signed_out_since(ada):
    Person().register("Ada")
    form = Form(ada, "/account/sign-in", {"name": "Ada", "password": PASSWORD})
    first = form.send()
    ada.client.cookies.load(first.cookies)
    ada.submit("/account/sign-out")
    assert form.send().player is None


def test_a_lost_reply_is_given_again_with_its_message_though_no_cookie_is_stored(ada):
    form = Form(ada, "/account/register", {"name": "Ada", "password": PASSWORD})
    first, again = form.send(), form.send()
    stored = str(list(Receipt.objects.values()))
    assert not any(value in stored for value in first.cookies.values() if value)
    assert again.cookies[COOKIE] == first.cookies[COOKIE]
    ada.client.cookies.load(again.cookies)
    assert notice(ada.get("/games")).count("Your account is ready") == 1


def test_a_form_sent_twice_with_no_token_makes_one_guest(ada):
    form = Form(ada, "/club", {"name": "The Does"})
    only_csrf = {"csrftoken": form.cookies["csrftoken"]}
    first, again = form.send(only_csrf), form.send(only_csrf)
    assert (again.leads_to, again.player.memberships.count()) == (first.leads_to, 1)


def test_signing_in_to_the_admin_twice_opens_a_session_each_time(ada):
    Account.objects.create_superuser("Keeper", password=PASSWORD)
    form = Form(ada, "/admin/login/", {"username": "Keeper", "password": PASSWORD})
    assert all("sessionid" in form.send().cookies for _ in range(2))
