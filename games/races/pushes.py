from games.push.choices import Choice, Pushed

PUSHED = [Pushed("races/invitation", Choice.INVITATIONS)]
