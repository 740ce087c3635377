"""The site's own settings for a real server, with a quick hash and push services on loopback."""

from yukon_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
PUSH_SERVICES = ["http://127.0.0.1:*"]
