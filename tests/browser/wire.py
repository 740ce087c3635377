"""The network between a person and the server, under a test's control."""

# The last two are from a socket that was still opening when the line went.
NETWORK_ERRORS = r"htmx:|net::ERR_|WebSocket|\[object Event\]"
NOTE_CONNECTION = 'addEventListener("htmx:wsAfterMessage", () => (window.connected = true))'


class Wire:
    """Holds a person's commands back, from now until `release`.

    With `skips_pauses`, Playwright's clock is put forward until the page tries again.
    """

    def __init__(self, person, *, skips_pauses=False):
        self._person, self._skips_pauses = person, skips_pauses
        self._held = []
        self._holding = True
        # A request that is held for long times out, and is sent again.
        person.excuse(NETWORK_ERRORS)
        person.page.route("**/move", self._catch)

    def _catch(self, route):
        self._held.append(route) if self._holding else route.continue_()

    def _has_caught(self):
        if self._skips_pauses and not self._held:
            self._person.skip_a_pause()
        return bool(self._held)

    def _next(self):
        self._person.until(self._has_caught)
        return self._held.pop(0)

    def deliver_unanswered(self):
        """The server gets the next command, and the browser is left waiting."""
        route = self._next()
        assert route.fetch().ok
        return route

    def let_one_through(self):
        self._next().continue_()

    def lose_reply(self):
        self.deliver_unanswered().abort()

    def answer(self, **response):
        """Something between the two answers the next command, and the server never gets it."""
        self._next().fulfill(**response)

    def release(self):
        self._holding = False
        while self._held:
            self._held.pop(0).continue_()
