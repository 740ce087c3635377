from django.urls import path

from games.learn.views import lesson, rules

urlpatterns = [
    path("learn", lesson.lesson_page, name="learn"),
    path("learn/move", lesson.lesson_move, name="learn_move"),
    path("rules", rules.rules_page, name="rules"),
    path("rules/<variant:variant>", rules.rules_page, name="rules"),
]
