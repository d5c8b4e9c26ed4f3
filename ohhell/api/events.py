"""A game's events, a page at a time."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from games.events.reading import describe_event, events_after
from games.events.types import AnyEvent
from games.tables import read_table
from ohhell.api.access import SpectatorView
from ohhell.api.authentication import viewer_of
from ohhell.api.inputs import Input
from ohhell.api.pages import Page


class EventQuery(Input):
    after = serializers.IntegerField(
        min_value=0, default=0, help_text="The last `seq` you have, or a view's `last_event`."
    )
    page_size = serializers.IntegerField(min_value=1, max_value=1000, default=500)


class EventsView(SpectatorView):
    @extend_schema(operation_id="list_events", parameters=[EventQuery], responses=Page[AnyEvent])
    def get(self, request: Request, id: UUID) -> Response:
        """What happened, in order. `seq` runs from 1 without gaps, for every viewer."""
        query = EventQuery.from_query(request)
        after, size = query["after"], query["page_size"]
        table = read_table(id)
        seat = table.admit(viewer_of(request))
        # Leave out events newer than the seats just read: by then the seat could be someone else's.
        last = min(after + size, table.game.last_event)
        events = events_after(id, after, max(last - after, 0))

        def page_after(seq: int) -> str:
            return replace_query_param(request.build_absolute_uri(), "after", seq)

        return Response(
            {
                "next": page_after(last) if last < table.game.last_event else None,
                "previous": page_after(max(after - size, 0)) if after else None,
                "results": [
                    describe_event(e, None if seat is None else seat.number) for e in events
                ],
            }
        )
