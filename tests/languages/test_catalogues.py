"""CI runs these again after `make messages`, when any new message is in the catalogues too."""

import re

import polib
import pytest
from django.conf import settings

_FOLDER = settings.LOCALE_PATHS[0]
CATALOGUES = [
    _FOLDER / code / "LC_MESSAGES" / f"{domain}.po"
    for code, _ in settings.LANGUAGES[1:]
    for domain in ("django", "djangojs")
]
# Templates trust a translation, so it may have no markup or quote that the English has not.
_KEPT = re.compile(r'\{\w+\}|%\(\w+\)s|</?[a-z][^>]*>|"')


def forms(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


@pytest.fixture(scope="module", params=CATALOGUES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def catalogue(request):
    return polib.pofile(str(request.param))


def test_no_translation_is_missing(catalogue):
    assert len(catalogue) > 50
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_each_has_the_places_and_the_markup_of_the_english(catalogue):
    def parts(text):
        return set(_KEPT.findall(text)) - {"{count}", "%(count)s"}

    wrong = [
        form
        for entry in catalogue.translated_entries()
        for form in forms(entry)
        if parts(form) != parts(entry.msgid_plural or entry.msgid)
    ]
    assert wrong == []


def test_the_compiled_catalogue_says_the_same(catalogue):
    compiled = polib.mofile(catalogue.fpath.removesuffix(".po") + ".mo")
    ours, theirs = (
        {(entry.msgctxt, entry.msgid): forms(entry) for entry in entries}
        for entries in (catalogue.translated_entries(), compiled)
    )
    assert ours == theirs
