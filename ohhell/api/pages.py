"""Cursor pagination that refuses a bad size, cursor or filter, where DRF would ignore it."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Generic, TypedDict, TypeVar

from django.core.exceptions import ValidationError as DjangoValidationError
from django.db import DataError
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from games.shapes import Keywords
from ohhell.api.inputs import Input, refuse_unknown

DEFAULT_SIZE, MAX_SIZE = 50, 200


T = TypeVar("T")


class Page(TypedDict, Generic[T]):
    next: Annotated[str | None, Keywords(format="uri")]
    previous: Annotated[str | None, Keywords(format="uri")]
    results: list[T]


class _PageSize(Input):
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_SIZE)


class NewestFirst(CursorPagination):
    ordering: tuple[str, ...] = ("-created_at", "id")
    page_size_query_param = "page_size"

    def get_page_size(self, request: Request) -> int:
        size = request.query_params.get("page_size", DEFAULT_SIZE)
        return int(_PageSize.read({"page_size": size})["page_size"])

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> Any:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (ValueError, OverflowError, DataError, DjangoValidationError):
            # The cursor's position is the only part of the query that is not checked yet.
            raise NotFound(self.invalid_cursor_message) from None

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        cursor, size = super().get_schema_operation_parameters(view)
        cursor["description"] = "As in the `next` or `previous` of another page."
        size["schema"] |= {"minimum": 1, "maximum": MAX_SIZE, "default": DEFAULT_SIZE}
        return [cursor, size]


class ByName(NewestFirst):
    ordering = ("name", "id")


class PagedView(GenericAPIView[Any]):
    pagination_class = NewestFirst

    def page(
        self, rows: QuerySet[Any], describe: Callable[[Any], Any], filters: Iterable[str] = ()
    ) -> Response:
        return self.get_paginated_response(list(map(describe, self.rows_on_page(rows, filters))))

    def rows_on_page(self, rows: QuerySet[Any], filters: Iterable[str] = ()) -> list[Any]:
        refuse_unknown(self.request.query_params, [*filters, "cursor", "page_size"])
        return list(self.paginate_queryset(rows) or [])
