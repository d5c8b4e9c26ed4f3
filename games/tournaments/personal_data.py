"""A person's tournaments, when they download their data, log in as a guest or are deleted."""

from typing import Any

from django.db.models import QuerySet

from games.models import ENTRANT_SEAT, Bid, Entry, Game, Tournament
from games.online.absence import leave_game
from games.signals import tournament_settled
from games.tournaments.access import lock_tournament
from players.models import Player


def tournament_sections(player: Player) -> dict[str, QuerySet[Any, Any]]:
    return {
        "tournaments_started": player.tournaments.order_by("created_at").values(
            "id", "name", "created_at", "closes_at"
        ),
        "tournament_entries": player.entries.order_by("id").values(
            "tournament_id", "game_id", "status", "total"
        ),
    }


def hand_over_entries(guest: Player, account: Player) -> None:
    """Call it once the seats have moved, with both players' games locked."""
    guest.tournaments.update(creator=account)
    for entry in guest.entries.select_related("game").order_by("tournament"):
        tournament = lock_tournament(entry.tournament_id)
        own = account.entries.select_related("game").filter(tournament=tournament).first()
        if own and not _replaces(entry, own):
            _discard(entry, account)
            continue
        if own:
            _discard(own, account)
        Entry.objects.filter(id=entry.id).update(player=account)
        if own and tournament.closed_at:
            tournament_settled.send(Tournament, tournament=tournament, player=account)


def _replaces(guests: Entry, own: Entry) -> bool:
    """Logging in never erases a first try, and a table that was only opened is no try."""
    if own.status == Entry.Status.PLAYING and not _has_a_bid(own):
        return guests.status != Entry.Status.PLAYING or _has_a_bid(guests)
    return guests.game.ended_at is not None and guests.game.ended_at <= own.game.created_at


def _has_a_bid(entry: Entry) -> bool:
    return Bid.objects.filter(seat__game=entry.game_id, seat__number=ENTRANT_SEAT).exists()


def _discard(entry: Entry, account: Player) -> None:
    leave_game(entry.game_id, account)
    Game.objects.filter(id=entry.game_id).update(voided=True)
    entry.delete()


def forget_tournaments(player: Player) -> None:
    """Entries stay, as seats do. A name that the person gave may hold their own."""
    own = player.tournaments.filter(club=None)
    own.filter(entries=None).delete()
    own.update(name="")
    player.tournaments.update(creator=None)
