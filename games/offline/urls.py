from django.urls import path

from games.offline import views
from games.site.replies import plain_page

urlpatterns = [
    path("offline", views.first_deal, name="offline"),
    path("offline/deals", views.deals, name="packed_deals"),
    path("offline/no-connection", plain_page("offline/no_connection.html"), name="no_connection"),
    path("worker.js", views.worker, name="worker"),
]
