from django.urls import path

from games.players.views import details, friends

urlpatterns = [
    path("player/<code:public_id>/part", friends.part, name="part"),
    path("player/<code:public_id>/block", friends.block, name="block"),
    path("player/<code:public_id>/unblock", friends.unblock, name="unblock"),
    path("me/name", details.name, name="name"),
    path("me/language", details.language, name="language"),
    path("me/preferences", details.preferences, name="preferences"),
]
