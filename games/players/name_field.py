"""Asking a guest for their name at the moment when others will first see it."""

from django.http import HttpRequest

from games.players.details import rename
from games.players.names import BadName
from games.players.visitors import visitor_of

_MOST_SHOWN = 200


def chosen_name(request: HttpRequest, field: str = "name") -> str | None:
    """The name in a form's field, if it has one.

    A suggestion left as it was does not replace a name saved since the page was loaded.
    """
    name = request.POST.get(field)
    untouched = name == request.POST.get("suggested") and visitor_of(request).player
    return None if untouched else name


def take_name(request: HttpRequest, field: str = "name") -> None:
    """Raises `BadName`."""
    if (name := chosen_name(request, field)) is not None:
        rename(visitor=visitor_of(request), name=name)


def refused_name(request: HttpRequest, problem: BadName) -> dict[str, str]:
    """For the page that shows the field again, with what was typed in it."""
    return {"name": typed_name(request), "problem": str(problem)}


def typed_name(request: HttpRequest, field: str = "name") -> str:
    return request.POST.get(field, "")[:_MOST_SHOWN]
