from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.milestones.reviewing import ask_for_reviews
from games.players.visitors import visitor_of
from games.site.replies import repeatable, wants_page


@repeatable
@require_POST
def review_wins(request: HttpRequest) -> HttpResponse:
    """A result or a profile posts this by itself, and waits for nothing."""
    visitor_of(request).spend("solver")
    ask_for_reviews(visitor_of(request))
    return redirect("games") if wants_page(request) else HttpResponse(status=204)
