from django.urls import path

from games.live.sockets import feed_socket
from games.races.feeds import OpenRacesFeed, RaceFeed, RivalsFeed, WholeRaceFeed
from games.races.screen.feeds import ScreenFeed
from games.races.views import challenge, host, hour, new, race, screen

urlpatterns = [
    path("game/<game:public_id>/beat", challenge.challenge, name="challenge"),
    path("race", new.new_race, name="new_race"),
    path("race/night", new.new_match, name="new_match"),
    path("race/computer", new.against_computer, name="race_computer"),
    path("race/now", new.race_now, name="race_now"),
    path("race/invite", new.invite, name="race_a_friend"),
    path("race/<game:public_id>", race.race_page, name="race"),
    path("race/<game:public_id>/screen", screen.screen, name="race_screen"),
    path("race/<game:public_id>/screen/replay", screen.replay, name="race_screen_replay"),
    path("race/<game:public_id>/wait", new.keep_waiting, name="race_wait"),
    path("race/<game:public_id>/invite", new.invite_to_this, name="race_invite"),
    path("race/<game:public_id>/join", race.join, name="race_join"),
    path("race/<game:public_id>/leave", race.leave, name="race_leave"),
    path("race/<game:public_id>/cards", race.take_cards, name="race_cards"),
    path("race/<game:public_id>/rematch", race.rematch, name="rematch"),
    path("race/<game:public_id>/start", host.start, name="race_start"),
    path("race/<game:public_id>/end", host.end, name="race_end"),
    path("race/<game:public_id>/computer", host.seat_computer, name="race_seat_computer"),
    path("race/<game:public_id>/hour", hour.change, name="race_hour"),
    path("race/<game:public_id>/calendar.ics", hour.calendar, name="race_calendar"),
    path("race/<game:public_id>/players", host.players, name="race_players"),
    path("race/<game:public_id>/remove", host.remove, name="race_remove"),
    path("race/<game:public_id>/hand-over", host.hand_over, name="race_hand_over"),
    path("race/<game:public_id>/take-over", host.take_over, name="race_take_over"),
]

socket_patterns = [
    path("ws/races", feed_socket(OpenRacesFeed.open)),
    path("ws/race/<game:public_id>", feed_socket(RaceFeed.open)),
    path("ws/race/<game:public_id>/all", feed_socket(WholeRaceFeed.open)),
    path("ws/race/<game:public_id>/rivals", feed_socket(RivalsFeed.open)),
    path("ws/race/<game:public_id>/screen", feed_socket(ScreenFeed.open)),
]
