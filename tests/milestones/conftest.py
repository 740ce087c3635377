from tests.races.conftest import duel, race, running, winning

__all__ = ["duel", "race", "running", "winning"]
