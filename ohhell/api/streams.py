"""The routes that open a stream. `ohhell.server.streams` keeps it open."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.events.feeds import GameFeed, Message
from games.events.player_feed import AnyNotice, PlayerFeed
from games.events.types import AnyEvent
from games.models import OPEN
from games.presence import Watch
from games.refusals import Conflict, Missing, Refusal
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
from ohhell.api.errors import audience_of, error_body
from ohhell.api.inputs import Input
from ohhell.api.stream_inputs import LAST_ID, CombinedStreamQuery, StreamQuery
from ohhell.api.stream_items import (
    AnyStreamItem,
    EndedItem,
    GameItemFeed,
    NoticeItemFeed,
    OpenedItem,
    RefusedItem,
    as_message,
)
from ohhell.guards.addresses import client_address
from ohhell.server.hub import Stream, Subscription
from ohhell.server.streams import SCOPE_KEY
from players import tokens

EVENT_STREAM = "text/event-stream"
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


class _NeedsLogin(Refusal):
    status = 401


def _to_game(
    request: Request, id: UUID, after: int, kind: type[GameFeed], *, looking: bool
) -> Subscription | None:
    """None if the game is over and there are no later events."""
    table, viewer = read_table(id), viewer_of(request)
    feed = kind(table, viewer, after)
    if table.game.status not in OPEN and after >= table.game.last_event:
        return None
    if after > table.game.last_event:
        message = Sentence(
            "The last event is %(last_event)s. Fetch the game again.",
            last_event=table.game.last_event,
        )
        raise Conflict(Code.UNKNOWN_EVENT, message)
    return Subscription(feed, Watch(viewer.id, feed.topic) if viewer and looking else None)


def _to_notices(request: Request, after: int | None, kind: type[PlayerFeed]) -> Subscription:
    resume_from = None if after is None else datetime.fromtimestamp(after / 1000, UTC)
    return Subscription(kind(caller_of(request).id, resume_from))


class StreamView(RefusesInJSON, SpectatorView):
    authentication_classes = [BearerAuthentication, TicketAuthentication, CookieAuthentication]
    http_method_names = ["get", "options"]

    def resume_point(self, request: Request) -> int | None:
        query = request.query_params.dict()
        if last_id := request.headers.get("Last-Event-ID"):
            query["after"] = last_id
        return StreamQuery.read(query).get("after")

    def open(
        self,
        request: Request,
        subscriptions: list[Subscription],
        opening: Sequence[Message] = (),
        opening_id: int | None = None,
    ) -> HttpResponse:
        handover = request.META.get("asgi.scope", {}).get(SCOPE_KEY)
        if handover is None:
            raise _NoStreams(Code.STREAMS_UNAVAILABLE, Sentence("Streams need `ohhell serve`."))
        if request.auth is None:
            owner, digest = client_address(request), None
            limit = settings.ANONYMOUS_STREAMS_PER_ADDRESS
        else:
            owner, digest = str(request.user.pk), request.auth.pk
            limit = settings.STREAMS_PER_ACCOUNT
        handover.stream = Stream(subscriptions, opening, opening_id, owner, limit, digest)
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
        if subscription := _to_game(request, id, after, GameFeed, looking=True):
            return self.open(request, [subscription])
        return HttpResponse(status=204)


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
        subscription = _to_notices(request, self.resume_point(request), PlayerFeed)
        return self.open(request, [subscription], opening_id=subscription.feed.opening_id)


class CombinedStreamView(StreamView):
    @extend_schema(
        operation_id="stream_combined",
        parameters=[CombinedStreamQuery],
        responses={(200, EVENT_STREAM): AnyStreamItem},
    )
    def get(self, request: Request) -> HttpResponse:
        """Several games' events and the caller's notices, as Server-Sent Events on one connection.

        A game that is refused or ends does not end the others. Items have no `id`: to resume, send
        each game's last `seq` in `games`, and the last `notices_after`.
        """
        query, viewer = CombinedStreamQuery.from_query(request), viewer_of(request)
        if not (viewer or query["games"]):
            raise NotAuthenticated
        subscriptions: list[Subscription] = []
        opened = OpenedItem(
            type="opened", player_id=viewer.id if viewer else None, notices_after=None
        )
        items: list[AnyStreamItem] = [opened]
        for id, after in query["games"].items():
            try:
                game = _to_game(request, id, after, GameItemFeed, looking=id in query["looking_at"])
            except Refusal as refusal:
                items.append({**self._refused(request, refusal), "game_id": id})
                continue
            if game:
                subscriptions.append(game)
            else:
                items.append(EndedItem(type="ended", game_id=id))
        if viewer and query.get("notices", True):
            given = query.get("notices_after")
            notices = _to_notices(request, int(given) if given else None, NoticeItemFeed)
            opened["notices_after"] = given or str(notices.feed.opening_id)
            subscriptions.append(notices)
        elif query.get("notices"):
            anonymous = _NeedsLogin(Code.NOT_AUTHENTICATED, Sentence("Log in to get notices."))
            items.append(self._refused(request, anonymous))
        return self.open(request, subscriptions, list(map(as_message, items)))

    def _refused(self, request: Request, refusal: Refusal) -> RefusedItem:
        if isinstance(refusal, Missing) and not request.user.is_authenticated:
            message = Sentence.finished(str(self.log_in_message))
            refusal = _NeedsLogin(Code.NOT_AUTHENTICATED, message)
        errors = error_body([refusal], refusal.status, audience_of(request))["errors"]
        return RefusedItem(type="refused", status=refusal.status, errors=errors)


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
