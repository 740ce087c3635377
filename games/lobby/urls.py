from django.urls import path

from games.live.sockets import feed_socket
from games.lobby.friend_list import FriendsFeed
from games.lobby.live_tables import LiveTablesFeed
from games.lobby.playing_feed import PlayingFeed
from games.lobby.views import deals, friends, live, privacy, profile
from games.site.replies import plain_page

urlpatterns = [
    path("", deals.home, name="home"),
    path("new", deals.new_deal, name="new_deal"),
    path("deal", deals.typed_deal, name="typed_deal"),
    path("<variant:variant>", deals.new_deal, name="variant"),
    path("<variant:variant>/<number>", deals.deal_page, name="deal"),
    path("about", plain_page("lobby/about.html"), name="about"),
    path("privacy", privacy.privacy, name="privacy"),
    path("live", live.live_page, name="live"),
    path("live/computer", live.exhibit_page, name="exhibit"),
    path("friends", friends.friends_page, name="friends"),
    path("friends/link", friends.renew_invitation, name="renew_invitation"),
    path("invite/<code:code>", friends.invitation, name="invitation"),
    path("settings", plain_page("lobby/settings/settings.html"), name="settings"),
    path("games", profile.own_profile, name="games"),
    path("player/<code:public_id>", profile.profile, name="player"),
    path("<variant:variant>/<number>/preview.jpg", deals.deal_preview, name="deal_preview"),
]

socket_patterns = [
    path("ws/friends", feed_socket(FriendsFeed.open)),
    path("ws/playing", feed_socket(PlayingFeed.open)),
    path("ws/live", feed_socket(LiveTablesFeed.open)),
]
