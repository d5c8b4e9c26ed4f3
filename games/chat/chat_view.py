"""Messages, mutes and reports as JSON."""

from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.db.models import Q

from games.chat import messages
from games.chat.people import HAS_A_LOGIN
from games.chat.text import MESSAGE_LENGTH
from games.models import Block, ChatMessage, Delivery, Mute, Phrase, Report, ReportReason
from games.shapes import known
from games.tables import Table
from players.bot_label import BotAccountJSON
from players.models import Player


class ChatMessageJSON(TypedDict):
    id: UUID
    game_id: UUID
    player_id: Annotated[UUID, "The sender."]
    name: str
    bot_account: BotAccountJSON
    phrase: Annotated[str | None, "The key of a set phrase, or null for free text."]
    text: Annotated[str, "Plain text, never markup. A phrase comes in the reader's language."]
    created_at: datetime


class PhraseJSON(TypedDict):
    key: Annotated[str, known(Phrase)]
    text: str


class ChatPersonJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    muted: Annotated[bool, "By the caller."]
    blocked: Annotated[bool, "By the caller. Nobody learns who has blocked them."]


class ChatJSON(TypedDict):
    open: Annotated[bool, "Whether a message can be sent: someone else is there, in time."]
    free_text: Annotated[bool, "False at a public table, which has only the phrases."]
    max_length: Annotated[int, "Of a text, in Unicode code points."]
    phrases: list[PhraseJSON]
    muted: Annotated[bool, "The caller has muted the whole table."]
    unread: int
    latest_unread: ChatMessageJSON | None
    people: Annotated[
        list[ChatPersonJSON], "The others at the table, and those who wrote and then got up."
    ]


class MutedPersonJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    created_at: datetime


class PlayerReportJSON(TypedDict):
    id: UUID
    player_id: UUID
    game_id: UUID | None
    reason: Annotated[str, known(ReportReason)]
    note: str
    created_at: datetime


def wording(phrase: str, text: str) -> str:
    return str(Phrase(phrase).label) if phrase else text


def describe_message(message: ChatMessage) -> ChatMessageJSON:
    return {
        "id": message.id,
        "game_id": message.game_id,
        "player_id": message.sender_id,
        "name": message.sender.name,
        "bot_account": message.sender.bot_account,
        "phrase": message.phrase or None,
        "text": wording(message.phrase, message.text),
        "created_at": message.created_at,
    }


def describe_chat(table: Table, reader: Player) -> ChatJSON:
    game = table.game
    seated = {seat.player_id for seat in table.seats}
    received = Delivery.objects.filter(recipient=reader, message__game=game)
    met = Q(id__in=seated - {None}) | Q(id__in=received.values("message__sender"))
    people = Player.objects.filter(HAS_A_LOGIN, met).exclude(id=reader.id).order_by("name", "id")
    ids = [person.id for person in people]
    mutes = reader.mutes.filter(Q(person__in=ids) | Q(game=game))
    muted = set(mutes.values_list("person", flat=True))
    blocks = Block.objects.filter(blocker=reader, blocked__in=ids)
    blocked = set(blocks.values_list("blocked", flat=True))
    unread = messages.unread_messages(reader).filter(game=game)
    latest = unread.order_by("created_at").last()
    return {
        "open": messages.is_open(game) and not seated.isdisjoint(ids),
        "free_text": messages.allows_free_text(game),
        "max_length": MESSAGE_LENGTH,
        "phrases": [{"key": phrase.value, "text": str(phrase.label)} for phrase in Phrase],
        # The mute of a table names no person.
        "muted": None in muted,
        "unread": unread.count() if latest else 0,
        "latest_unread": describe_message(latest) if latest else None,
        "people": [
            {
                "player_id": person.id,
                "name": person.name,
                "bot_account": person.bot_account,
                "muted": person.id in muted,
                "blocked": person.id in blocked,
            }
            for person in people
        ],
    }


def describe_mute(mute: Mute) -> MutedPersonJSON:
    assert mute.person is not None
    return {
        "player_id": mute.person.id,
        "name": mute.person.name,
        "bot_account": mute.person.bot_account,
        "created_at": mute.created_at,
    }


def describe_report(report: Report) -> PlayerReportJSON:
    return {
        "id": report.id,
        "player_id": report.reported_id,
        "game_id": report.game_id,
        "reason": report.reason,
        "note": report.note,
        "created_at": report.created_at,
    }
