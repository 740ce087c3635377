"""Notifications reach only a device that asked for them, once, and only while they are true."""

from datetime import timedelta

from django.utils import timezone

from games.notices.models import Notice
from games.notices.sending import still_waiting
from games.push.delivering import send_due_pushes
from games.push.models import Push
from tests.push.service import ALL
from tests.simulation.features.dailies import Dailies
from tests.simulation.features.suggestions import Suggestions
from tests.simulation.town import Reply, action, after_each_step, opening

_UNDER = {
    "races/invitation": "invitations",
    "races/soon": "invitations",
    "suggestions/call": "calls",
    "clubs/winner": "winners",
    "clubs/champion": "winners",
    "daily/reminder": "streaks",
}


class Pushes(Dailies, Suggestions):
    push_service = None

    def __init__(self, clock):
        self.inboxes, self.wishes, self.pushed = {}, {}, set()
        """Each inbox's browser, and what is chosen for it. Pairs of an inbox and a notice's key."""
        super().__init__(clock)

    def _subscribe(self, someone, choices):
        self.tell(f"{someone} wants notifications of: {choices}", someone)
        self._end_wishes(someone.browser)
        inbox = self.push_service.subscribe(someone.browser, choices)
        self.inboxes[inbox] = someone.browser
        self.wishes[inbox] = someone.browser.visitor.token, choices.split()
        return inbox

    def _end_wishes(self, browser):
        for inbox in [each for each in self.wishes if self.inboxes[each] is browser]:
            del self.wishes[inbox]

    @opening
    @action
    def turn_notifications_on(self):
        for someone in self.people:
            self._subscribe(someone, self.pick([ALL, ALL, "calls winners", "invitations streaks"]))

    @action
    def turn_notifications_off(self):
        someone = self.pick(self.people)
        self.tell(f"{someone} turns notifications off", someone)
        self._end_wishes(someone.browser)
        someone.submit("/notifications", choices="")

    @action
    def call_a_friend_whose_site_is_closed(self):
        game = self._open_to_help()
        friend = self.pick(
            each
            for each in self.unbanned
            if self.may_suggest(each, game) and self.are_close(each, game.owner)
        )
        inbox = self._subscribe(friend, ALL)
        self.tell(f"{game.owner} asks {friend} afresh for help with {game}", game)
        for notice in still_waiting(friend.player.notices.filter(about=game.address)):
            friend.submit("/notices/close", close=notice.pk)
        game.owner.submit(f"{game.address}/ask", friend=friend.player.public_id)
        send_due_pushes()
        assert inbox.said == [f"{game.owner} asks for your help with a game."]

    @action
    def let_an_evening_come(self):
        someone = self.pick(self.people)
        self._subscribe(someone, ALL)
        evening = timezone.localtime(timezone=someone.zone).replace(hour=19, minute=0)
        self.tell(f"evening comes for {someone}", *self.people)
        self.wait((evening - timezone.now()) % timedelta(days=1) // timedelta(seconds=1))

    def wait(self, seconds):
        super().wait(seconds)
        send_due_pushes()
        for inbox, browser in self.inboxes.items():
            while inbox.messages:
                self._judge(inbox, browser, inbox.messages.pop())

    def _judge(self, inbox, browser, message):
        token, chosen = self.wishes[inbox]
        reader = browser.owner
        assert token == browser.visitor.token, f"{reader} had signed out"
        self.hear(Reply(reader, "a notification", 200, message["body"]))
        theirs = Notice.objects.filter(player=reader.pk, about=message["address"])
        notice = still_waiting(theirs).latest("pk")
        assert _UNDER[notice.kind] in chosen
        assert (inbox, notice.pk) not in self.pushed
        self.pushed.add((inbox, notice.pk))
        if notice.kind == "daily/reminder":
            for back, played in enumerate([False, True, True]):
                games = self.field(reader.today - timedelta(days=back))
                assert played == any(it.owner is reader and len(it.steps) > 1 for it in games)

    @after_each_step
    def no_push_is_left_due(self):
        assert not Push.objects.filter(due_at__lte=timezone.now()).exists()
