from games.push.choices import Choice, Pushed
from games.suggestions.models import CALL

PUSHED = [Pushed(CALL, Choice.CALLS)]
