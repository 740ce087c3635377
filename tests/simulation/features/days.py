"""Time passes, and the chores that fall due are done."""

from datetime import timedelta

from django.utils import timezone

from tests.simulation.town import Town, action


class Days(Town):
    def _wait_until(self, days, **time):
        then = (timezone.now() + timedelta(days=days)).replace(**time)
        self.tell(f"time passes until {then:%a %d %H:%M}", *self.people)
        self.wait((then - timezone.now()).total_seconds())

    @action
    def let_minutes_pass(self):
        self.tell(f"{(minutes := self.pick([1, 6, 45]))} minutes pass", *self.people)
        self.wait(60 * minutes)

    @action
    def pass_midnight(self):
        """Into the hour in which yesterday's daily and last week's table are still open."""
        self._wait_until(1, hour=0, minute=30)

    @action
    def let_days_pass(self):
        self._wait_until(self.pick([1, 1, 2, 8]), hour=12, minute=0)
