"""Sending a form twice is sending it once.

Django masks the CSRF token afresh for each page, so two requests with the same token and fields
are one form, sent again by a double click or after a lost reply. The first one's redirect and
messages are kept as a `Receipt`, and the second gets those without reaching the view.

No cookie is kept. Where a form gives its browser a new token, that is worked out from the form and
the old token, so the second copy can work it out again, and a copy of the database cannot.
"""

import hashlib
import json
import secrets
from contextlib import ExitStack, suppress
from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.db import Error, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.players.models import Receipt
from games.players.visitors import token_hash, visitor_of
from games.site.errors import database_away
from games.site.replies import View
from games.transactions import holding_lock, writing

RECEIPT_LIFE = timedelta(hours=1)


class Repeats:
    """Middleware. It stands outside the sessions', so that it sees a sign-in to the admin."""

    def __init__(self, get_response: View) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        if form := vars(request).get("sent_form"):
            with form.lock:
                form.keep(response)
        return response

    def process_view(self, request: HttpRequest, view: View, *_: object) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "repeatable", False):
            return None
        form = vars(request)["sent_form"] = _SentForm(request)
        try:
            form.lock.enter_context(holding_lock(form.key))
            return form.earlier_reply()
        except (OperationalError, InterfaceError) as error:
            return database_away(request, error)


class _SentForm:
    def __init__(self, request: HttpRequest) -> None:
        self.lock = ExitStack()
        self._request, self._visitor = request, visitor_of(request)
        self._token = self._visitor.token if self._visitor.has_cookie else ""
        self._repeated = False
        # The guest cookie is left out, because the first reply may or may not have replaced it.
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        sent = [
            browser,
            request.headers.get("X-CSRFToken"),
            request.path,
            list(request.POST.lists()),
        ]
        self._secret = salted_hmac("repeats", json.dumps(sent), algorithm="sha256").hexdigest()
        self.key = hashlib.sha256(self._secret.encode()).hexdigest()
        self._salt = secrets.token_hex(16)
        self._visitor.foresee_token(self._secret + self._salt)

    def earlier_reply(self) -> HttpResponse | None:
        receipt = Receipt.objects.filter(key=self.key, expires_at__gt=timezone.now()).first()
        if receipt is None or token_hash(self._token) not in (receipt.sent_by, receipt.left_as):
            return None
        arrived = token_hash(self._token) == receipt.left_as
        # Signed out since the reply came, it is signing in afresh.
        if arrived and self._visitor.signed_out:
            return None
        self._repeated = True
        if not arrived:
            self._visitor.foresee_token(self._secret + receipt.salt)
            self._visitor.take_next_token()
        # Reading them clears those that the first reply may have left waiting.
        self._messages()
        for level, text in receipt.messages:
            messages.add_message(self._request, level, text)
        return HttpResponseRedirect(receipt.location)

    def keep(self, response: HttpResponse) -> None:
        """A program may well post the same fields twice, so it gets a receipt only for a token."""
        token = self._visitor.token if self._visitor.token_changed else self._token
        from_a_page = len(self._request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
        if self._repeated or not isinstance(response, HttpResponseRedirect):
            return
        if not (from_a_page or token != self._token) or self._opens_a_session(response):
            return
        fields = {
            "salt": self._salt,
            "sent_by": token_hash(self._token),
            "left_as": token_hash(token),
            "location": response.url,
            "messages": self._messages(),
            "expires_at": timezone.now() + RECEIPT_LIFE,
        }
        # What the form asked for is done, and must not be reported as failed.
        with suppress(Error), writing():
            Receipt.objects.update_or_create(key=self.key, defaults=fields)

    def _messages(self) -> list[tuple[int, str]]:
        return [(each.level, str(each)) for each in messages.get_messages(self._request)]

    def _opens_a_session(self, response: HttpResponse) -> bool:
        """Its cookie cannot be worked out again, so a second copy must open one of its own."""
        name = settings.SESSION_COOKIE_NAME
        given = response.cookies[name].value if name in response.cookies else ""
        return given not in ("", self._request.COOKIES.get(name))
