"""Making a code or a key, and showing it. Showing is a GET, so a reload replaces nothing."""

import math

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods

from games import rates
from games.accounts import codes, keys
from games.accounts.hashing import plain
from games.players.visitors import visitor_of
from games.site.address import site_address
from games.site.replies import local_redirect, local_target
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
def code(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        rates.spend("sign_ins", visitor.address)
        codes.make_code(visitor=visitor)
        return redirect("open_transfer")
    if not visitor.device or not (shown := codes.code_to_show(visitor)):
        return redirect("account")
    letters, ends = shown
    path = reverse("transfer", args=[letters.replace(" ", "")])
    context = {
        "groups": letters.split(),
        "minutes": math.ceil((ends - timezone.now()).total_seconds() / 60),
        "path": path,
        "qr_code": _qr_code(request, path),
    }
    return render(request, "accounts/code.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def key(request: HttpRequest) -> HttpResponse:
    visitor, back = visitor_of(request), local_target(request, reverse("account"))
    if "decline" in request.POST:
        keys.decline_key(visitor=visitor)
        messages.info(request, gettext("You can make a key at any time, under Account."))
        return local_redirect(request)
    # Making a key costs a slow hash, and so does showing it.
    rates.spend("sign_ins", visitor.address)
    if request.method == "POST":
        language = get_language() or settings.LANGUAGE_CODE
        keys.make_key(visitor=visitor, language=language, replace="replace" in request.POST)
        return redirect(reverse("key", query={"next": back}))
    if (made := keys.key_of(visitor.player)) is None:
        return redirect("account")
    context: dict[str, object] = {"key": made, "next": back}
    if words := keys.words_to_show(visitor, made):
        # After the "#", which a browser does not send, the words stay out of any proxy's log.
        path = f"{reverse('sign_in')}#{plain('-'.join(words))}"
        context |= {"words": words, "qr_code": _qr_code(request, path)}
    return render(request, "accounts/key.html", context)


def _qr_code(request: HttpRequest, path: str) -> SafeString:
    """Within the page, so that no other request has to carry the secret."""
    picture = segno.make_qr(site_address(request).url + path, error="m")
    return mark_safe(picture.svg_inline(omitsize=True, border=3, dark="#14213a", light="#fff"))
