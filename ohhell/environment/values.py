"""Reads the settings that are a number, a log level, a folder or the server's own address."""

import logging
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


def read_number(variable: str, text: str, *, default: int, most: int) -> int:
    if not text.strip():
        return default
    with suppress(ValueError):
        if 0 <= int(text) <= most:
            return int(text)
    raise ImproperlyConfigured(f"{variable} must be a whole number from 0 to {most}, not {text!r}.")


def read_log_level(text: str) -> str:
    level = text.strip().upper() or "INFO"
    if level not in logging.getLevelNamesMapping():
        raise ImproperlyConfigured(
            f"OHHELL_LOG_LEVEL must be DEBUG, INFO, WARNING, ERROR or CRITICAL, not {text!r}."
        )
    return level


def read_folder(variable: str, text: str, *, default: Path) -> Path:
    try:
        return Path(text or default).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise ImproperlyConfigured(f"{variable} cannot be {text}: {error}") from None


def read_public_url(text: str) -> str:
    public_url = (text.strip() or "http://127.0.0.1:8000").rstrip("/")
    with suppress(ValueError):
        url = urlsplit(public_url)
        is_only_an_origin = re.fullmatch(r"https?://[^/?#\s]+", public_url, re.IGNORECASE)
        # Reading the port checks that it is a number.
        if is_only_an_origin and url.hostname and url.port != 0:
            return public_url
    raise ImproperlyConfigured("OHHELL_PUBLIC_URL must look like https://cards.example.org.")
