"""Reads DATABASE_URL into an entry of Django's DATABASES."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from ohhell.environment.urls import bad_port, split_url, unknown_option

_EXAMPLE = "postgres://user:password@host/name"
_POSTGRESQL = "django.db.backends.postgresql"
# Django and psycopg take these themselves, and pass every other option to libpq.
_DRIVER_OPTIONS = {
    "assume_role",
    "isolation_level",
    "pool",
    "prepare_threshold",
    "server_side_binding",
}


def read_database_url(text: str) -> dict[str, Any]:
    if text.startswith("sqlite:"):
        return _parse(text)
    url = split_url("DATABASE_URL", text, _EXAMPLE)
    if environ.Env.DB_SCHEMES.get(url.scheme, url.scheme) != _POSTGRESQL:
        raise ImproperlyConfigured(f"DATABASE_URL must look like {_EXAMPLE}.")
    # Given no path, django-environ would escape the password a second time.
    database = _parse(f"{url.scheme}://{url.netloc}{url.path or '/'}?{url.query}")
    options = database.get("OPTIONS", {})
    if unknown := options.keys() - _DRIVER_OPTIONS - _libpq_options():
        raise ImproperlyConfigured(unknown_option("DATABASE_URL", url, min(unknown)))
    if not database["NAME"] and "service" not in options:
        raise ImproperlyConfigured(f"DATABASE_URL names no database. It must look like {_EXAMPLE}.")
    return database


def _parse(url: str) -> dict[str, Any]:
    try:
        return dict(environ.Env.db_url_config(url))
    except ValueError:
        raise bad_port("DATABASE_URL") from None


def _libpq_options() -> set[str]:
    # Imported here, because a server on SQLite never loads it.
    from psycopg.pq import Conninfo

    return {option.keyword.decode() for option in Conninfo.get_defaults()}
