"""Tabs that serve one test after another, since a new one costs as much as four pages."""

from collections import defaultdict

from tests.browser.person import PAINT_NOTHING, Person
from tests.browser.tab import LAPTOP

# A beacon outlives its page, and its reply could bring a cookie back.
_NO_BEACONS = "navigator.sendBeacon = () => true"


class Tabs:
    def __init__(self, browser, site):
        self._browser = browser
        self.lasting_sites = {site}
        self._free = defaultdict(list)
        self._kinds = {}

    def person(self, site, *, size=LAPTOP, keeps_pages=False, with_clock=False, **options):
        """Keeping pages for an outage would fetch each table twice. The clock is Playwright's."""
        kind = repr([site, keeps_pages, with_clock, sorted(options.items())])
        if free := self._free[kind]:
            person = next((each for each in free if each.size == size), free[-1])
            free.remove(person)
            person.forget_faults()
            person.resize(size)
        else:
            person = Person(self._browser, site, size=size, **options)
            person.context.add_init_script(PAINT_NOTHING)
            if not keeps_pages:
                person.context.add_init_script("delete Navigator.prototype.serviceWorker")
            if with_clock:
                person.page.clock.install()
            self._watch(person)
        if site in self.lasting_sites:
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
    context = person.context
    others = [tab for tab in person.tabs if not tab.page.is_closed()]
    person.tabs.clear()
    person.spare_tabs += others
    for tab in (person, *others):
        tab.run(_NO_BEACONS)
    context.set_offline(False)
    for tab in (person, *others):
        _empty(tab)
    context.unroute_all(behavior="ignoreErrors")
    context.clear_permissions()
    person.clear_storage()


def _empty(tab):
    page = tab.page
    if page.url != "about:blank":
        tab.leave()
    page.unroute_all(behavior="ignoreErrors")
    page.emulate_media(color_scheme="light")
    tab.start_afresh()
