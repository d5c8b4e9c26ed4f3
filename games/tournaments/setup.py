"""Starting, changing and deleting a tournament."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.bots import STRONG
from games.codes import Code
from games.models import Tournament, TournamentDeal
from games.online import admission, dealing
from games.refusals import Conflict, Refusal
from games.rules import Rules, left_of
from games.sentences import Sentence
from games.tournaments.access import lock_tournament, require_open
from players.models import Club, Player

USUAL_LENGTH = timedelta(days=7)
LONGEST = timedelta(days=90)


def create_tournament(
    creator: Player | None,
    *,
    seats: int,
    rules: Rules,
    name: str = "",
    bot: str = STRONG,
    closes_at: datetime | None = None,
    club: Club | None = None,
    day: date | None = None,
) -> Tournament:
    """All of its deals are drawn now. Open-ended rules are played through once."""
    rules = replace(rules, open_ended=False)
    tournament = Tournament(creator=creator, name=name, club=club, day=day)
    tournament.seats, tournament.bot, tournament.rules = seats, bot, rules.to_json()
    tournament.closes_at = closes_at or tournament.created_at + USUAL_LENGTH
    if day is None:
        _check_closing_time(tournament.closes_at)
    with transaction.atomic():
        if creator:
            admission.lock_players([creator])
        tournament.save(force_insert=True)
        TournamentDeal.objects.bulk_create(_draw_deals(tournament, rules))
    return tournament


def _draw_deals(tournament: Tournament, rules: Rules) -> list[TournamentDeal]:
    rows, seats = [], tournament.seats
    dealer = dealing.draw_dealer(seats)
    for number, cards in enumerate(rules.hand_sizes(), 1):
        deal = dealing.deal(rules=rules, number=number, seats=seats, cards=cards, dealer=dealer)
        row = TournamentDeal(tournament=tournament, number=number, dealer=dealer)
        row.hands, row.trump_card = deal.hands, deal.trump_card or ""
        rows.append(row)
        dealer = left_of(dealer, seats)
    return rows


def _check_closing_time(closes_at: datetime) -> None:
    if closes_at <= timezone.now():
        raise Refusal(Code.INVALID, Sentence("That time has passed."), "closes_at")
    if closes_at - timezone.now() > LONGEST:
        message = Sentence("A tournament closes within the next %(most)s days.", most=LONGEST.days)
        raise Refusal(Code.INVALID, message, "closes_at")


def change_tournament(tournament_id: UUID, **changes: Any) -> None:
    """Set `name` or `closes_at`. The time can be put off until the deals have been shown."""
    with transaction.atomic():
        tournament = lock_tournament(tournament_id)
        if changes.get("closes_at", tournament.closes_at) != tournament.closes_at:
            if tournament.closed_at:
                require_open(tournament)
            _check_closing_time(changes["closes_at"])
        Tournament.objects.filter(id=tournament_id).update(**changes)


def delete_tournament(tournament_id: UUID) -> None:
    with transaction.atomic():
        tournament = lock_tournament(tournament_id)
        if tournament.entries.exists():
            message = Sentence("Someone has entered this tournament, so it can only be closed.")
            raise Conflict(Code.HAS_ENTRIES, message)
        tournament.delete()
