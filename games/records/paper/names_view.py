"""Written-down names as JSON, with what helps a person to recognise one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Annotated, TypeAlias, TypedDict
from uuid import UUID

from django.db.models import Count, Max, Q, QuerySet

from games.models import IN_FORCE, ClaimStatus, NameClaim, NameNote, Seat
from games.records.paper.written_names import scored_by, visible_names
from games.records.statistics import PlayerNameJSON, describe_player
from games.shapes import known
from players.folding import fold
from players.models import Player

ClaimStatusJSON: TypeAlias = Annotated[str, known(ClaimStatus.values)]


class NameClaimJSON(TypedDict):
    player: PlayerNameJSON
    status: ClaimStatusJSON
    games: Annotated[int, "In how many games the claim gave them the seat."]


class WrittenNameJSON(PlayerNameJSON):
    note: Annotated[str, "What tells this player from a namesake. It may be empty."]
    keeper: Annotated[PlayerNameJSON, "Who wrote the name down."]
    games: Annotated[int, "How many of the caller's sheets have this name, and no login for it."]
    last_played_on: Annotated[date | None, "Of the latest of those."]
    played_with: Annotated[list[str], "The others in the latest of those."]
    ask: Annotated[bool, "It looks like the caller's own name, and they have not answered."]
    claims: Annotated[list[NameClaimJSON], "The caller's own answer; for the keeper, all claims."]


def likely_names(player: Player) -> set[UUID]:
    """The names to ask "Is this you?" about: the player's name, first name or username."""
    own = {fold(player.name), fold(player.name).partition(" ")[0]}
    if player.user is not None:
        own.add(fold(player.user.username))
    settled = NameClaim.objects.filter(
        Q(player=player) | Q(status__in=IN_FORCE, player__deleted=False)
    )
    unanswered = visible_names(player).exclude(id__in=settled.values("written"))
    alike = [id for id, name in unanswered.values_list("id", "name") if fold(name) in own]
    seats = Seat.objects.filter(player__in=alike, game__in=scored_by(player))
    opponents = seats.filter(game__seats__player=player).values("player")
    return set(seats.exclude(player__in=opponents).values_list("player", flat=True))


def names_to_settle(player: Player) -> QuerySet[Player]:
    """Those that look like the player, and those whose claim awaits their verdict."""
    waiting = NameClaim.objects.filter(
        written__keeper=player, status=ClaimStatus.PENDING, player__deleted=False
    )
    return visible_names(player).filter(
        Q(id__in=likely_names(player)) | Q(id__in=waiting.values("written"))
    )


def describe_names(names: Sequence[Player], viewer: Player) -> list[WrittenNameJSON]:
    # `scored_by` leaves out hidden games, which `Seat.objects` would check again for each seat.
    seats = Seat.with_hidden.filter(game__in=scored_by(viewer), player__in=names).order_by()
    sums = seats.values_list("player").annotate(Count("id"), Max("game__created_at"))
    games = Counter({player: count for player, count, _ in sums})
    latest = _latest_games(seats, {player: newest for player, _, newest in sums})
    likely = likely_names(viewer)
    notes, claims = _notes(name.id for name in names), _claims(names, viewer)
    keepers = Player.objects.in_bulk({name.keeper_id for name in names})
    return [
        {
            **describe_player(name),
            "note": notes.get(name.id, ""),
            "keeper": describe_player(keepers[name.keeper_id]),
            "games": games[name.id],
            "last_played_on": latest[name.id][0].game.played_on if latest[name.id] else None,
            "played_with": [seat.name or "" for seat in latest[name.id] if seat.player != name],
            "ask": name.id in likely,
            "claims": claims[name.id],
        }
        for name in names
    ]


def _latest_games(
    seats: QuerySet[Seat], newest: Mapping[UUID, datetime]
) -> Mapping[UUID, list[Seat]]:
    """By player, all seats of their latest game. `newest` says when that was created."""
    candidates = seats.filter(game__created_at__in=set(newest.values()))
    rows = candidates.values_list("player", "game", "game__created_at")
    game_of = {player: game for player, game, created in rows if created == newest.get(player)}
    tables = defaultdict(list)
    for seat in Seat.objects.filter(game__in=game_of.values()).select_related("game", "player"):
        tables[seat.game_id].append(seat)
    return defaultdict(list, {player: tables[game] for player, game in game_of.items()})


def _claims(names: Sequence[Player], viewer: Player) -> Mapping[UUID, list[NameClaimJSON]]:
    of_others = Q(written__keeper=viewer, player__deleted=False) & ~Q(status=ClaimStatus.NOT_ME)
    rows = NameClaim.objects.filter(Q(player=viewer) | of_others, written__in=names)
    claims: defaultdict[UUID, list[NameClaimJSON]] = defaultdict(list)
    for claim in rows.select_related("player").annotate(moved=Count("games")).order_by("id"):
        claims[claim.written_id].append(
            {"player": describe_player(claim.player), "status": claim.status, "games": claim.moved}
        )
    return claims


def _notes(players: Iterable[UUID]) -> dict[UUID, str]:
    return dict(NameNote.objects.filter(player__in=list(players)).values_list("player", "text"))


def told_apart(names: Mapping[UUID, str]) -> dict[UUID, str]:
    """One sheet's names, with a note, or else a number, after each that is there twice."""
    counts = Counter(map(fold, names.values()))
    notes = _notes(player for player, name in names.items() if counts[fold(name)] > 1)
    labels, seen = {}, Counter[str]()
    for player, name in names.items():
        label = f"{name} ({notes[player]})" if player in notes else name
        seen[fold(label)] += 1
        labels[player] = label if seen[fold(label)] == 1 else f"{label} ({seen[fold(label)]})"
    return labels
