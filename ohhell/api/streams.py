"""The routes that open a stream. `ohhell.server.streams` keeps it open."""

from datetime import UTC, datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.events.feeds import Feed, GameFeed
from games.events.player_feed import AnyNotice, PlayerFeed
from games.events.types import AnyEvent
from games.models import OPEN
from games.refusals import Conflict, Refusal
from games.sentences import Sentence
from games.tables import read_table
from ohhell.api.access import RefusesInJSON, SpectatorView
from ohhell.api.authentication import (
    BearerAuthentication,
    CookieAuthentication,
    TicketAuthentication,
    caller_of,
    viewer_of,
)
from ohhell.api.inputs import Input
from ohhell.guards.addresses import client_address
from ohhell.server.hub import Stream
from ohhell.server.streams import SCOPE_KEY
from players import tokens

EVENT_STREAM = "text/event-stream"
LAST_ID = 10**14
LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID",
    {"type": "integer", "minimum": 0, "maximum": LAST_ID},
    "header",
    description="The last `id` received. It wins over `after`.",
)


class StreamTicketJSON(TypedDict):
    ticket: str
    expires_in: Annotated[int, "Seconds in which to open a stream, which then stays open."]


class _NoStreams(Refusal):
    status = 501


class StreamQuery(Input):
    after = serializers.IntegerField(
        min_value=0, max_value=LAST_ID, required=False, help_text="The last `id` received."
    )
    ticket = serializers.CharField(required=False, help_text="From `POST stream-tickets/`.")


class StreamView(RefusesInJSON, SpectatorView):
    authentication_classes = [BearerAuthentication, TicketAuthentication, CookieAuthentication]
    http_method_names = ["get", "options"]

    def resume_point(self, request: Request) -> int | None:
        query = request.query_params.dict()
        if last_id := request.headers.get("Last-Event-ID"):
            query["after"] = last_id
        return StreamQuery.read(query).get("after")

    def open(self, request: Request, feed: Feed) -> HttpResponse:
        handover = request.META.get("asgi.scope", {}).get(SCOPE_KEY)
        if handover is None:
            raise _NoStreams(Code.STREAMS_UNAVAILABLE, Sentence("Streams need `ohhell serve`."))
        if request.auth is None:
            limit = settings.ANONYMOUS_STREAMS_PER_ADDRESS
            handover.stream = Stream(feed, client_address(request), limit, None)
        else:
            limit = settings.STREAMS_PER_ACCOUNT
            handover.stream = Stream(feed, str(request.user.pk), limit, request.auth.pk)
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return HttpResponse(content_type=EVENT_STREAM, headers=headers)


class GameStreamView(StreamView):
    @extend_schema(
        operation_id="stream_game",
        parameters=[StreamQuery, LAST_EVENT_ID],
        responses={
            (200, EVENT_STREAM): AnyEvent,
            204: OpenApiResponse(description="The game is over and there are no later events."),
        },
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The game's events as Server-Sent Events: `id` is `seq`, `data` the JSON.

        Without a resume point it starts at the first event. It ends after the game does.
        """
        after = self.resume_point(request) or 0
        table = read_table(id)
        feed = GameFeed(table, viewer_of(request), after)
        if table.game.status not in OPEN and after >= table.game.last_event:
            return HttpResponse(status=204)
        if after > table.game.last_event:
            message = Sentence(
                "The last event is %(last_event)s. Fetch the game again.",
                last_event=table.game.last_event,
            )
            raise Conflict(Code.UNKNOWN_EVENT, message)
        return self.open(request, feed)


class PlayerStreamView(StreamView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="stream_my_games",
        parameters=[StreamQuery, LAST_EVENT_ID],
        responses={(200, EVENT_STREAM): AnyNotice},
    )
    def get(self, request: Request) -> HttpResponse:
        """News from all of the caller's games, as Server-Sent Events.

        It opens with `your_turn` for every game that waits for the caller. After a resume, the
        news of the last few seconds may come again.
        """
        after = self.resume_point(request)
        resume_from = None if after is None else datetime.fromtimestamp(after / 1000, UTC)
        return self.open(request, PlayerFeed(caller_of(request).id, resume_from))


class StreamTicketsView(APIView):
    @extend_schema(
        operation_id="create_stream_ticket", request=None, responses={201: StreamTicketJSON}
    )
    def post(self, request: Request) -> Response:
        """A ticket that opens streams only, for `EventSource`, which sends no header."""
        Input.from_body(request)
        ticket = tokens.issue_ticket(request.auth)
        return Response(
            StreamTicketJSON(ticket=ticket, expires_in=tokens.TICKET_SECONDS), status=201
        )
