from django.urls import path

from games.feedback import views

urlpatterns = [path("feedback", views.feedback, name="feedback")]
