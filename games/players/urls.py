from django.urls import path

from games.live.sockets import feed_socket
from games.players.feeds import FriendsFeed
from games.players.views import details, friends

urlpatterns = [
    path("player/<code:public_id>/part", friends.part, name="part"),
    path("player/<code:public_id>/block", friends.block, name="block"),
    path("player/<code:public_id>/unblock", friends.unblock, name="unblock"),
    path("friends", friends.friends_page, name="friends"),
    path("friends/link", friends.renew_invitation, name="renew_invitation"),
    path("invite/<code:code>", friends.invitation, name="invitation"),
    path("me/name", details.name, name="name"),
    path("me/preferences", details.preferences, name="preferences"),
]

socket_patterns = [
    path("ws/friends", feed_socket(FriendsFeed.open)),
]
