"""Putting notices away, by following one or by closing it."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.notices.models import Notice
from games.notices.sending import put_away
from games.players.visitors import visitor_of
from games.site.replies import local_redirect, repeatable, wants_page
from games.words import gettext


@repeatable
@require_POST
def close(request: HttpRequest) -> HttpResponse:
    """A notice goes with the older ones that were folded into it."""
    asked = request.POST.get("follow") or request.POST.get("close", "")
    if not (asked.isascii() and asked.isdecimal() and len(asked) < 19):
        raise BadRequest(gettext("'close' or 'follow' must be a notice's number."))
    mine = Notice.objects.filter(player=visitor_of(request).circle.me or 0)
    if notice := mine.filter(pk=asked).first():
        older = mine.filter(kind=notice.kind, about=notice.about, pk__lte=notice.pk)
        put_away(mine.filter(pk__in=[each.pk for each in older if each.details == notice.details]))
        if "follow" in request.POST:
            return redirect(notice.about)
    return local_redirect(request) if wants_page(request) else HttpResponse(status=204)
