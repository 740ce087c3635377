from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

from yukon_site.ops.health import health

urlpatterns = [
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(url="/admin/"), name="admin_door"),
    path("healthz", health, name="health"),
]
