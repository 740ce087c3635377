from django.urls import path

from games.clubs.feeds import ClubFeed
from games.clubs.views import home, members, night, places
from games.live.sockets import feed_socket

urlpatterns = [
    path("club", home.new_club, name="new_club"),
    path("club/join/<code:code>", home.join, name="club_join"),
    path("club/<code:public_id>", home.club_page, name="club"),
    path("club/<code:public_id>/leave", home.leave, name="club_leave"),
    path("club/<code:public_id>/race", home.race, name="club_race"),
    path("club/<code:public_id>/night", night.night, name="club_night"),
    path("club/<code:public_id>/members", members.members, name="club_members"),
    path("club/<code:public_id>/link", members.replace_link, name="club_link"),
    path("club/<code:public_id>/remove", members.remove, name="club_remove"),
    path("club/<code:public_id>/hand-over", members.hand_over, name="club_hand_over"),
    path("club/<code:public_id>/place", places.place, name="club_place"),
]

socket_patterns = [
    path("ws/club/<code:public_id>", feed_socket(ClubFeed.open)),
    path("ws/club/<code:public_id>/all", feed_socket(ClubFeed.open), {"whole": True}),
]
