"""Reads REDIS_URL once, and spells it out for redis-py and for Celery's kombu.

Left to themselves, the two accept different schemes and options, and kombu verifies no certificate.
"""

import os
import re
import ssl
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import SplitResult, quote, unquote, urlencode

from django.core.exceptions import ImproperlyConfigured

from ohhell.environment.urls import options_of, port_of, split_url, unknown_option, yes_or_no

_EXAMPLE = "redis://user:password@host:6379/0, the same with rediss://, or unix:///path/to/socket"
_SOCKET_SCHEMES = ("unix", "redis+socket", "socket")
_TIMEOUTS = ("socket_timeout", "socket_connect_timeout")
_TLS_PATHS = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")
_TLS_TEXTS = ("ssl_ca_data", "ssl_ciphers", "ssl_password")
_TLS_OPTIONS = ("ssl_cert_reqs", "ssl_check_hostname", *_TLS_PATHS, *_TLS_TEXTS)
_OPTIONS = ("db", "username", "password", *_TIMEOUTS, *_TLS_OPTIONS)
_LONGEST_TIMEOUT = 3600


@dataclass(frozen=True, repr=False)
class RedisAddress:
    client_url: str = ""
    """For redis-py. It has no timeouts, which would override those that a caller passes."""
    broker_url: str = "memory://localhost/"
    """For kombu, which takes `tls` and `timeouts` as separate settings."""
    tls: dict[str, Any] = field(default_factory=dict)
    timeouts: dict[str, float] = field(default_factory=dict)


def read_redis_url(text: str) -> RedisAddress:
    if not text.strip():
        return RedisAddress()
    url = split_url("REDIS_URL", text, _EXAMPLE)
    if url.scheme not in ("redis", "rediss", *_SOCKET_SCHEMES):
        raise ImproperlyConfigured(f"REDIS_URL must look like {_EXAMPLE}.")
    options = options_of(url)
    if url.scheme in _SOCKET_SCHEMES and "virtual_host" in options:
        # Celery's name for the database of a socket.
        options["db"] = options.pop("virtual_host")
    if unknown := options.keys() - _OPTIONS:
        sentence = unknown_option("REDIS_URL", url, min(unknown))
        raise ImproperlyConfigured(f"{sentence} It takes {', '.join(_OPTIONS)}.")
    if url.scheme != "rediss" and options.keys() & _TLS_OPTIONS:
        raise ImproperlyConfigured("REDIS_URL has ssl_ options, so it must begin with rediss://.")
    timeouts = {name: _seconds(name, options[name]) for name in _TIMEOUTS if name in options}
    login = _login(url, options)
    if url.scheme in _SOCKET_SCHEMES:
        place, db = login + _socket_path(url), _database_number(options.get("db", ""))
        return RedisAddress(
            f"unix://{place}?db={db}", f"redis+socket://{place}?virtual_host={db}", {}, timeouts
        )
    db = _database_number(options.get("db", url.path.strip("/")))
    plain = f"{url.scheme}://{login}{_host_and_port(url)}/{db}"
    tls = _tls(options) if url.scheme == "rediss" else {}
    return RedisAddress(f"{plain}?{urlencode(tls)}" if tls else plain, plain, tls, timeouts)


def _login(url: SplitResult, options: dict[str, str]) -> str:
    user = unquote(url.username or "") or options.get("username", "")
    password = unquote(url.password or "") or options.get("password", "")
    return f"{quote(user, safe='')}:{quote(password, safe='')}@" if user or password else ""


def _host_and_port(url: SplitResult) -> str:
    host = url.hostname or "localhost"
    if re.search("[,;]", url.netloc.rpartition("@")[2]):
        raise ImproperlyConfigured("REDIS_URL must name one server.")
    return f"{f'[{host}]' if ':' in host else host}:{port_of('REDIS_URL', url) or 6379}"


def _socket_path(url: SplitResult) -> str:
    if url.hostname or not url.path.strip("/"):
        raise ImproperlyConfigured(
            "For a socket, REDIS_URL must look like unix:///run/redis.sock, with three slashes."
        )
    return quote(unquote(url.path))


def _database_number(text: str) -> int:
    if not re.fullmatch("[0-9]{0,9}", text):
        raise ImproperlyConfigured(
            "The database in REDIS_URL must be a number, as in redis://host:6379/0."
        )
    return int(text or 0)


def _seconds(name: str, text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= _LONGEST_TIMEOUT:
        raise ImproperlyConfigured(
            f"In REDIS_URL, {name} must be a number of seconds, above 0 and at most "
            f"{_LONGEST_TIMEOUT}."
        )
    return float(text)


def _tls(options: dict[str, str]) -> dict[str, Any]:
    demand = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if demand not in ("required", "optional", "none"):
        raise ImproperlyConfigured("In REDIS_URL, ssl_cert_reqs must be required or none.")
    check = yes_or_no("REDIS_URL", "ssl_check_hostname", options.get("ssl_check_hostname", "true"))
    tls = {
        "ssl_cert_reqs": demand,
        "ssl_check_hostname": check and demand != "none",
        **{name: options[name] for name in (*_TLS_PATHS, *_TLS_TEXTS) if name in options},
    }
    if "ssl_certfile" in tls:
        # One file may hold both, but the asyncio client loads a certificate only with a key file.
        tls.setdefault("ssl_keyfile", tls["ssl_certfile"])
    elif "ssl_keyfile" in tls:
        raise ImproperlyConfigured("REDIS_URL has ssl_keyfile, so it needs ssl_certfile too.")
    _try_loading(tls)
    return tls


def _try_loading(tls: dict[str, Any]) -> None:
    """Load what the clients load when they connect, where a failure would look like an outage."""
    for name in _TLS_PATHS:
        if name in tls and not os.access(tls[name], os.R_OK):
            raise ImproperlyConfigured(
                f"In REDIS_URL, {name} is {tls[name]}, which is missing or may not be read."
            )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    loaders: dict[str, Callable[[str], None]] = {
        "ssl_ca_certs": context.load_verify_locations,
        "ssl_ca_data": lambda data: context.load_verify_locations(cadata=data),
        "ssl_ciphers": context.set_ciphers,
        # Given no password for an encrypted key, OpenSSL would wait for one on the terminal.
        "ssl_certfile": lambda path: context.load_cert_chain(
            path, tls["ssl_keyfile"], tls.get("ssl_password", "")
        ),
    }
    for name, load in loaders.items():
        if name not in tls:
            continue
        try:
            load(tls[name])
        except (OSError, TypeError, ValueError) as error:
            raise ImproperlyConfigured(
                f"In REDIS_URL, {name} cannot be used ({error}). Certificates and keys must be "
                "PEM, and an encrypted key needs ssl_password."
            ) from None
