import threading

from django.db import OperationalError

from games import chores


def test_a_chore_goes_on_after_a_failure_and_stops_with_the_server(monkeypatch):
    failures, again = [OperationalError("away"), ValueError("a fault")], threading.Event()

    def flaky():
        if failures:
            raise failures.pop()
        again.set()
        chores.stopping.wait()

    monkeypatch.setattr(chores, "_AFTER_A_FAILURE", 0)
    monkeypatch.setattr(chores, "from_every_app", lambda *_: [chores.Chore("try", flaky, 0)])
    with chores.chores_running():
        assert again.wait(60)
    assert "try" not in [thread.name for thread in threading.enumerate()]
