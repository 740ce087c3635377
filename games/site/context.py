"""What every page's template may use."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.rules.variants import VARIANTS
from games.site.address import site_address
from games.site.listing import Listing


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "variants": VARIANTS.values(),
        "site": site_address(request),
        "listing": SimpleLazyObject(lambda: Listing.of(request)),
    }
