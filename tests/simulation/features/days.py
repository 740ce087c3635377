"""Time passes, and the chores that fall due are done."""

from datetime import UTC, timedelta

from django.utils import timezone

from tests.simulation.town import Town, action, opening

_ZONES = ("Pacific/Kiritimati", "Asia/Kolkata", "America/Los_Angeles", "Etc/GMT+12")


class Days(Town):
    def _wait_until(self, days, zone, **time):
        then = (timezone.localtime(timezone=zone) + timedelta(days=days)).replace(**time)
        self.tell(f"time passes until {then:%a %d %H:%M}", *self.people)
        self.wait((then - timezone.now()).total_seconds())

    @action
    def let_minutes_pass(self):
        self.tell(f"{(minutes := self.pick([1, 6, 45]))} minutes pass", *self.people)
        self.wait(60 * minutes)

    @action
    def pass_midnight(self):
        """Someone's. Into the hour in which their game of yesterday is still open."""
        self._wait_until(1, self.pick(self.people).zone, hour=0, minute=30)

    @opening
    @action
    def travel(self):
        someone, zone = self.pick(self.people), self.pick(_ZONES)
        self.tell(f"{someone} flies to {zone}", someone)
        someone.browser.travel_to(zone)

    @action
    def let_days_pass(self):
        self._wait_until(self.pick([1, 1, 2, 8]), UTC, hour=12, minute=0)
