from games.push.choices import Choice, Pushed
from games.races.planning import SOON
from games.races.seating import INVITATION

PUSHED = [Pushed(kind, Choice.INVITATIONS) for kind in (INVITATION, SOON)]
