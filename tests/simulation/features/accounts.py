"""Two players become one, and one leaves for good. A newcomer then keeps the town's size."""

from tests.accounts.signing_in import new_code, new_key
from tests.people import PASSWORD
from tests.simulation.town import Town, action, on_each_reply


class Accounts(Town):
    def _guest_and(self, others):
        guest = self.pick(each for each in self.people if not each.player.account_id)
        return guest, self.pick(each for each in others if each is not guest)

    def _merge(self, guest, into, way, **fields):
        self.tell(f"{guest} becomes {into} by {way}", into)
        self.merged(guest, into)
        if guest.banned or into.banned:
            into.banned = True
            self.banned(into)
        guest.gone, guest.browser.owner = True, into
        guest.submit("/account/sign-in", **fields)
        assert guest.player == into.player
        into.browser = self.pick([guest.browser, into.browser])
        self.arrive()

    @action
    def sign_in(self):
        # A banned guest cannot register.
        guest, into = self._guest_and(self.unbanned)
        if not into.player.account_id:
            into.submit("/account/register", name=into.name, password=PASSWORD)
        self._merge(guest, into, "a password", name=into.name, password=PASSWORD)

    @action
    def come_back_by_a_code_or_a_key(self):
        guest, into = self._guest_and(self.people)
        make = new_code if into.player.account_id else self.pick([new_code, new_key])
        self._merge(guest, into, make.__name__, code=make(into.browser), sure="")

    @action
    def delete_oneself(self):
        ranked = [each for each in self.people if each.player.attempts.filter(listed=True)]
        someone = self.pick(ranked or self.people)
        self.tell(f"{someone} deletes themselves", *self.people)
        self.deleted(someone)
        someone.gone = True
        someone.submit("/account/delete", sure="on")
        self.arrive()

    @on_each_reply
    def nobody_who_has_gone_is_named(self, reply):
        named = [each for each in self.everyone if each.gone and each.name in reply.text]
        # The welcome says what has become of the guest's key.
        assert not named or "Welcome back" in reply.text, f"{reply.viewer} at {reply.path}"
