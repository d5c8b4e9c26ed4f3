"""Cursor pages that refuse what they cannot honour."""

from datetime import datetime
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

from ohhell.api.inputs import Input, in_utc


class _PageSize(Input):
    page_size = serializers.IntegerField(min_value=1, max_value=200)


class NewestFirst(CursorPagination):
    ordering = ("-created_at", "id")
    page_size_query_param = "page_size"

    def get_page_size(self, request: Request) -> int:
        return int(
            _PageSize.read({"page_size": request.query_params.get("page_size", 50)})["page_size"]
        )

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        if cursor is not None and cursor.position is not None:
            try:
                in_utc(datetime.fromisoformat(str(cursor.position)), "cursor")
            except ValueError:
                raise NotFound(self.invalid_cursor_message) from None
        return cursor

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        paged = super().get_paginated_response_schema(schema)
        return {**paged, "required": ["next", "previous", "results"]}
