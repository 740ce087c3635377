from django.urls import path

from games.milestones import views

urlpatterns = [path("milestones/review", views.review_wins, name="review_wins")]
