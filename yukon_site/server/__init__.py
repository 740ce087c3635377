"""Serving the site: the listener, the bridge to Django, headers, limits, assets and logs."""
