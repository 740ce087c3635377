from django.urls import path

from games.rated import views

urlpatterns = [
    path("rated", views.rated_page, name="rated"),
    path("game/<game:public_id>/rating", views.change, name="rating_change"),
]
