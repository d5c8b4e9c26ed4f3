"""A sample club with a played season. Its people are invented, and bots played their cards."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from random import Random
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from games.bots import LEVELS, NORMAL
from games.leagues import nights, results
from games.leagues.models import League, Night, Season
from games.leagues.ratings import update_ratings
from games.leagues.table_rules import rules_for
from games.records.sheet import Entry, Sheet, SheetRound, SheetSeat
from games.rules import Move, RoundState, deal_cards, seat_view
from players import accounts
from players.models import Club, Membership, Player, Role, User

# Fixed, so that the club is recognised whatever it has been renamed to.
CLUB_ID = UUID("5a3b1e00-de30-4c1b-8000-000000000001")
CLUB_NAME = "Sample club (demo)"
NIGHTS = 12
SEED = 7
WEEK = timedelta(weeks=1)
ORGANISER = "Olivia"
# How often each one makes a move at random. The last joins late, and so is provisional.
BLUNDERS = {
    ORGANISER: 0.10,
    "Amara": 0.0,
    "Bram": 0.25,
    "Chloé": 0.05,
    "Dev": 0.35,
    "Elif": 0.02,
    "Femke": 0.15,
    "Gustavo": 0.45,
    "Hana": 0.08,
    "Ivo": 0.30,
    "Jonas": 0.20,
    "Keiko": 0.12,
    "Lars": 0.50,
    "Maryam": 0.04,
    "Noor": 0.18,
    "Pavel": 0.10,
}


@dataclass(frozen=True)
class Demo:
    league: League
    username: str
    password: str


def create_demo() -> Demo | None:
    """All of it, or None if the club exists."""
    random, today = Random(SEED), timezone.localdate()
    days = [today - WEEK * weeks for weeks in reversed(range(NIGHTS))]
    with transaction.atomic():
        club, is_new = Club.objects.get_or_create(id=CLUB_ID, defaults={"name": CLUB_NAME})
        if not is_new:
            return None
        password = secrets.token_urlsafe(15)
        user = accounts.register(_free_username(), password, f"{ORGANISER} (demo)")
        members = [club.memberships.create(player=user.player, name=ORGANISER, role=Role.ORGANISER)]
        members += [
            club.memberships.create(player=Player.objects.create(name=name), name=name)
            for name in BLUNDERS
            if name != ORGANISER
        ]
        season = _open_season(club, days[0], today + 4 * WEEK)
        for day in days:
            known = members if day in days[-3:] else members[:-1]
            came = random.sample(known, len(known) - random.randint(0, 3))
            _play_night(_draw_night(season, day, came, random), random)
        _draw_night(season, today + WEEK, members[:14], random)
        update_ratings(season.league)
    return Demo(season.league, user.username, password)


def _free_username() -> str:
    names = (f"demo{number if number > 1 else ''}" for number in count(1))
    return next(name for name in names if not User.objects.filter(folded_username=name).exists())


def _open_season(club: Club, first_day: date, last_day: date) -> Season:
    league = League.objects.create(
        club=club,
        name="Sample league (demo)",
        rules={"sequence": "down", "max_cards": 8},
        public=True,
    )
    return league.seasons.create(
        name="Sample season",
        starts_on=first_day,
        ends_on=last_day,
        best_results=10,
        minimum_games=4,
    )


def _draw_night(season: Season, day: date, came: Sequence[Membership], random: Random) -> Night:
    night = season.nights.create(held_on=day)
    nights.set_attendance(night, came, random)
    return night


def _play_night(night: Night, random: Random) -> None:
    for table in nights.tables_of(night).values():
        rules = rules_for(night.season.league, len(table.members))
        seats = [SheetSeat(member.name, player_id=member.player_id) for member in table.members]
        sheet = Sheet(rules, seats, played_on=night.held_on)
        for cards in rules.hand_sizes():
            sheet.hand_sizes.append(cards)
            sheet.rounds.append(_play_round(sheet, cards, random))
        results.record_sheet(uuid4(), sheet, night.season, night, table.number)


def _play_round(sheet: Sheet, cards: int, random: Random) -> SheetRound:
    seats, played = len(sheet.seats), len(sheet.rounds)
    deal = deal_cards(seats=seats, cards=cards, dealer=played % seats, random=random)
    state = RoundState.start(sheet.rules, played + 1, deal)
    while (seat := state.turn) is not None:
        state = state.after(seat, _move(state, BLUNDERS[sheet.seats[seat].name], random))
    entries: list[Entry | None] = [
        Entry(bid, tricks) for bid, tricks in zip(state.bids, state.tricks_won, strict=True)
    ]
    return SheetRound(cards, entries, deal.dealer, state.trump)


def _move(state: RoundState, blunders: float, random: Random) -> Move:
    legal: Sequence[Move] = state.legal_bids() or state.legal_cards()
    if len(legal) == 1 or random.random() < blunders:
        return random.choice(legal)
    return LEVELS[NORMAL].choose(seat_view(state, state.turn), random)
