"""Each feature's addresses. Its `socket_patterns` come along, by `games.live.routing`."""

from django.urls import include, path

urlpatterns = [
    # First, because most requests are moves.
    path("", include("games.play.urls")),
    # Early, because any address can end in /qr.svg.
    path("", include("games.site.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.accounts.urls")),
    path("", include("games.milestones.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.learn.urls")),
    path("", include("games.offline.urls")),
    path("", include("games.feedback.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.puzzles.urls")),
    path("", include("games.races.urls")),
    path("", include("games.help.urls")),
    path("", include("games.suggestions.urls")),
    path("", include("games.rated.urls")),
    path("", include("games.table.urls")),
    path("", include("games.push.urls")),
    path("", include("games.notices.urls")),
    path("", include("games.players.urls")),
    path("", include("yukon_site.ops.urls")),
]

handler400 = "games.site.errors.bad_request"
handler403 = "games.site.errors.forbidden"
handler404 = "games.site.errors.not_found"
handler500 = "games.site.errors.server_error"
