"""Closing a tournament. Its deals are shown only once no entrant can play them any more."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Entry, Tournament
from games.online.play import cancel_game
from games.online.position import changing
from games.signals import tournament_settled
from games.tournaments.access import lock_tournament
from players.locks import lock_rows
from players.models import Club
from players.steps import short_step

logger = logging.getLogger(__name__)

# Someone who entered just before the closing time can still finish a short game.
GRACE = timedelta(minutes=15)


def close_now(tournament_id: UUID) -> None:
    """Take no more entries. Safe to repeat."""
    now = timezone.now()
    Tournament.objects.filter(id=tournament_id, closes_at__gt=now).update(closes_at=now)
    _settle(tournament_id)


def close_due_tournaments() -> None:
    due = Tournament.objects.filter(closed_at=None, closes_at__lte=timezone.now())
    for tournament_id in list(due.order_by("closes_at").values_list("id", flat=True)):
        try:
            _end_late_tables(tournament_id)
            _settle(tournament_id)
        except Exception:
            # It stays due, and must not keep the later ones open.
            logger.exception("tournament=%s could not be closed", tournament_id)


def _end_late_tables(tournament_id: UUID) -> None:
    late = _playing(tournament_id).filter(tournament__closes_at__lte=timezone.now() - GRACE)
    for game_id in list(late.values_list("game", flat=True)):
        with short_step(), changing(game_id) as position:
            # The game may have ended meanwhile, or the closing time been put off.
            if late.filter(game=game_id).exists():
                cancel_game(position, "tournament_closed")


def _playing(tournament_id: UUID) -> QuerySet[Entry]:
    """Without par, which plays on by itself."""
    entries = Entry.objects.filter(tournament=tournament_id, status=Entry.Status.PLAYING)
    return entries.exclude(player=None)


def _settle(tournament_id: UUID) -> None:
    while not _try_to_settle(tournament_id):
        pass


def _try_to_settle(tournament_id: UUID) -> bool:
    """False if its club changed between the two locks. Locking the club then could deadlock."""
    with transaction.atomic():
        # A league writes its result as it closes, and locks the club for that.
        club = Tournament.objects.filter(id=tournament_id).values("club")
        locked = lock_rows(Club.objects.filter(id__in=club))
        tournament = lock_tournament(tournament_id)
        if tournament.club_id not in (None, *locked):
            return False
        if tournament.closed_at or tournament.is_open or _playing(tournament_id).exists():
            return True
        tournament.closed_at = timezone.now()
        tournament.save(update_fields=["closed_at"])
        tournament_settled.send(Tournament, tournament=tournament)
    return True
