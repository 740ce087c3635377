from django.urls import path, re_path

from games.daily import views
from games.daily.feeds import LeaderboardFeed
from games.live.sockets import feed_socket

urlpatterns = [
    path("daily", views.daily_page, name="daily"),
    path("daily/<variant:variant>", views.daily_page, name="daily"),
    path("daily/<variant:variant>/start", views.start, name="daily_start"),
    path("daily/<variant:variant>/give-up", views.give_up, name="daily_give_up"),
    path("daily/<variant:variant>/<day>", views.past_daily, name="past_daily"),
    path("daily/<variant:variant>/<day>/practise", views.practise, name="practise"),
    path("daily/<variant:variant>/<day>/par", views.par, name="par"),
]

socket_patterns = [
    re_path(
        r"^ws/daily/(?P<pk>[0-9]{1,9})/(?P<scope>auto|friends|world)/(?P<page>[0-9]{1,6})$",
        feed_socket(LeaderboardFeed.open),
    ),
]
