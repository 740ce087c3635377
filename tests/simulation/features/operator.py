"""The operator strikes results and bans players, in the admin."""

from games.players.models import Account
from tests.people import Person
from tests.simulation.features.dailies import Dailies
from tests.simulation.town import action


class Operator(Dailies):
    def __init__(self, clock):
        super().__init__(clock)
        self._keeper = Account.objects.create_superuser("Keeper")

    def in_the_admin(self, path, **fields):
        operator = Person()
        operator.client.force_login(self._keeper)
        assert operator.post(f"/admin/{path}/", **fields).status_code == 302

    def _list(self, game, action):
        self.tell(f"the operator: {action} {game}", game, game.owner)
        self.relisted(game)
        self.in_the_admin("daily/attempt", action=action, _selected_action=game.stored.attempt.pk)

    def _set_ban(self, someone):
        self.tell(f"the operator {'bans' if someone.banned else 'unbans'} {someone}", someone)
        shown = {"initial-name": someone.name, "initial-banned": not someone.banned}
        ticked = {"banned": "on"} if someone.banned else {}
        path = f"players/player/{someone.pk}/change"
        self.in_the_admin(path, name=someone.name, **shown, **ticked)

    @action
    def strike(self):
        game = self.pick(game for day in self.attempts for game in self.field(day))
        game.struck = True
        self._list(game, "strike")

    @action
    def put_back(self):
        """A banned player's results stay struck."""
        game = self.pick(game for game in self.games if game.struck)
        game.struck = game.owner.banned
        self._list(game, "restore")

    @action
    def ban(self):
        # One at a time, or there would soon be nobody left to play with.
        someone = self.pick(self.people if self.people == self.unbanned else [])
        someone.banned = True
        self.banned(someone)
        self._set_ban(someone)

    @action
    def lift_a_ban(self):
        someone = self.pick(each for each in self.people if each.banned)
        someone.banned = False
        self._set_ban(someone)
