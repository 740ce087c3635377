"""The sockets' addresses: the `socket_patterns` of every `urls` module that the site includes."""

from django.urls import URLPattern, get_resolver, re_path

from games.live.sockets import feed_socket


def socket_patterns() -> list[URLPattern]:
    modules = [
        getattr(included, "urlconf_module", None) for included in get_resolver().url_patterns
    ]
    found = [each for module in modules for each in getattr(module, "socket_patterns", [])]
    return [*found, re_path("", feed_socket(lambda cookies: None))]
