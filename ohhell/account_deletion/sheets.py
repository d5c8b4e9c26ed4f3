"""What becomes of a person's games, and of the names that they wrote on score sheets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Action, ClaimStatus, Game, Revision, Seat
from games.records.paper.reseating import replace_player
from ohhell.account_deletion.leaver import Leaver
from players.folding import fold
from players.models import Player
from players.roster import Roster

# Django loads what a deletion cascades to, so this bounds the memory.
GAMES_AT_ONCE = 100

_Scorer = Game.scorers.through
# The leaver is marked as deleted by now, so this leaves them out.
_HAS_A_LOGIN = Q(player__user__isnull=False, player__deleted=False)


def seen_by_nobody_but(player: Player) -> QuerySet[Game]:
    """Every game that no club, no tournament, no other login and not the public can see."""
    others = _HAS_A_LOGIN & ~Q(player=player)
    return Game.objects.filter(
        ~Exists(Seat.objects.filter(others, game=OuterRef("id"))),
        ~Exists(_Scorer.objects.filter(others, game=OuterRef("id"))),
        Q(owner__user=None) | Q(owner__deleted=True) | Q(owner=player),
        club=None,
        tournament=None,
        public=False,
    )


def delete_games_that_nobody_else_sees(leaver: Leaver) -> None:
    unseen = seen_by_nobody_but(leaver.player) & leaver.games
    ids = list(unseen.values_list("id", flat=True))
    for start in range(0, len(ids), GAMES_AT_ONCE):
        Game.objects.filter(id__in=ids[start : start + GAMES_AT_ONCE]).delete()


def forget_claims(player: Player) -> None:
    """A name on someone else's list that turned out to be this person is a copy of their name."""
    confirmed = player.name_claims.filter(status=ClaimStatus.CONFIRMED).values("written")
    copies = Player.objects.filter(id__in=confirmed, seats=None, memberships=None)
    for written in copies.exclude(keeper=player):
        written.delete()
    player.name_claims.all().delete()


def hand_over_sheets(leaver: Leaver) -> None:
    """Give each sheet to its next scorer, and replace the leaver's list of names by numbers."""
    player = leaver.player
    # A club's member is the club's, whoever first wrote them down.
    player.kept_players.exclude(user=None, memberships=None).update(keeper=None)
    written = list(player.kept_players.order_by("created_at", "id"))
    _Scorer.objects.filter(player=player).delete()
    games_by_keeper = defaultdict(list)
    # A club's other games need nothing, and can be very many.
    concerned = (
        Q(owner=player)
        | Exists(Seat.objects.filter(game=OuterRef("id"), player__keeper=player))
        | Exists(Revision.objects.filter(game=OuterRef("id"), changes__icontains='"player_id"'))
    )
    for game in leaver.games.filter(concerned).select_related("owner"):
        games_by_keeper[_next_keeper(game, player)].append(game.id)
    for keeper in sorted(games_by_keeper, key=lambda keeper: keeper.id):
        games = Game.objects.filter(id__in=games_by_keeper[keeper])
        games.filter(owner=player).update(owner=keeper)
        _replace_names(games, written, keeper, leaver)
    for old in written:
        old.delete()


def _next_keeper(game: Game, player: Player) -> Player:
    """Without another scorer, the sheet and its players stay with the nameless player."""
    if game.owner != player or game.club_id is not None:
        return game.owner or player
    scorer = _Scorer.objects.filter(_HAS_A_LOGIN, game=game).order_by("id").first()
    return player if scorer is None else scorer.player


def _replace_names(
    games: QuerySet[Game], written: Sequence[Player], keeper: Player, leaver: Leaver
) -> None:
    """A name stays only if another scorer wrote it on one of these sheets."""
    present = set(Seat.objects.filter(game__in=games).values_list("player", flat=True))
    by_others = set()
    for revision, before, after in seat_changes(games):
        present.update(filter(None, (before, after)))
        is_own = revision.author_id == leaver.player.id
        if after != before and not is_own and revision.action != Action.UNDO:
            by_others.add(after)
    if not (to_replace := [old for old in written if old.id in present]):
        return
    taken = {fold(name) for name in Roster.locked(keeper).names.values()}
    # Stored as the name in records and exports, so it is not translated.
    numbered = (name for number in count(1) if fold(name := f"Player {number}") not in taken)
    for old in to_replace:
        stays = old.id in by_others and old.name not in leaver.names
        name = old.name if stays else next(numbered)
        taken.add(fold(name))
        replace_player(games, old, Player.objects.create(name=name, keeper=keeper))


def seat_changes(games: QuerySet[Game]) -> Iterator[tuple[Revision, UUID | None, UUID | None]]:
    """Each change to a seat, with its player before and after."""
    for revision in Revision.objects.filter(game__in=games, changes__icontains='"player_id"'):
        for change in revision.changes:
            if change["part"] == "seat":
                before, after = (
                    UUID(seat["player_id"]) if seat and seat["player_id"] else None
                    for seat in (change["before"], change["after"])
                )
                yield revision, before, after
