"""The admin's log, which is written in English and read in any language."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext

from games.local_forms import in_english
from games.sentences import Sentence
from games.stored_sentences import restored, stored, with_texts


def entries_about(model: type[Model], ids: Iterable[object]) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(model)
    return LogEntry.objects.filter(content_type=kind, object_id__in=[str(each) for each in ids])


def _to_store(message: Any) -> Any:
    """A sentence with values becomes a JSON object. Django's own messages are JSON lists."""
    if not isinstance(message, Sentence):
        return message
    if message.template and not message.values:
        return message.template
    return json.dumps(stored(message), ensure_ascii=False)


def _parsed(message: str) -> Any:
    """None for plain text, which may begin with a name that begins with a bracket."""
    try:
        return json.loads(message)
    except ValueError:
        return None


def message_in_english(message: str) -> str:
    if not isinstance(data := _parsed(message), dict):
        return message
    with in_english():
        return str(restored(data))


def message_with_texts(message: str, change: Callable[[str], str]) -> str:
    """A stored message, after `change` has rewritten whatever in it may quote a person."""
    if isinstance(data := _parsed(message), dict):
        return json.dumps(with_texts(data, change), ensure_ascii=False)
    # Django's list only the labels of the fields that changed.
    return message if isinstance(data, list) else change(message)


def _translated(message: str) -> str:
    if isinstance(parts := _parsed(message), dict):
        return str(restored(parts))
    if not isinstance(parts, list):
        return message and gettext(message)
    for changed in (part["changed"] for part in parts if "changed" in part):
        changed["fields"] = [_field_label(label) for label in changed["fields"]]
    return json.dumps(parts)


def _field_label(label: str) -> str:
    """Django stores a label with the capital that it gave it, and then finds no translation."""
    if gettext(label) != label:
        return label
    return str(capfirst(gettext(label[:1].lower() + label[1:])))


class TranslatedHistory(admin.ModelAdmin):  # type: ignore[type-arg]
    """An admin that logs a `Sentence`, and shows its history in the reader's language."""

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        return super().log_addition(request, obj, _to_store(message))

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        return super().log_change(request, obj, _to_store(message))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        page = super().history_view(request, object_id, extra_context)
        for entry in getattr(page, "context_data", {}).get("action_list", ()):
            entry.change_message = _translated(entry.change_message)
        return page
