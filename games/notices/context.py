from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.notices.showing import waiting
from games.players.visitors import visitor_of


def notices(request: HttpRequest) -> dict[str, Any]:
    return {"folds": SimpleLazyObject(lambda: waiting(visitor_of(request)))}
