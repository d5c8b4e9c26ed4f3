"""Messages at a table, muting, and reporting a person."""

from typing import Annotated
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.chat import chat_view, messages, muting, reports
from games.chat.chat_view import ChatJSON, ChatMessageJSON, MutedPersonJSON, PlayerReportJSON
from games.chat.text import MESSAGE_LENGTH, NOTE_LENGTH
from games.codes import Code
from games.idempotency import create_once
from games.models import ChatMessage, Mute, Phrase, ReportReason
from games.refusals import Missing, Refusal
from games.sentences import Sentence
from games.shapes import known
from ohhell.api.authentication import caller_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, idempotency_key
from ohhell.api.inputs import Boolean, Input, Text
from ohhell.api.pages import Page, PagedView
from ohhell.guards import limits


class PhraseKey(serializers.ChoiceField):
    schema_type = Annotated[str, known(Phrase)]


class Reason(serializers.ChoiceField):
    schema_type = Annotated[str, known(ReportReason)]


class NewMessage(Input):
    phrase = PhraseKey(Phrase.values, required=False)
    text = Text(
        max_length=MESSAGE_LENGTH,
        required=False,
        help_text="Instead of a phrase, at a private table. Line breaks become spaces.",
    )


class ChatChange(Input):
    muted = Boolean(required=False, help_text="Hide the others' messages at this table.")
    read_up_to = serializers.UUIDField(
        required=False, help_text="Mark the message with this id as read, and all before it."
    )


class NewReport(Input):
    player_id = serializers.UUIDField()
    game_id = serializers.UUIDField(
        help_text="A table that they shared with the caller, or invited the caller to."
    )
    reason = Reason(ReportReason.values)
    note = Text(max_length=NOTE_LENGTH, required=False, allow_blank=True)


class ChatView(APIView):
    @extend_schema(operation_id="get_chat", responses=ChatJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """What the caller can send at this table, what is unread, and who is there.

        403 `not_seated`; 409 `not_an_online_game`.
        """
        player = caller_of(request)
        return Response(chat_view.describe_chat(messages.own_table(id, player), player))

    @extend_schema(operation_id="change_chat", request=ChatChange, responses=ChatJSON)
    def patch(self, request: Request, id: UUID) -> Response:
        """Mark messages as read, or mute or unmute the table, on all of the caller's devices."""
        player = caller_of(request)
        table = messages.own_table(id, player)
        change = ChatChange.from_body(request)
        if "read_up_to" in change:
            messages.mark_read(table.game, player, change["read_up_to"])
        if "muted" in change:
            muting.set_table_muted(player, table.game, change["muted"])
        return Response(chat_view.describe_chat(table, player))


class MessagesView(PagedView):
    queryset = ChatMessage.objects.none()
    rate_limits = [limits.MESSAGES]

    @extend_schema(operation_id="list_messages", responses=Page[ChatMessageJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """What was sent while the caller had a seat, newest first, less what is muted or blocked.

        403 `not_seated`; 409 `not_an_online_game`.
        """
        player = caller_of(request)
        game = messages.own_table(id, player).game
        return self.page(messages.messages_for(game, player), chat_view.describe_message)

    @extend_schema(
        operation_id="send_message",
        parameters=[IDEMPOTENCY_KEY],
        request=NewMessage,
        responses={201: ChatMessageJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Send either a phrase or a text to the people at the table.

        403 `not_seated`, `phrases_only`; 409 `chat_closed`, `too_many_messages`.
        """
        player = caller_of(request)
        table = messages.own_table(id, player)
        body = NewMessage.from_body(request)
        if len(body) != 1:
            raise Refusal(Code.INVALID, Sentence("Send either a phrase or a text."))
        message_id = create_once(
            player,
            idempotency_key(request),
            [request.path, body],
            lambda: messages.send_message(table, player, **body).id,
        )
        return Response(chat_view.describe_message(player.messages.get(id=message_id)), 201)


class UnreadView(PagedView):
    queryset = ChatMessage.objects.none()

    @extend_schema(operation_id="list_unread_messages", responses=Page[ChatMessageJSON])
    def get(self, request: Request) -> Response:
        """The unread messages at all of the caller's tables, newest first."""
        return self.page(messages.unread_messages(caller_of(request)), chat_view.describe_message)


class MutesView(PagedView):
    queryset = Mute.objects.none()

    @extend_schema(operation_id="list_mutes", responses=Page[MutedPersonJSON])
    def get(self, request: Request) -> Response:
        """The people whom the caller has muted."""
        mutes = caller_of(request).mutes.filter(game=None).select_related("person")
        return self.page(mutes, chat_view.describe_mute)


class MuteView(APIView):
    rate_limits = [limits.ARRANGEMENTS]

    @extend_schema(operation_id="mute_person", request=None, responses={204: None})
    def put(self, request: Request, player_id: UUID) -> Response:
        """Hide the messages of someone the caller has played with, at every table."""
        Input.from_body(request)
        muting.mute_person(caller_of(request), player_id)
        return Response(status=204)

    @extend_schema(operation_id="unmute_person", responses={204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Show their messages again, also those that they sent meanwhile."""
        muting.unmute_person(caller_of(request), player_id)
        return Response(status=204)


class ReportsView(APIView):
    rate_limits = [limits.REPORTS]

    @extend_schema(
        operation_id="report_person",
        parameters=[IDEMPOTENCY_KEY],
        request=NewReport,
        responses={201: PlayerReportJSON},
    )
    def post(self, request: Request) -> Response:
        """Report a person to the server's admin, with what they wrote to the caller at that table.

        While that report is open, another one about the same person and table adds to it.
        """
        player = caller_of(request)
        body = NewReport.from_body(request)
        report_id = create_once(
            player,
            idempotency_key(request),
            [request.path, {name: str(value) for name, value in body.items()}],
            lambda: reports.report_person(player, **body).id,
        )
        if (report := player.reports_made.filter(id=report_id).first()) is None:
            raise Missing(Sentence("That person's account has been deleted."))
        return Response(chat_view.describe_report(report), 201)
