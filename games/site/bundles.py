"""One file for each `{% styles %}` and `{% scripts %}` in the templates, made at start-up."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from games.site.linking import link, needed_by

LIBRARIES = (
    "django_htmx/htmx-2.min.js",
    "django_htmx/ext/hx-ws-2.min.js",
    "vendor/idiomorph-0.8.0.min.js",
)
LIBRARY_BUNDLE = "vendor/htmx-ws-idiomorph.js"
# Every page runs these first, so no other bundle repeats their modules.
_ON_EVERY_PAGE = ("site", "outbox", "offline")
_TAG = re.compile(r'\{% (styles|scripts)((?: "[\w/-]+")+) %\}')


def sources(tag: str, names: Sequence[str]) -> list[str]:
    return [f"css/{name}.css" if tag == "styles" else f"js/{name}/main.js" for name in names]


def bundle_path(tag: str, names: Sequence[str]) -> str:
    """As deep as the sources, so that a style's address of a picture holds for both."""
    kind = "css" if tag == "styles" else "js"
    return f"{kind}/bundles/{'-'.join(names).replace('/', '.')}.{kind}"


def every_bundle() -> Iterator[tuple[str, str]]:
    """Each one's path among the static files, and its text."""
    yield LIBRARY_BUNDLE, ";\n".join(map(_read, LIBRARIES))
    templates = (settings.STATICFILES_DIRS[0].parent / "templates").rglob("*.html")
    for tag, quoted in {use for path in templates for use in _TAG.findall(path.read_text("utf-8"))}:
        names = quoted.replace('"', "").split()
        yield bundle_path(tag, names), _styles(names) if tag == "styles" else _scripts(names)


def _styles(names: Sequence[str]) -> str:
    text = re.sub(r"/\*.*?\*/", "", "".join(map(_read, sources("styles", names))), flags=re.S)
    return re.sub(r"\s*\n\s*", "\n", text)


def _scripts(names: Sequence[str]) -> str:
    entries, common = sources("scripts", names), sources("scripts", _ON_EVERY_PAGE)
    folder = settings.STATICFILES_DIRS[0]
    # A script that imports another's `main.js` adds to it, and so comes after it on the page.
    earlier = {path.relative_to(folder).as_posix() for path in folder.glob("js/**/main.js")}
    earlier -= set(entries)
    used = [*(() if entries == common else common), *earlier & set(needed_by(entries, _read))]
    return link(needed_by(entries, _read, given=needed_by(used, _read)), _read)


def _read(name: str) -> str:
    return Path(str(finders.find(name))).read_text("utf-8")
