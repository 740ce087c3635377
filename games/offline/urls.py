from django.urls import path

from games.offline import views

urlpatterns = [
    path("offline", views.first_deal, name="offline"),
    path("offline/deals", views.deals, name="packed_deals"),
    path("offline/no-connection", views.no_connection, name="no_connection"),
    path("worker.js", views.worker, name="worker"),
]
