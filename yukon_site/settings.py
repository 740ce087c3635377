"""The one settings file. docs/deploy.md lists the environment variables that steer it."""

import os
from urllib.parse import urlsplit

from yukon_site import environment, services
from yukon_site.server import assets, logs

DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = os.environ.get("YUKON_DEBUG") == "1"

SOLVER_WORKERS = services.solver_workers()

# How many daily backups are kept. With 0, none is made.
DAILY_BACKUPS = environment.number("YUKON_BACKUPS", environment.USUAL_BACKUPS)

PUBLIC_URL = environment.public_url()
# Set by `yukon serve` when it listens on every interface: the address that friends can reach.
NETWORK_URL = os.environ.get(environment.NETWORK_URL, "")

# With no public address, friends may know this computer by any name or number.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    _host = urlsplit(PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
TRUSTED_PROXIES = environment.networks("YUKON_TRUSTED_PROXIES")
# `--url` expects a tunnel or proxy on this machine. The variable alone believes nobody.
LOCAL_PROXY = environment.BY_URL_OPTION in os.environ and not TRUSTED_PROXIES
if LOCAL_PROXY:
    TRUSTED_PROXIES = ["127.0.0.1", "::1"]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https:")
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = environment.number("YUKON_HSTS_SECONDS", 30 * 24 * 3600)
    # They ask for subdomains and preloading, which would bind sites that are not ours.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "games.site.errors.csrf_failure"

INSTALLED_APPS = [
    # First, so that its runserver (with sockets) wins over the one in staticfiles.
    "yukon_site.ops",
    # From the top down: each imports only those after it.
    "games.lobby",
    "games.accounts",
    "games.milestones",
    "games.clubs",
    "games.learn",
    "games.offline",
    "games.feedback",
    "games.feedback.former_app",
    "games.puzzles",
    "games.daily",
    "games.races",
    "games.help",
    "games.suggestions",
    "games.rated",
    "games.supply",
    "games.table",
    "games.play",
    "games.push",
    "games.notices",
    "games.players",
    "games.site",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "yukon_site.server.headers.policy_headers",
    "games.players.language_choice.in_their_language",
    "yukon_site.server.limits.request_limits",
    "yukon_site.server.repeats.Repeats",
    # Sessions are for the admin and password resets. Players are known by their own cookie.
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.players.cookies.guest_cookie",
    "games.accounts.signed_out.AskToSignIn",
    "games.site.errors.Refusals",
]

ROOT_URLCONF = "yukon_site.urls"
APPEND_SLASH = False
ASGI_APPLICATION = "yukon_site.asgi.application"
AUTH_USER_MODEL = "players.Account"
AUTHENTICATION_BACKENDS = ["games.accounts.credentials.ThrottledBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
PASSWORD_RESET_TIMEOUT = 3600
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
LANGUAGE_CODE = "en"
LOCALE_PATHS = [assets.CATALOGUES]
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
TIME_ZONE = "UTC"

# A reset link must point at the site's own address, whatever Host a request claims.
_mail = services.mail() if PUBLIC_URL else {}
SENDS_MAIL = bool(_mail)
if _mail:
    vars().update(_mail)
    DEFAULT_FROM_EMAIL = os.environ.get("YUKON_MAIL_FROM", f"yukon@{urlsplit(PUBLIC_URL).hostname}")

# The only addresses that the server posts notifications to. A star is one label of a host.
PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]

# Room for a 1 MB record and the form around it.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = environment.number(
    "YUKON_MAX_BODY", 1_100_000
)
# Browsers reconnect after 35 silent seconds.
HEARTBEAT_SECONDS = min(15, max(1, environment.number("YUKON_HEARTBEAT_SECONDS", 15)))
MAX_FRAME = environment.number("YUKON_MAX_FRAME", 1024)
MAX_HISTORY = environment.number("YUKON_MAX_HISTORY", 10_000)
MAX_SOCKETS = environment.number("YUKON_MAX_SOCKETS", 10_000)
MAX_SOCKETS_AN_ADDRESS = environment.number("YUKON_MAX_SOCKETS_AN_ADDRESS", 1500)

# How many, in how many seconds. YUKON_RATE_CHEERS=30 changes a count, and 0 lifts it.
RATES = {
    name: (environment.number(f"YUKON_RATE_{name.upper()}", count), seconds)
    for name, (count, seconds) in {
        "moves": (3000, 60),
        "games": (600, 600),
        "branches": (60, 3600),
        "guests": (1000, 3600),
        "solver": (1200, 60),
        "writes": (6000, 60),
        "cheers": (20, 60),
        "suggestions": (120, 60),
        "calls": (10, 600),
        "invitations": (30, 600),
        "feedback": (200, 3600),
        "sign_ins": (600, 600),
        "sign_ins_by_name": (10, 600),
        "codes": (30, 600),
        "missed_days": (60, 3600),
        "exports": (10, 3600),
        "mails": (20, 3600),
    }.items()
}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets.ASSET_ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.site.templatetags.yukon",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.site.context.site",
                "games.players.context.visitor",
                "games.notices.context.notices",
                "games.lobby.deal_choice.levels",
            ],
        },
    }
]

DATABASES = {"default": services.database(DATA_DIR)}
CHANNEL_LAYERS = {"default": services.channel_layer()}
REDIS_URL = services.redis_url()
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
    # Sums of players' pasts. Each is checked against the database whenever it is used.
    "past": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "past",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 5000},
    },
}

RELEASE = assets.fingerprint()
STATIC_URL = f"/static/{RELEASE}/"
STATIC_ROOT = DATA_DIR / "static-cache" / RELEASE
STATICFILES_DIRS = [assets.ASSET_ROOT / "static"]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedStaticFilesStorage"}}

LOGGING = logs.configuration()
