from games.races.starting import attend_to_races
from tests.people import attribute


def state(person, race):
    return attribute(person.get(race), "data-race")[0]


def wait(clock, seconds):
    """And let the chores look."""
    clock.shift(seconds)
    for with_computers in (False, True):
        attend_to_races(with_computers=with_computers)


def create(host, *others, **options):
    address = host.arrange("/race", **options)
    for other in others:
        other.arrange(f"{address}/join")
    return address


def begin(race, clock, host, *others):
    """The host starts the next round, and they all take their cards."""
    host.arrange(f"{race}/start")
    clock.shift(5)
    for racer in (host, *others):
        racer.arrange_game(f"{race}/cards")
