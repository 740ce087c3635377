from django.urls import path

from games.table import views

urlpatterns = [
    path("game/<game:public_id>", views.game_page, name="game"),
    path("game/<game:public_id>/restart", views.restart, name="restart"),
    path("game/<game:public_id>/result", views.result, name="result"),
    path("game/<game:public_id>/record", views.record, name="record"),
]
