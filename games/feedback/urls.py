from django.urls import path, re_path
from django.views.generic import RedirectView

from games.feedback import views

urlpatterns = [
    path("feedback", views.feedback, name="feedback"),
    # Where the operator's pages for feedback once were.
    re_path(
        "^admin/pages/(?P<page>[a-z0-9/]*)$",
        RedirectView.as_view(url="/admin/feedback/%(page)s", query_string=True),
        name="former_admin",
    ),
]
