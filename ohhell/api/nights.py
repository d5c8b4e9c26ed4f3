"""Club nights."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues.models import Attendance
from games.leagues.night_view import NightTableJSON, describe_tables
from ohhell.api.authentication import caller_of
from ohhell.api.pages import NewestFirst, Page, PagedView


class _SoonestFirst(NewestFirst):
    ordering = ("held_on", "night__created_at", "id")


class MyTablesView(PagedView):
    pagination_class = _SoonestFirst
    queryset = Attendance.objects.select_related("night__season__league")

    @extend_schema(operation_id="list_my_tables", responses=Page[NightTableJSON])
    def get(self, request: Request) -> Response:
        """The caller's tables at club nights from yesterday on, soonest first."""
        # Yesterday in UTC may be tonight where the club meets.
        seats = self.get_queryset().filter(
            member__in=caller_of(request).memberships.current(),
            night__held_on__gte=timezone.localdate() - timedelta(days=1),
        )
        shown = self.rows_on_page(seats.annotate(held_on=F("night__held_on")))
        return self.get_paginated_response(describe_tables(shown))
