from django.urls import path

from games.help.advice import fair_hint, outlook, peeking_hint
from games.help.views import advice, review, solve

urlpatterns = [
    path("game/<game:public_id>/hint", advice.advise, {"ask": peeking_hint}, name="hint"),
    path("game/<game:public_id>/coach", advice.advise, {"ask": fair_hint}, name="fair_hint"),
    path("game/<game:public_id>/chance", advice.chance, name="chance"),
    path("game/<game:public_id>/outlook", advice.advise, {"ask": outlook}, name="outlook"),
    path("game/<game:public_id>/review", review.review, name="review"),
    path("game/<game:public_id>/retry", review.retry, name="retry"),
    path("game/<game:public_id>/win", review.watch_a_win, name="watch_a_win"),
    path("accuracy", review.accuracy, name="accuracy"),
    path("solve", solve.solve_page, name="solve"),
    path("solve/play", solve.play_layout, name="play_layout"),
]
