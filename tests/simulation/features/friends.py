"""Friends, blocks and who may watch."""

from itertools import permutations

from tests.simulation.town import Town, action, on_each_reply, opening

BLOCKED = "A blocked player"


class Friends(Town):
    def __init__(self, clock):
        self.friendships, self.blocks = set(), set()
        super().__init__(clock)

    def shuns(self, one, other):
        return bool({(one, other), (other, one)} & self.blocks)

    def are_close(self, one, other):
        """Whether they count as friends."""
        together = (one, other) in self.friendships or self.keep_company(one, other)
        return together and one is not other and not self.shuns(one, other)

    def keep_company(self, one, other):
        return False

    def may_watch(self, viewer, someone):
        if viewer is someone or someone.banned or self.shuns(viewer, someone):
            return viewer is someone
        audience = someone.player.audience
        return self.are_close(viewer, someone) if audience == "friends" else audience != "nobody"

    def name_for(self, viewer, someone):
        if someone is None or someone.gone:
            return "A player who has left"
        return BLOCKED if self.shuns(viewer, someone) else someone.name

    def _pairs(self):
        return list(permutations(self.people, 2))

    @opening
    @action
    def befriend(self):
        one, other = self.pick(
            pair
            for pair in permutations(self.unbanned, 2)
            if pair not in self.friendships and not self.shuns(*pair)
        )
        self.tell(f"{one} invites {other}", one, other)
        self.friendships |= {(one, other), (other, one)}
        other.submit(f"/invite/{one.player.invite_code}")

    @action
    def part(self):
        one, other = self.pick(pair for pair in self._pairs() if pair in self.friendships)
        self.tell(f"{one} removes the friend {other}", one, other)
        self.friendships -= {(one, other), (other, one)}
        one.submit(f"{other.address}/part", next="/friends")

    @action
    def block(self):
        self.shut_out(*self.pick(pair for pair in self._pairs() if pair not in self.blocks))

    def shut_out(self, one, other):
        self.tell(f"{one} blocks {other}", one, other)
        self.blocks.add((one, other))
        self.friendships -= {(one, other), (other, one)}
        one.submit(f"{other.address}/block", next="/friends")

    @action
    def unblock(self):
        # Whoever was blocked may have gone by now.
        if not self.blocks & set(self._pairs()):
            self.block()
        one, other = self.pick(pair for pair in self._pairs() if pair in self.blocks)
        self.tell(f"{one} unblocks {other}", one, other)
        self.blocks.remove((one, other))
        one.submit(f"{other.address}/unblock", next="/friends")

    @action
    def choose_who_may_watch(self):
        someone = self.pick(self.people)
        audience = self.pick(["anyone", "anyone", "link", "friends", "nobody"])
        self.tell(f"{someone} may be watched by: {audience}", someone)
        someone.submit("/me/audience", audience=audience)

    def merged(self, guest, into):
        def moved(pairs):
            pairs = {tuple(into if each is guest else each for each in pair) for pair in pairs}
            return pairs - {(into, into)}

        self.blocks = moved(self.blocks)
        self.friendships = {pair for pair in moved(self.friendships) if not self.shuns(*pair)}
        super().merged(guest, into)

    @on_each_reply
    def no_blocked_name_is_shown(self, reply):
        """Except to the one who blocked, where they can undo it."""
        for other in self.people:
            if other.name in reply.text and self.shuns(reply.viewer, other):
                where = f"{reply.viewer} sees {other} at {reply.path}"
                assert (reply.viewer, other) in self.blocks, where
                assert reply.text.count(other.name) == 1, where
                assert f"{other.address}/unblock" in reply.text, where
