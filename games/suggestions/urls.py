from django.urls import path

from games.live.sockets import feed_socket
from games.suggestions.feeds import SuggestionFeed
from games.suggestions.views import calls, table

urlpatterns = [
    path("game/<game:public_id>/suggest", table.suggest, name="suggest"),
    path("game/<game:public_id>/suggestions", table.suggestions, name="suggestions"),
    path("game/<game:public_id>/ask", calls.ask, name="ask_for_help"),
    path("help/<code:code>", calls.call, name="call_for_help"),
]

socket_patterns = [path("ws/game/<game:public_id>/suggestions", feed_socket(SuggestionFeed.open))]
