"""Sending and reading messages. None of this locks the game or adds to its events."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.chat.people import lock_people
from games.chat.text import message_text
from games.codes import Code
from games.events.announcements import announce
from games.models import OPEN, Absence, ChatMessage, Delivery, Game, Kind
from games.online.blocks import blocked_with
from games.refusals import Conflict, Forbidden, Missing
from games.sentences import Sentence
from games.tables import Table, read_table
from players.models import Player

OPEN_AFTER_THE_END = timedelta(days=7)
"""Long enough for the players of a slow game to see the result and answer."""
KEPT_AFTER_THE_END = timedelta(days=90)
MESSAGES_PER_SEAT = 500
"""Counted for each person, so that nobody can use up the table's messages for the others."""


def own_table(game_id: UUID, player: Player) -> Table:
    """An online game in which the player has a seat."""
    table = read_table(game_id)
    table.admit(player)
    if table.game.kind != Kind.ONLINE:
        raise Conflict(Code.NOT_AN_ONLINE_GAME, Sentence("This game is played at a real table."))
    table.require_seat(player)
    return table


def is_open(game: Game) -> bool:
    if game.status in OPEN:
        return True
    return game.ended_at is not None and timezone.now() < game.ended_at + OPEN_AFTER_THE_END


def allows_free_text(game: Game) -> bool:
    return not game.public


def send_message(table: Table, sender: Player, *, phrase: str = "", text: str = "") -> ChatMessage:
    """Deliver a phrase, or else a text, to those who sit at the table now."""
    game = table.game
    if not is_open(game):
        message = Sentence("This game ended too long ago for new messages.")
        raise Conflict(Code.CHAT_CLOSED, message)
    if not (phrase or allows_free_text(game)):
        message = Sentence("At a public table you can send only the set phrases.")
        raise Forbidden(Code.PHRASES_ONLY, message, "text")
    text = "" if phrase else message_text(text)
    seats = {seat.player_id: seat for seat in table.seats if seat.player_id}
    with transaction.atomic():
        if not (others := lock_people(sender, seats)):
            raise Conflict(Code.CHAT_CLOSED, Sentence("Nobody else is at the table to read it."))
        _require_room(game, sender)
        sent = ChatMessage.objects.create(game=game, sender=sender, phrase=phrase, text=text)
        # Someone who has left their seat to a bot can read on, but is not told of each message.
        unread = {other.id: seats[other.id].absence != Absence.LEFT for other in others}
        blocked = blocked_with(sender.id)
        Delivery.objects.bulk_create(
            Delivery(message=sent, recipient_id=reader, unread=is_unread)
            for reader, is_unread in {**unread, sender.id: False}.items()
            if reader not in blocked
        )
        to_tell = Delivery.objects.filter(message=sent, unread=True).shown()
        if topics := list(to_tell.values_list("recipient", flat=True)):
            transaction.on_commit(lambda: announce(topics))
    return sent


def _require_room(game: Game, sender: Player) -> None:
    if game.messages.filter(sender=sender).count() >= MESSAGES_PER_SEAT:
        message = Sentence(
            "You have sent %(most)s messages at this table, which is the most allowed.",
            most=MESSAGES_PER_SEAT,
        )
        raise Conflict(Code.TOO_MANY_MESSAGES, message)


def messages_for(game: Game, reader: Player) -> QuerySet[ChatMessage]:
    shown = Delivery.objects.filter(recipient=reader, message__game=game).shown()
    return game.messages.filter(id__in=shown.values("message")).select_related("sender")


def unread_messages(reader: Player) -> QuerySet[ChatMessage]:
    """At all of the reader's tables."""
    unread = Delivery.objects.unread_by(reader.id)
    return ChatMessage.objects.filter(id__in=unread.values("message")).select_related("sender")


def mark_read(game: Game, reader: Player, up_to: UUID) -> None:
    """Mark one message as read, and all before it."""
    delivered = Delivery.objects.filter(recipient=reader, message__game=game)
    last = delivered.filter(message=up_to).values_list("message__created_at", flat=True).first()
    if last is None:
        raise Missing(Sentence("There is no such message at this table."))
    delivered.filter(unread=True, message__created_at__lte=last).update(unread=False)
