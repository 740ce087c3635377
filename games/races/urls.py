from django.urls import path

from games.live.sockets import feed_socket
from games.races import views
from games.races.feeds import RaceFeed, RivalsFeed

urlpatterns = [
    path("game/<game:public_id>/beat", views.challenge, name="challenge"),
    path("race", views.new_race, name="new_race"),
    path("race/<game:public_id>", views.race_page, name="race"),
    path("race/<game:public_id>/join", views.join, name="race_join"),
    path("race/<game:public_id>/leave", views.leave, name="race_leave"),
    path("race/<game:public_id>/cards", views.take_cards, name="race_cards"),
    path("race/<game:public_id>/rematch", views.rematch, name="rematch"),
]

socket_patterns = [
    path("ws/race/<game:public_id>", feed_socket(RaceFeed.open)),
    path("ws/race/<game:public_id>/rivals", feed_socket(RivalsFeed.open)),
]
