"""Messages, mutes and reports in a download, a deletion and a handover, and their expiry."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.chat.messages import KEPT_AFTER_THE_END
from games.chat.people import tables_of
from games.models import ChatMessage, Delivery, Mute, Report
from players.models import Player
from players.steps import delete_in_steps

CLOSED_REPORTS_KEPT = timedelta(days=365)


def chat_sections(player: Player) -> dict[str, QuerySet[Any, Any]]:
    """Nothing here tells a person who has muted, blocked or reported them."""
    received = Delivery.objects.filter(recipient=player).exclude(message__sender=player).shown()
    return {
        "messages_sent": player.messages.order_by("created_at").values(
            "game_id", "created_at", "phrase", "text"
        ),
        "messages_received": received.order_by("id").values(
            "unread",
            game_id=F("message__game"),
            sender=F("message__sender__name"),
            created_at=F("message__created_at"),
            phrase=F("message__phrase"),
            text=F("message__text"),
        ),
        "mutes": player.mutes.order_by("id").values(
            "person_id", "game_id", "created_at", name=F("person__name")
        ),
        "reports_made": player.reports_made.order_by("created_at").values(
            "reported_id", "game_id", "reason", "note", "created_at"
        ),
    }


def forget_chat(player: Player, without_name: Callable[[str], str]) -> None:
    """For a deleted account. `without_name` takes the person's names out of a text."""
    player.messages.all().delete()
    player.deliveries.all().delete()
    Mute.objects.filter(Q(player=player) | Q(person=player)).delete()
    player.reports_received.all().delete()
    player.reports_made.exclude(closed_at=None).delete()
    own_tables = Q(game__in=tables_of(player.id))
    for message in ChatMessage.objects.filter(own_tables, phrase=""):
        if (text := without_name(message.text)) != message.text:
            ChatMessage.objects.filter(id=message.id).update(text=text)
    for report in Report.objects.filter(own_tables | Q(reporter=player)):
        evidence = [{**copy, "text": without_name(copy["text"])} for copy in report.evidence]
        note = without_name(report.note)
        Report.objects.filter(id=report.id).update(evidence=evidence, note=note)
    # Whoever is driven away by abuse still has their open report looked at.
    player.reports_made.update(reporter=None, note="")


def hand_over_chat(old: Player, new: Player) -> None:
    """Mutes of the guest and reports about them move too, so that logging in escapes neither."""
    old.messages.update(sender=new)
    old.deliveries.filter(message__in=new.deliveries.values("message")).delete()
    old.deliveries.update(recipient=new)
    new.deliveries.filter(message__sender=new, unread=True).update(unread=False)
    for mute in Mute.objects.filter(Q(player=old) | Q(person=old)):
        owner, person = (new.id if id == old.id else id for id in (mute.player_id, mute.person_id))
        if owner != person:
            Mute.objects.get_or_create(player_id=owner, person_id=person, game_id=mute.game_id)
        mute.delete()
    old.reports_made.update(reporter=new)
    old.reports_received.update(reported=new)
    new.reports_made.filter(reported=new).delete()


def forget_old_chat() -> None:
    now = timezone.now()
    delete_in_steps(ChatMessage.objects.filter(game__ended_at__lt=now - KEPT_AFTER_THE_END))
    delete_in_steps(Report.objects.filter(closed_at__lt=now - CLOSED_REPORTS_KEPT))
