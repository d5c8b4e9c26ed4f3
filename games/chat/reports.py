"""Reporting a person to the server's admin, and what the admin can do about it."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.chat.people import lock_people, tables_of
from games.chat.text import NOTE_LENGTH, one_line
from games.events.log import timestamp
from games.models import ChatMessage, Report, ReportOutcome
from games.online.absence import leave_every_game
from games.refusals import Missing
from games.sentences import Sentence
from players.models import Player, User
from players.tokens import revoke_tokens

NOTES_LENGTH = 5 * NOTE_LENGTH
"""How much an open report keeps of the notes that were added to it."""


def report_person(
    reporter: Player, player_id: UUID, game_id: UUID, reason: str, note: str = ""
) -> Report:
    """While a report about this person and table is open, another one updates it."""
    note = one_line(note, "note")
    with transaction.atomic():
        found = _have_met(reporter, player_id, game_id) and lock_people(reporter, [player_id])
        if not found:
            message = Sentence("That person has not shared this table with you, or invited you.")
            raise Missing(message)
        (person,) = found
        about = {"reporter": reporter, "reported": person, "game_id": game_id}
        # The lock keeps this from saving over an admin who is closing the report.
        report = open_reports().filter(**about).select_for_update().first()
        report = report or Report(**about, reported_name=person.name)
        report.reason = reason
        if note not in report.note:
            report.note = f"{report.note}\n{note}".strip()[-NOTES_LENGTH:]
        copied = [copy["id"] for copy in report.evidence]
        report.evidence += map(_copy, _received(reporter, person, game_id).exclude(id__in=copied))
        report.save()
    return report


def _have_met(reporter: Player, person_id: UUID, game_id: UUID) -> bool:
    if reporter.game_invitations.filter(game=game_id, inviter=person_id).exists():
        return True
    return all(tables_of(each).filter(game=game_id).exists() for each in (reporter.id, person_id))


def _received(reporter: Player, person: Player, game_id: UUID) -> QuerySet[ChatMessage]:
    """Also what a mute or a block now hides, because people often block before they report."""
    sent = person.messages.filter(game=game_id, deliveries__recipient=reporter)
    return sent.order_by("created_at")


def _copy(message: ChatMessage) -> dict[str, str]:
    return {
        "id": str(message.id),
        "at": timestamp(message.created_at),
        "phrase": message.phrase,
        "text": message.text,
    }


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(closed_at=None)


def close_reports(reports: QuerySet[Report], outcome: str = ReportOutcome.CLOSED) -> int:
    return reports.filter(closed_at=None).update(outcome=outcome, closed_at=timezone.now())


def deactivate(player: Player, user: User) -> None:
    """End the person's logins, take them out of their games, and close the reports about them."""
    with transaction.atomic():
        # Games are locked first, as in every other change.
        leave_every_game(player)
        User.objects.filter(id=user.id).update(is_active=False)
        revoke_tokens(user)
        close_reports(player.reports_received.all(), ReportOutcome.DEACTIVATED)
