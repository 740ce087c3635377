from django.urls import path

from games.push import views

urlpatterns = [
    path("notifications", views.notifications, name="notifications"),
    path("notifications/key", views.key, name="notifications_key"),
]
