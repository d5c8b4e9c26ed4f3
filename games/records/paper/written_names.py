"""The players without a login on someone's own sheets: finding, adding and changing them."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from games.codes import Code
from games.models import IN_FORCE, Game, NameClaim, NameNote, Revision, Seat
from games.refusals import Conflict, Forbidden, Missing
from games.sentences import Sentence
from players.folding import tidy_name
from players.models import Player
from players.roster import Roster


def scored_by(player: Player) -> QuerySet[Game]:
    """The games outside any club whose score this player keeps."""
    scored = Game.scorers.through.objects.filter(player=player).values("game")
    return Game.objects.filter(id__in=scored, club=None)


def visible_names(player: Player) -> QuerySet[Player]:
    """The player's own list, and the names on other keepers' sheets that they help to score."""
    on_sheets = Seat.objects.filter(game__in=scored_by(player)).values("player")
    answered = NameClaim.objects.filter(player=player).values("written")
    return Player.objects.filter(
        Q(keeper=player) | Q(id__in=on_sheets) | Q(id__in=answered),
        keeper__isnull=False,
        user=None,
        deleted=False,
        memberships=None,
    )


def visible_name(player: Player, written_id: UUID) -> Player:
    if (written := visible_names(player).filter(id=written_id).first()) is None:
        raise Missing(Sentence("There is no such name on your sheets."))
    return written


def kept_name(keeper: Player, written_id: UUID) -> Player:
    written = visible_name(keeper, written_id)
    if written.keeper_id != keeper.id:
        message = Sentence("Only the person who wrote this name down can do this.")
        raise Forbidden(Code.PERMISSION_DENIED, message)
    return written


def add_name(keeper: Player, name: str, note: str = "") -> UUID:
    """Add a new person to the keeper's list, even if it has someone of that name."""
    with transaction.atomic():
        Roster.locked(keeper)
        written = Player.objects.create(name=tidy_name(name), keeper=keeper)
        _set_note(written, note)
    return written.id


def change_name(
    keeper: Player, written_id: UUID, name: str | None = None, note: str | None = None
) -> None:
    with transaction.atomic():
        roster = Roster.locked(keeper)
        written = kept_name(keeper, written_id)
        if name is not None:
            roster.respell(written, name)
        if note is not None:
            _set_note(written, note)


def remove_name(keeper: Player, written_id: UUID) -> None:
    with transaction.atomic():
        Roster.locked(keeper)
        written = kept_name(keeper, written_id)
        # An undo on a sheet can bring back a player who is only in its history.
        history = Revision.objects.filter(game__owner=keeper, changes__icontains=str(written.id))
        uses = (written.seats, written.claims.filter(status__in=IN_FORCE), history)
        if any(rows.exists() for rows in uses):
            message = Sentence("%(name)s is on a sheet, and so stays.", name=written.name)
            raise Conflict(Code.HAS_GAMES, message)
        written.delete()


def _set_note(written: Player, note: str) -> None:
    if note := tidy_name(note):
        NameNote.objects.update_or_create(player=written, defaults={"text": note})
    else:
        NameNote.objects.filter(player=written).delete()
