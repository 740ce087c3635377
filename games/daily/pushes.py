from games.daily.reminders import REMINDER, still_holds
from games.push.choices import Choice, Pushed

PUSHED = [Pushed(REMINDER, Choice.STREAKS, holds=still_holds)]
