from django.urls import path

from games.live.sockets import feed_socket
from games.notices import views
from games.notices.feeds import NoticeFeed

urlpatterns = [path("notices/close", views.close, name="close_notice")]

socket_patterns = [path("ws/notices", feed_socket(NoticeFeed.open))]
