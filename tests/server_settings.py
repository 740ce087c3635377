"""The site's own settings with a quick hash, for a real server where people sign in often."""

from yukon_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
