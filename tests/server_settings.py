"""A real server's own settings, with less to wait for, and push services on loopback."""

from yukon_site.settings import *  # noqa: F403

INSTALLED_APPS = [*INSTALLED_APPS, "tests.brisk"]  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
PUSH_SERVICES = ["http://127.0.0.1:*"]
