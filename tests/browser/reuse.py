"""Tabs that serve one test after another, since a new one costs as much as four pages."""

from collections import defaultdict

from tests.browser.person import LAPTOP, PAINT_NOTHING, Person

# Of the site's own origin, so that the tab keeps its process, with its compiled scripts.
_EMPTY_PAGE = "/robots.txt"


class Tabs:
    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._free = defaultdict(list)
        self._kinds = {}

    def person(self, site, *, size=LAPTOP, keeps_pages=False, **options):
        """Keeping pages for an outage would fetch each table twice."""
        kind = repr([keeps_pages, sorted(options.items())])
        if site == self._site and self._free[kind]:
            person = self._free[kind].pop()
            person.forget_faults()
            if tuple(person.page.viewport_size.values()) != size:
                person.resize(size)
            person.go_full_screen()
        else:
            person = Person(self._browser, site, size=size, **options)
            person.context.add_init_script(PAINT_NOTHING)
            if not keeps_pages:
                person.context.add_init_script("delete Navigator.prototype.serviceWorker")
            self._watch(person)
        if site == self._site:
            self._kinds[person] = kind
        return person

    def take_back(self, person, *, spoilt):
        kind = self._kinds.pop(person, None)
        if spoilt or kind is None or person.page.is_closed():
            person.context.close()
        else:
            _clear(person)
            self._free[kind].append(person)

    def _watch(self, person):
        """Playwright cannot undo these, so a tab on which one is called is not used again."""

        def spoiling(method):
            def call(*arguments, **keywords):
                self._kinds.pop(person, None)
                return method(*arguments, **keywords)

            return call

        for owner, name in [
            (person.context, "add_init_script"),
            (person.page, "add_init_script"),
            (person.page, "route_web_socket"),
            (person.page.clock, "install"),
        ]:
            setattr(owner, name, spoiling(getattr(owner, name)))


def _clear(person):
    context, page = person.context, person.page
    for other in set(context.pages) - {page}:
        other.close()
    # A beacon outlives its page, and its reply could bring a cookie back.
    page.evaluate("() => { navigator.sendBeacon = () => true; }")
    context.set_offline(False)
    page.goto(_EMPTY_PAGE)
    for routed in (page, context):
        routed.unroute_all(behavior="ignoreErrors")
    page.evaluate("sessionStorage.clear()")
    stored = {"origin": person.site, "storageTypes": "cookies,local_storage,cache_storage"}
    person.devtools.send("Storage.clearDataForOrigin", stored)
    page.mouse.move(0, 0)
    page.emulate_media(color_scheme="light")
    person.enlarge_text(16)
    person.devtools.send("Page.resetNavigationHistory")
    # What else was set through a session ends with it.
    person.devtools.detach()
    person.devtools = context.new_cdp_session(page)
