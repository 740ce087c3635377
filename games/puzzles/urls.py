from django.urls import path

from games.puzzles import views

urlpatterns = [
    path("puzzles", views.puzzles_page, name="puzzles"),
    path("puzzles/next", views.next_puzzle, name="next_puzzle"),
    path("puzzles/<code:public_id>", views.puzzle_page, name="puzzle"),
    path("puzzles/<code:public_id>/move", views.move, name="puzzle_move"),
    path("puzzles/<code:public_id>/verdict", views.verdict, name="puzzle_verdict"),
    path("puzzles/<code:public_id>/again", views.again, name="puzzle_again"),
]
