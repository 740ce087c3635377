from django.urls import path

from games.live.sockets import feed_socket
from games.races.feeds import OpenRacesFeed, RaceFeed, RivalsFeed
from games.races.views import challenge, new, race

urlpatterns = [
    path("game/<game:public_id>/beat", challenge.challenge, name="challenge"),
    path("race", new.new_race, name="new_race"),
    path("race/computer", new.against_computer, name="race_computer"),
    path("race/now", new.race_now, name="race_now"),
    path("race/invite", new.invite, name="race_a_friend"),
    path("race/<game:public_id>", race.race_page, name="race"),
    path("race/<game:public_id>/wait", new.keep_waiting, name="race_wait"),
    path("race/<game:public_id>/invite", new.invite_to_this, name="race_invite"),
    path("race/<game:public_id>/join", race.join, name="race_join"),
    path("race/<game:public_id>/leave", race.leave, name="race_leave"),
    path("race/<game:public_id>/computer", race.seat_computer, name="race_seat_computer"),
    path("race/<game:public_id>/cards", race.take_cards, name="race_cards"),
    path("race/<game:public_id>/skip", race.skip, name="race_skip"),
    path("race/<game:public_id>/rematch", race.rematch, name="rematch"),
]

socket_patterns = [
    path("ws/races", feed_socket(OpenRacesFeed.open)),
    path("ws/race/<game:public_id>", feed_socket(RaceFeed.open)),
    path("ws/race/<game:public_id>/rivals", feed_socket(RivalsFeed.open)),
]
