"""What axe-core finds wrong with a page."""

from axe_playwright_python.sync_playwright import Axe

_AXE = Axe()


def faults(person, within=None):
    """Serious and critical ones. Only colours differ by theme, so the second run checks those."""
    found = []
    for scheme, rules in [
        ("light", {}),
        ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
    ]:
        person.page.emulate_media(color_scheme=scheme)
        options = {"resultTypes": ["violations"], "preload": False, **rules}
        found += [
            (scheme, violation["id"], [node["html"][:150] for node in violation["nodes"]])
            for violation in _AXE.run(person.page, within, options).response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    return found
