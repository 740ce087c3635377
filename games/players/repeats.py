"""Sending a form twice is sending it once.

Django masks the CSRF token afresh for each page, so two requests with the same token and fields
are one form, sent again by a double click or after a lost reply. The first one's redirect and
cookies are kept as a `Receipt`, and the second gets those without reaching the view.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.players.data_policy import BATCH
from games.players.models import Receipt
from games.players.visitors import COOKIE
from games.site.errors import database_away
from games.site.replies import View
from games.transactions import alone, writing

RECEIPT_LIFE = timedelta(hours=1)

V = TypeVar("V", bound=Callable[..., Any])


def repeatable(view: V) -> V:
    """For a view that only reads or sets a state, so that running it again does no harm."""
    vars(view)["repeatable"] = True
    return view


class Repeats:
    """Middleware. It stands outside all that set cookies, so that it sees them."""

    def __init__(self, get_response: View) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        if form := vars(request).get("sent_form"):
            with form.turn:
                form.keep(response)
        return response

    def process_view(self, request: HttpRequest, view: View, *_: object) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "repeatable", False):
            return None
        form = vars(request)["sent_form"] = _SentForm(request)
        try:
            form.turn.enter_context(alone(form.key))
            return form.earlier_reply()
        except (OperationalError, InterfaceError) as error:
            return database_away(request, error)


class _SentForm:
    def __init__(self, request: HttpRequest) -> None:
        self.turn = ExitStack()
        self._token = request.COOKIES.get(COOKIE, "")
        self._from_a_page = len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
        self._repeated = False
        # The guest cookie is left out, because the first reply may or may not have replaced it.
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        sent = [
            browser,
            request.headers.get("X-CSRFToken"),
            request.path,
            list(request.POST.lists()),
        ]
        self._secret = salted_hmac("repeats", json.dumps(sent), algorithm="sha256").digest()
        self.key = hashlib.sha256(self._secret).hexdigest()

    def earlier_reply(self) -> HttpResponse | None:
        receipt = Receipt.objects.filter(key=self.key, expires_at__gt=timezone.now()).first()
        if receipt is None:
            return None
        sealed = bytes.fromhex(receipt.sealed_reply)
        tokens, location, cookies = json.loads(self._masked(sealed, receipt))
        if self._token not in tokens:
            return None
        self._repeated, response = True, HttpResponseRedirect(location)
        for cookie in cookies:
            response.cookies.load(cookie)
        return response

    def keep(self, response: HttpResponse) -> None:
        """A program may well post the same fields twice, so it gets a receipt only for a cookie."""
        token = response.cookies[COOKIE].value if COOKIE in response.cookies else self._token
        worth_keeping = self._from_a_page or token != self._token
        if self._repeated or not worth_keeping or not isinstance(response, HttpResponseRedirect):
            return
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        reply = json.dumps([[self._token, token], response.url, cookies]).encode()
        receipt = Receipt(key=self.key, expires_at=timezone.now() + RECEIPT_LIFE)
        receipt.sealed_reply = self._masked(reply, receipt).hex()
        # What the form asked for is done, and must not be reported as failed.
        with suppress(Error), writing():
            old = Receipt.objects.filter(Q(key=self.key) | Q(expires_at__lt=timezone.now()))
            free = old.select_for_update(skip_locked=True).order_by("-expires_at").values_list("pk")
            Receipt.objects.filter(pk__in=[pk for (pk,) in free[:BATCH]]).delete()
            receipt.save()

    def _masked(self, data: bytes, receipt: Receipt) -> bytes:
        """A reply holds cookies, so only the form itself opens it: no copy of the database can."""
        seed = self._secret + str(receipt.expires_at.timestamp()).encode()
        mask = hashlib.shake_256(seed).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, mask, strict=True))
