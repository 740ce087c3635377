"""Every address of the site."""

from django.contrib import admin
from django.urls import path, re_path, register_converter
from django.urls.converters import StringConverter
from django.views.generic import RedirectView

from games.analysis import views as analysis
from games.daily.feeds import LeaderboardFeed
from games.live.sockets import feed_socket
from games.pages.lobby import LobbyFeed
from games.pages.views import (
    account,
    daily,
    deals,
    errors,
    feedback,
    friends,
    game,
    learn,
    live,
    passwords,
    player,
    profile,
    races,
    review,
    rules,
    sharing,
    site,
    solve,
)
from games.play import ids
from games.play import views as play
from games.play.feeds import BoardFeed, CrowdFeed, ProgressFeed
from games.players.feeds import FriendsFeed
from games.players.models import CODE_PATTERN
from games.races.feeds import RaceFeed, RivalsFeed
from games.rules.variants import VARIANTS


class _VariantKey(StringConverter):
    regex = "|".join(VARIANTS)


class _GameId(StringConverter):
    regex = ids.PATTERN


class _Code(StringConverter):
    regex = CODE_PATTERN


register_converter(_Code, "code")
register_converter(_VariantKey, "variant")
register_converter(_GameId, "game")

urlpatterns = [
    path("<path:path>/qr.svg", sharing.qr_code, name="qr_code"),
    path("", deals.home, name="home"),
    path("new", deals.new_deal, name="new_deal"),
    path("deal", deals.typed_deal, name="typed_deal"),
    path("<variant:variant>", deals.new_deal, name="variant"),
    path("<variant:variant>/<number>", deals.deal_page, name="deal"),
    path("<variant:variant>/<number>/preview.jpg", sharing.deal_preview, name="deal_preview"),
    path("game/<game:public_id>", game.game_page, name="game"),
    path("game/<game:public_id>/move", play.move, name="move"),
    path("game/<game:public_id>/open", play.open_game, name="open_game"),
    path("game/<game:public_id>/clock", play.clock, name="clock"),
    path("game/<game:public_id>/restart", game.restart, name="restart"),
    path("game/<game:public_id>/result", game.result, name="result"),
    path("game/<game:public_id>/record", game.record, name="record"),
    path("game/<game:public_id>/hint", analysis.hint, name="hint"),
    path("game/<game:public_id>/outlook", analysis.outlook, name="outlook"),
    path("game/<game:public_id>/review", review.review, name="review"),
    path("game/<game:public_id>/retry", review.retry, name="retry"),
    path("game/<game:public_id>/win", review.watch_a_win, name="watch_a_win"),
    path("game/<game:public_id>/cheer", play.cheer, name="cheer"),
    path("game/<game:public_id>/beat", races.challenge, name="challenge"),
    path("solve", solve.solve_page, name="solve"),
    path("solve/play", solve.play_layout, name="play_layout"),
    path("race", races.new_race, name="new_race"),
    path("race/<game:public_id>", races.race_page, name="race"),
    path("race/<game:public_id>/join", races.join, name="race_join"),
    path("race/<game:public_id>/leave", races.leave, name="race_leave"),
    path("race/<game:public_id>/cards", races.take_cards, name="race_cards"),
    path("race/<game:public_id>/rematch", races.rematch, name="rematch"),
    path("live", live.live_page, name="live"),
    path("games", profile.own_profile, name="games"),
    path("player/<code:public_id>", profile.profile, name="player"),
    path("player/<code:public_id>/part", friends.part, name="part"),
    path("player/<code:public_id>/block", friends.part, {"block": True}, name="block"),
    path("friends", friends.friends_page, name="friends"),
    path("friends/link", friends.renew_invitation, name="renew_invitation"),
    path("invite/<code:code>", friends.invitation, name="invitation"),
    path("feedback", feedback.feedback, name="feedback"),
    path("account", account.account, name="account"),
    path("account/register", passwords.register, name="register"),
    path("account/sign-in", passwords.sign_in, name="sign_in"),
    path("account/sign-out", passwords.sign_out, name="sign_out"),
    path("account/password", passwords.change_password, name="change_password"),
    path("account/email", passwords.change_email, name="change_email"),
    path("account/reset", passwords.AskForReset.as_view(), name="ask_for_reset"),
    path("account/reset/<uidb64>/<token>", passwords.Reset.as_view(), name="reset"),
    path("account/transfer", account.open_transfer, name="open_transfer"),
    path("account/transfer/<token>", account.transfer, name="transfer"),
    path("account/export", account.export, name="export"),
    path("account/delete", account.delete, name="delete"),
    path("me/audience", account.audience, name="audience"),
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(url="/admin/"), name="admin_door"),
    path("daily", daily.daily_page, name="daily"),
    path("daily/<variant:variant>", daily.daily_page, name="daily"),
    path("daily/<variant:variant>/start", daily.start, name="daily_start"),
    path("daily/<variant:variant>/give-up", daily.give_up, name="daily_give_up"),
    path("rules", rules.rules_page, name="rules"),
    path("rules/<variant:variant>", rules.rules_page, name="rules"),
    path("daily/<variant:variant>/<day>", daily.past_daily, name="past_daily"),
    path("daily/<variant:variant>/<day>/practise", daily.practise, name="practise"),
    path("learn", learn.lesson_page, name="learn"),
    path("learn/move", learn.lesson_move, name="learn_move"),
    path("me/name", player.name, name="name"),
    path("me/preferences", player.preferences, name="preferences"),
    path("manifest.webmanifest", site.manifest, name="manifest"),
    path("favicon.ico", site.favicon, name="favicon"),
    path("robots.txt", site.robots, name="robots"),
    path("healthz", site.health, name="health"),
]

socket_patterns = [
    path("ws/game/<game:public_id>", feed_socket(BoardFeed.open)),
    path("ws/game/<game:public_id>/progress", feed_socket(ProgressFeed.open)),
    path("ws/game/<game:public_id>/crowd", feed_socket(CrowdFeed.open)),
    re_path(
        r"^ws/daily/(?P<pk>[0-9]{1,9})/(?P<scope>auto|friends|world)/(?P<page>[0-9]{1,6})$",
        feed_socket(LeaderboardFeed.open),
    ),
    path("ws/race/<game:public_id>", feed_socket(RaceFeed.open)),
    path("ws/race/<game:public_id>/rivals", feed_socket(RivalsFeed.open)),
    path("ws/friends", feed_socket(FriendsFeed.open)),
    path("ws/live", feed_socket(LobbyFeed.open)),
    re_path("", feed_socket(lambda cookies: None)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
