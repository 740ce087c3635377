from django.urls import path

from games.live.sockets import feed_socket
from games.play import views
from games.play.feeds import BoardFeed, CrowdFeed, NextGameFeed, ProgressFeed

urlpatterns = [
    path("game/<game:public_id>/move", views.move, name="move"),
    path("game/<game:public_id>/open", views.open_game, name="open_game"),
    path("game/<game:public_id>/clock", views.clock, name="clock"),
    path("game/<game:public_id>/cheer", views.cheer, name="cheer"),
]

socket_patterns = [
    path("ws/game/<game:public_id>", feed_socket(BoardFeed.open)),
    path("ws/game/<game:public_id>/progress", feed_socket(ProgressFeed.open)),
    path("ws/game/<game:public_id>/next", feed_socket(NextGameFeed.open)),
    path("ws/game/<game:public_id>/crowd", feed_socket(CrowdFeed.open)),
]
