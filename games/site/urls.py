from django.urls import path

from games.site import views

urlpatterns = [
    path("<path:path>/qr.svg", views.qr_code, name="qr_code"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("words/<slug:release>/<slug:language>.js", views.catalogue, name="catalogue"),
    path("favicon.ico", views.favicon, name="favicon"),
    path("robots.txt", views.robots, name="robots"),
    path("sitemap.xml", views.sitemap, name="sitemap"),
]
