"""Correcting a result's sheet as one revision, which may add and remove players."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, NotRequired, TypedDict
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.leagues.models import Result
from games.leagues.seating import seat_as_played
from games.models import Action, Game, Kind, Revision
from games.records.checks import check_round
from games.records.paper.parts import taken_back
from games.records.paper.revisions import Change, Edit, revise_locked
from games.records.paper.round_edits import RoundFields, write_round
from games.records.sheet import MAX_PLAYERS, MIN_PLAYERS, Entry, Flag, Sheet, SheetSeat
from games.refusals import Conflict, Refusal
from games.sentences import Sentence
from games.tables import lock_table
from players.models import Club, Membership, Player, Role


class CorrectedRound(TypedDict):
    number: int
    bid: NotRequired[int]
    tricks: NotRequired[int]
    made: NotRequired[bool]
    score: NotRequired[int]


class CorrectedPlayer(TypedDict):
    member_id: UUID
    total: NotRequired[int]
    absent: NotRequired[bool]
    rounds: NotRequired[list[CorrectedRound]]


def correction(result: Result, author: Player, revision: int, content: Any, reason: str) -> Change:
    """`content` is the request, by which a retry is recognised."""
    return Change(result.game_id, author, revision, Action.CORRECTION, content, reason)


def correct(result: Result, change: Change, edit: Edit) -> None:
    """Apply an organiser's edit, which returns the corrected sheet."""

    def checked(sheet: Sheet, game: Game) -> Sheet:
        seated = {seat.player_id for seat in sheet.seats}
        sheet = edit(sheet, game) or sheet
        _require_players(sheet, seated)
        return sheet

    with transaction.atomic():
        table = lock_table(result.game_id)
        if table.game.kind != Kind.PAPER:
            message = Sentence("A game that was played online can be voided, but not changed.")
            raise Conflict(Code.NOT_A_PAPER_GAME, message)
        Club.objects.lock(result.season.league.club_id)
        revise_locked(table, change, checked)


def _require_players(sheet: Sheet, seated_before: set[UUID | None]) -> None:
    # Only a tournament's sheet starts with more.
    if len(sheet.seats) > (most := max(MAX_PLAYERS, len(seated_before))):
        message = Sentence("A sheet holds at most %(most)s players.", most=most)
        raise Refusal(Code.INVALID, message, "players")
    removed = seated_before - {seat.player_id for seat in sheet.seats}
    for number, round in enumerate(sheet.rounds, 1):
        if removed and sum(map(bool, round.entries)) < MIN_PLAYERS:
            message = Sentence(
                "Round %(round)s would have fewer than %(least)s players.",
                round=number,
                least=MIN_PLAYERS,
            )
            raise Conflict(Code.TOO_FEW_PLAYERS, message)
    for at, seat in enumerate(sheet.seats):
        has_played = not sheet.rounds or any(round.entries[at] for round in sheet.rounds)
        if seat.player_id not in seated_before and not has_played:
            message = Sentence("%(name)s is in no round. Give their rounds.", name=seat.name)
            raise Refusal(Code.INVALID, message, "players")


def follow_players(game: Game, **_: Any) -> None:
    """Receives `result_changed`, so it covers every way to change who is on a club's sheet."""
    if game.club_id is None or game.kind != Kind.PAPER:
        return
    revision = game.revisions.filter(number=game.revision).first()
    seats = [each for each in revision.changes if each["part"] == "seat"] if revision else []
    if revision is None or not seats:
        return
    before, after = (
        {each[side]["player_id"] for each in seats if each[side]} for side in ("before", "after")
    )
    gone = Membership.objects.filter(
        club=game.club_id, role=Role.FORMER, player__in=after - before, player__user__isnull=False
    )
    if revision.action != Action.UNDO and (member := gone.first()):
        message = Sentence(
            "%(name)s has left the club, so no result can be entered for them.", name=member.name
        )
        raise Conflict(Code.NOT_A_MEMBER, message)
    results = Result.objects.select_related("night__season__league")
    if (result := results.filter(game=game, voided=False).first()) and result.night:
        seat_as_played(result.night)


def sheet_before(sheet: Sheet, revisions: Sequence[Revision]) -> Sheet:
    """The sheet without these revisions, which are its latest, in order."""
    for revision in reversed(revisions):
        sheet = taken_back(sheet, revision.changes)
    return sheet


def with_more_seats(sheet: Sheet, seats: Sequence[SheetSeat]) -> Sheet:
    """The new players sit after the last, and have sat out every round so far."""
    sheet = deepcopy(sheet)
    if sheet.seating:
        sheet.seating += range(len(sheet.seats), len(sheet.seats) + len(seats))
    sheet.seats += seats
    for round in sheet.rounds:
        round.entries += [None] * len(seats)
    return sheet


def with_only_seats(sheet: Sheet, kept: Sequence[int]) -> Sheet:
    """The others keep their scores. A round whose tricks no longer add up is flagged."""
    sheet, numbers = deepcopy(sheet), {old: new for new, old in enumerate(kept)}
    if len(kept) == len(sheet.seats):
        return sheet
    order = [numbers[seat] for seat in sheet.clockwise if seat in numbers]
    sheet.seating = [] if order == sorted(order) else order
    sheet.seats = [sheet.seats[seat] for seat in kept]
    sheet.first_dealer = numbers.get(sheet.first_dealer, 0)
    sheet.adjustments = [
        replace(each, seat=numbers[each.seat]) for each in sheet.adjustments if each.seat in numbers
    ]
    for number, round in enumerate(sheet.rounds, 1):
        players = sum(map(bool, round.entries))
        round.entries = [round.entries[seat] for seat in kept]
        round.dealer = None if round.dealer is None else numbers.get(round.dealer)
        if sum(map(bool, round.entries)) < players:
            round.flags = []
            check_round(sheet, number, list(Flag))
    return sheet


def with_players(
    sheet: Sheet, club: Club, players: Sequence[CorrectedPlayer], *, hook_broken: bool = False
) -> Sheet:
    """The sheet with exactly these players. What is not given of one who is on it stays."""
    members = club.memberships.in_bulk([player["member_id"] for player in players])
    given: dict[UUID | None, CorrectedPlayer] = {}
    names: dict[UUID | None, str] = {}
    for player in players:
        if (member := members.get(player["member_id"])) is None:
            message = Sentence("Everyone in a league's game must be a member of its club.")
            raise Conflict(Code.NOT_A_MEMBER, message, "players")
        if member.player_id in given:
            message = Sentence("%(name)s is on the list twice.", name=member.name)
            raise Refusal(Code.DUPLICATE_NAME, message, "players")
        given[member.player_id], names[member.player_id] = player, member.name
    seated = [seat.player_id for seat in sheet.seats]
    sheet = with_more_seats(sheet, [SheetSeat("", player_id=p) for p in given if p not in seated])
    kept = [at for at, seat in enumerate(sheet.seats) if seat.player_id in given]
    sheet = with_only_seats(sheet, kept)
    for seat in sheet.seats:
        player, seat.name = given[seat.player_id], names[seat.player_id]
        seat.away, seat.total = player.get("absent", seat.away), player.get("total", seat.total)
        if (seat.total is None) != bool(sheet.hand_sizes):
            message = Sentence(
                "Give %(name)s a total in a game of totals only, and in no other.", name=seat.name
            )
            raise Refusal(Code.INVALID, message, "players")
    rounds = [given[seat.player_id].get("rounds", []) for seat in sheet.seats]
    _write_rounds(sheet, rounds, hook_broken=hook_broken)
    return sheet


def _write_rounds(
    sheet: Sheet, by_seat: Sequence[Sequence[CorrectedRound]], *, hook_broken: bool
) -> None:
    given: dict[int, dict[int, Entry]] = {}
    for seat, rounds in enumerate(by_seat):
        for each in rounds:
            entry = Entry(each.get("bid"), each.get("tricks"), each.get("made"), each.get("score"))
            given.setdefault(each["number"], {})[seat] = entry
    for number, changed in sorted(given.items()):
        if number > sheet.rounds_scored():
            message = Sentence("The game has no scored round %(round)s.", round=number)
            raise Refusal(Code.INVALID, message, "players")
        old = sheet.rounds[number - 1].entries
        entries = [changed.get(seat) or entry or Entry() for seat, entry in enumerate(old)]
        fields: RoundFields = {
            "bids": [entry.bid for entry in entries],
            "tricks": [entry.tricks for entry in entries],
            "made": [entry.made for entry in entries],
            "scores": [entry.score for entry in entries],
            "hook_broken": hook_broken,
        }
        write_round(sheet, number, fields)
