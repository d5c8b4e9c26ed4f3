"""Django settings, from environment variables. docs/operations.md lists them."""

import sys
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from corsheaders.defaults import default_headers
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import get_language_info, to_language

from ohhell import __version__
from ohhell.environment.database_url import read_database_url
from ohhell.environment.mail_url import read_mail_url, read_sender
from ohhell.environment.push import read_fcm_credentials, read_push_origins
from ohhell.environment.redis_url import read_redis_url
from ohhell.environment.values import read_folder, read_log_level, read_number, read_public_url
from ohhell.secret_key import stored_secret_key

env = environ.Env()

# Every variable that can be wrong is read here. Exiting prints the sentence alone, where Django's
# commands and Celery would each wrap the exception in a traceback.
try:
    DATA_DIR = read_folder("OHHELL_DATA_DIR", env.str("OHHELL_DATA_DIR", ""), default=Path("data"))
    DATABASE_URL = env.str("DATABASE_URL", "")
    _database: dict[str, Any] = (
        read_database_url(DATABASE_URL)
        if DATABASE_URL
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "ohhell.sqlite3"}
    )
    BACKUP_DIR = read_folder(
        "OHHELL_BACKUP_DIR", env.str("OHHELL_BACKUP_DIR", ""), default=DATA_DIR / "backups"
    )
    _backup_days = env.str("OHHELL_DAILY_BACKUPS", "")
    DAILY_BACKUPS = read_number(
        "OHHELL_DAILY_BACKUPS",
        "0" if _backup_days.strip().lower() == "off" else _backup_days,
        default=0 if DATABASE_URL else 7,
        most=1000,
    )
    _redis = read_redis_url(env.str("REDIS_URL", ""))
    _mail = read_mail_url(env.str("EMAIL_URL", ""))
    DEFAULT_FROM_EMAIL = read_sender(env.str("OHHELL_MAIL_FROM", ""))
    _turn_mail_seconds = read_number(
        "OHHELL_TURN_MAIL_DELAY", env.str("OHHELL_TURN_MAIL_DELAY", ""), default=60, most=10**9
    )
    PUBLIC_URL = read_public_url(env.str("OHHELL_PUBLIC_URL", ""))
    PROXIES = read_number("OHHELL_PROXIES", env.str("OHHELL_PROXIES", ""), default=0, most=100)
    _log_level = read_log_level(env.str("OHHELL_LOG_LEVEL", ""))
    PUSH_ORIGINS = read_push_origins(env.list("OHHELL_PUSH_ORIGINS", default=[]))
    FCM_CREDENTIALS = read_fcm_credentials(env.str("OHHELL_FCM_CREDENTIALS", ""))
except ImproperlyConfigured as error:
    sys.exit(str(error))

# Where things are kept

REDIS_URL = _redis.client_url
REDIS_TIMEOUTS = _redis.timeouts
SECRET_KEY = env.str("OHHELL_SECRET_KEY", "")
METRICS_TOKEN = env.str("OHHELL_METRICS_TOKEN", "").strip()

if not (DATABASE_URL and SECRET_KEY):
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        SECRET_KEY = SECRET_KEY or stored_secret_key(DATA_DIR)
    except OSError as error:
        sys.exit(f"Cannot use {DATA_DIR} for data ({error.strerror}). Set OHHELL_DATA_DIR.")

_database_options: dict[str, dict[str, Any]] = {
    # SQLite ignores select_for_update, so every transaction takes the write lock at once.
    "django.db.backends.sqlite3": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    },
    "django.db.backends.postgresql": {"connect_timeout": 2, "tcp_user_timeout": 10_000},
}
DATABASES = {
    "default": {
        # Requests run on a fixed number of threads, each of which keeps one connection.
        "CONN_MAX_AGE": 600,
        "CONN_HEALTH_CHECKS": True,
        # A pooler in transaction mode loses them.
        "DISABLE_SERVER_SIDE_CURSORS": True,
        **_database,
        "ENGINE": _database["ENGINE"].replace("django.db.backends", "ohhell.database"),
        "OPTIONS": {**_database_options[_database["ENGINE"]], **_database.get("OPTIONS", {})},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# How the server is reached

PUBLIC_URL_IS_SET = bool(env.str("OHHELL_PUBLIC_URL", ""))
_public = urlsplit(PUBLIC_URL)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _public.hostname or ""]
ALLOWED_HOSTS += [host.strip() for host in env.list("OHHELL_ALLOWED_HOSTS", default=[])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL_IS_SET else []

if _public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Django

DEBUG = env.bool("OHHELL_DEBUG", False)
ROOT_URLCONF = "ohhell.urls"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en-gb"
LOCALE_PATHS = [Path(__file__).parent / "locale"]
# Each catalogue adds its language.
_languages = [to_language(path.parts[-3]) for path in LOCALE_PATHS[0].glob("*/*/django.po")]
LANGUAGES = [
    (code, get_language_info(code)["name"]) for code in (LANGUAGE_CODE, *sorted(_languages))
]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

INSTALLED_APPS = [
    "ohhell",
    "ohhell.web",
    "ohhell.admin_config.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
    "knox",
    "rest_framework",
    "players",
    "games",
    "games.leagues",
    "games.push",
]

MIDDLEWARE = [
    "ohhell.health.HealthMiddleware",
    "ohhell.metrics.MetricsMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "ohhell.transfer.static_files.StaticFilesMiddleware",
    "ohhell.transfer.compression.CompressionMiddleware",
    "ohhell.transfer.caching.CachingMiddleware",
    "ohhell.languages.LanguageMiddleware",
    "ohhell.guards.addresses.AddressMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "ohhell.sessions.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Served straight from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "ohhell.logs.DiscreetFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Django logs every 4xx as a warning, but a refused move is normal.
        "django.request": {"level": "ERROR"},
        **{name: {"level": _log_level} for name in ("ohhell", "games", "players")},
    },
}

# Accounts

AUTH_USER_MODEL = "players.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "players.tokens.RevokeOnPasswordChange"}]
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
REST_KNOX = {
    "AUTH_HEADER_PREFIX": "Bearer",
    "TOKEN_TTL": timedelta(seconds=SESSION_COOKIE_AGE),
    "MIN_REFRESH_INTERVAL": 24 * 60 * 60,
}

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
PASSWORD_RESET_TIMEOUT = 60 * 60

# Guards. The rates are in ohhell/guards/rates.py.

_OFF = ("off", "false", "no", "0")
THROTTLE = env.str("OHHELL_THROTTLE", "").lower() not in _OFF
OPEN_CLUBS = env.str("OHHELL_OPEN_CLUBS", "").lower() not in _OFF
CLUBS_PER_ACCOUNT = 10
MEMBERS_PER_OPEN_CLUB = 200
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
# The largest sheet that an organiser can type has this many cells.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 13_000
OPEN_GAMES_PER_ACCOUNT = 100
WAITING_IMPORTS_PER_ACCOUNT = 3
STREAMS_PER_ACCOUNT = 20
ANONYMOUS_STREAMS_PER_ADDRESS = 200

# Count wrong passwords by username and address together. Someone who guesses then locks out neither
# everyone on a club's Wi-Fi nor the account's owner at home.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "ohhell.guards.lockout.folded_username"
AXES_CLIENT_IP_CALLABLE = "ohhell.guards.addresses.client_address"
AXES_LOCKOUT_CALLABLE = "ohhell.guards.lockout.locked_out"

# Mail

vars().update(_mail)
EMAIL_TIMEOUT = 20
TURN_MAIL_DELAY = timedelta(seconds=_turn_mail_seconds)

# The API

CORS_URLS_REGEX = r"^/api/"
_cors_origins = [origin.strip() for origin in env.list("OHHELL_CORS_ORIGINS", default=[])]
CORS_ALLOW_ALL_ORIGINS = "*" in _cors_origins
CORS_ALLOWED_ORIGINS = [origin.rstrip("/") for origin in _cors_origins if origin != "*"]
CORS_ALLOW_HEADERS = [
    *default_headers,
    "idempotency-key",
    "if-none-match",
    "last-event-id",
    "prefer",
]
CORS_EXPOSE_HEADERS = ["etag", "location", "retry-after"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "ohhell.api.authentication.BearerAuthentication",
        "ohhell.api.authentication.CookieAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["ohhell.api.inputs.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "ohhell.api.schema.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": ["ohhell.api.throttling.DeclaredLimits"],
    "DEFAULT_METADATA_CLASS": "ohhell.api.metadata.Metadata",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
}
DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "ohhell.api.exception_handler.ExceptionHandler",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "ohhell",
    "VERSION": __version__,
    "DESCRIPTION": (
        "Play Oh Hell (Boerenbridge). Register to get a token, and send it as "
        "`Authorization: Bearer <token>`. This server's own pages log in with `cookie` instead, "
        "and repeat the cookie `csrftoken` in the header `X-CSRFToken`.\n\n"
        "This API grows: ignore fields and event types that "
        "you do not know, and expect new error codes, scorings and bot levels."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "PATH_CONVERTER_OVERRIDES": {"any_uuid": {"type": "string", "format": "uuid"}},
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["ohhell.api.schema_document.complete"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

# Celery. A task is only a wake-up: the database says what is due, and the sweeper finds it.

CELERY_BROKER_URL = _redis.broker_url
CELERY_BROKER_USE_SSL = _redis.tls or False
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = (
    # These timeouts are for workers and beat. games.broker has a shorter one for what it sends.
    {"socket_timeout": 1, "socket_connect_timeout": 1, **REDIS_TIMEOUTS, "max_retries": 0}
    if REDIS_URL
    else {"polling_interval": 0.02}
)
CELERY_TASK_QUEUES: dict[str, Any] = {name: {"routing_key": name} for name in ("turns", "jobs")}
CELERY_TASK_DEFAULT_QUEUE = "jobs"
CELERY_TASK_ROUTES = {"games.advance": {"queue": "turns"}, "games.sweep": {"queue": "turns"}}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_DB_REUSE_MAX = 1000
CELERY_BEAT_SCHEDULER = "ohhell.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.sweep", "schedule": 1.0, "options": {"expires": 60}},
    "mail": {"task": "ohhell.send_mail", "schedule": 10.0, "options": {"expires": 60}},
    "imports": {"task": "games.run_imports", "schedule": 10.0, "options": {"expires": 60}},
    "reviews": {"task": "games.review", "schedule": 10.0, "options": {"expires": 60}},
    "ratings": {"task": "leagues.update_ratings", "schedule": 10.0, "options": {"expires": 60}},
    "tournaments": {
        "task": "games.close_tournaments",
        "schedule": 10.0,
        "options": {"expires": 60},
    },
    "compact": {"task": "games.compact", "schedule": 10.0, "options": {"expires": 60}},
    "tidy": {"task": "ohhell.tidy", "schedule": 60 * 60.0},
}
