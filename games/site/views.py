"""What browsers and crawlers ask of any site, and a QR code for any address."""

import io
from functools import cache
from urllib.parse import quote

import segno
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import Resolver404, resolve
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from games.site.address import site_address
from games.site.languages import LINK_PARAMETER
from games.site.listing import canonical_paths, translations_of
from games.words import gettext

_LONGEST_LINK = 300
_A_YEAR = 365 * 24 * 3600
_ICONS = (
    ("icon-192.png", "192x192", "any"),
    ("icon-512.png", "512x512", "any"),
    ("icon-maskable-512.png", "512x512", "maskable"),
)


@require_safe
@cache_control(private=True, max_age=24 * 3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/{name}"), "sizes": sizes, "type": "image/png", "purpose": purpose}
        for name, sizes, purpose in _ICONS
    ]
    description = {
        "name": gettext("Yukon Solitaire"),
        "short_name": "Yukon",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#14543c",
        "theme_color": "#0b2e21",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
def catalogue(request: HttpRequest, release: str, language: str) -> HttpResponse:
    """The scripts' messages."""
    if release != settings.RELEASE or language not in dict(settings.LANGUAGES):
        raise Http404(gettext("This page is out of date. Load it again."))
    response = HttpResponse(_catalogue(language), content_type="text/javascript")
    patch_cache_control(response, public=True, max_age=_A_YEAR, immutable=True)
    return response


@cache
def _catalogue(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["games.site"]).get(HttpRequest()).content


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-192.png"))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Other pages that are not for search must be read, to say so themselves."""
    make_work = "/new", "/offline", "/solve?"
    # A crawler that runs scripts would put these into the public page that fetches them.
    name_players = "/*?board=", "/*?among="
    lines = ["User-agent: *", *(f"Disallow: {each}" for each in (*make_work, *name_players))]
    lines += [
        f"Allow: /solve?{LINK_PARAMETER}=",
        f"Sitemap: {site_address(request).url}/sitemap.xml",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    pages = list(map(translations_of, dict.fromkeys(canonical_paths().values())))
    xml = render_to_string("site/sitemap.xml", {"site": site_address(request), "pages": pages})
    return HttpResponse(xml, content_type="application/xml")


@require_safe
def qr_code(request: HttpRequest, path: str) -> HttpResponse:
    """Any page's address with `/qr.svg` added. It says nothing of whether that page exists."""
    try:
        resolve(f"/{path}")
    except Resolver404:
        raise Http404(gettext("A QR code is made only for an address of this site.")) from None
    link = site_address(request).url + quote(f"/{path}")
    if len(link) > _LONGEST_LINK:
        raise Http404(gettext("That address is too long to be one of this site's."))
    picture = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(picture, kind="svg", omitsize=True, border=3, dark="#14213a", light="#fff")
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
