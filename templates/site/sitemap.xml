<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for translations in pages %}{% for code, address in translations %}<url><loc>{{ site.url }}{{ address }}</loc></url>
{% endfor %}{% endfor %}</urlset>
