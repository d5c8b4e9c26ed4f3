"""Reads the two settings for push messages, so that a mistake in one stops the start."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

_ACCOUNT_FIELDS = {"type", "project_id", "private_key", "client_email", "token_uri"}


def read_push_origins(listed: Iterable[str]) -> list[str]:
    origins = [origin.strip().rstrip("/").lower() for origin in listed if origin.strip()]
    for origin in origins:
        if not re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]{1,5})?", origin):
            raise ImproperlyConfigured(
                f"OHHELL_PUSH_ORIGINS has {origin}. Each origin must look like "
                "https://push.example.org or http://127.0.0.1:8080."
            )
    return origins


def read_fcm_credentials(value: str) -> dict[str, Any] | None:
    """A Firebase service account's key: its JSON, or the path of that file."""
    if not (value := value.strip()):
        return None
    try:
        text = value if value.startswith("{") else Path(value).expanduser().read_text()
        account = json.loads(text)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot read the file that OHHELL_FCM_CREDENTIALS names ({error.strerror})."
        ) from None
    except (ValueError, RuntimeError):
        account = None
    if not isinstance(account, dict) or not account.keys() >= _ACCOUNT_FIELDS:
        raise ImproperlyConfigured(
            "OHHELL_FCM_CREDENTIALS must be the JSON key of a Firebase service account, or the "
            "path of that file."
        )
    return account
