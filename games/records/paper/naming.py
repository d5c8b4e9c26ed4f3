"""Who is meant by a name that a scorer writes on a sheet."""

from functools import cached_property
from uuid import UUID

from games.codes import Code
from games.models import ClaimStatus, Game, NameClaim
from games.records.paper import edits
from games.records.paper.parts import PartChangeJSON, respelling
from games.records.sheet import Sheet, SheetSeat
from games.refusals import Conflict, Refusal
from games.sentences import Sentence
from players.folding import fold, tidy_name
from players.models import Player, Role
from players.roster import Roster


class Names:
    """A game's roster as one scorer may use it. It locks the game's club or owner."""

    def __init__(self, game: Game, author: Player) -> None:
        self.game, self.roster = game, Roster.locked(game.owner, game.club)
        self._may_change_roster = True
        self._left: set[UUID] = set()
        self._claimed: list[UUID] = []
        if game.club is not None:
            members = game.club.memberships
            self._may_change_roster = members.filter(player=author, role=Role.ORGANISER).exists()
            left = members.filter(role=Role.FORMER, player__user__isnull=False)
            self._left = set(left.values_list("player", flat=True))

    def player(
        self, name: str, player_id: UUID | None, field: str, *, seated: UUID | None = None
    ) -> Player:
        """Find or add the player. If they are `seated` already, the name is a new spelling."""
        entry = self.roster.entry(name, player_id)
        if entry is None:
            return self._newcomer(name, player_id, field)
        player = entry.player
        if player.id == seated:
            if self._may_change_roster and player_id is None:
                self.roster.respell(player, name)
        elif player.id in self._left:
            message = Sentence(
                "%(name)s has left the club, so no game can be entered in their name.",
                name=entry.name,
            )
            raise Conflict(Code.LEFT_CLUB, message, field)
        elif entry.written_id is not None:
            self._claimed.append(entry.written_id)
        return player

    def stored_player(self, name: str, player_id: UUID | None, seated: UUID | None) -> Player:
        player = self.player(name, player_id, "name", seated=seated)
        self.roster.save()
        self.note_claims()
        return player

    def _newcomer(self, name: str, player_id: UUID | None, field: str) -> Player:
        name = tidy_name(name)
        if player_id is not None:
            message = Sentence("That %(name)s is not on the list for this game.", name=name)
            raise Refusal(Code.INVALID, message, field)
        if not self._may_change_roster:
            message = Sentence("%(name)s is not a member. An organiser can add them.", name=name)
            raise Conflict(Code.NOT_A_MEMBER, message, field)
        return self.roster.player_named(name)

    def note_claims(self) -> None:
        """Add the stored game to the claims that seated someone, so that an undo covers it."""
        claims = NameClaim.objects.filter(written__in=self._claimed, status=ClaimStatus.CONFIRMED)
        for claim in claims:
            claim.games.add(self.game)


def player_for_seat(
    game: Game, author: Player, name: str, player_id: UUID | None, *, seated: UUID | None = None
) -> Player:
    """The player for one seat of a locked game, stored if they are new."""
    return Names(game, author).stored_player(name, player_id, seated)


def respell(game: Game, author: Player, player_id: UUID, name: str) -> None:
    """Change the case of a seated player's name, if it is theirs and the author may."""
    names = Names(game, author)
    if (player := names.roster.find(name)) is not None and player.id == player_id:
        names.player(name, None, "name", seated=player_id)


class SheetPeople:
    """Puts names on a locked game's sheet, and adds each new spelling to `respellings`."""

    def __init__(self, game: Game, author: Player, respellings: list[PartChangeJSON]) -> None:
        self.game, self.author, self.respellings = game, author, respellings

    @cached_property
    def _names(self) -> Names:
        """Read once for a change, because a roster can be long."""
        return Names(self.game, self.author)

    def is_called(self, seat: SheetSeat, name: str) -> bool:
        """By their own name, or by the one that they have on the game's roster."""
        if fold(name) == fold(seat.name):
            return True
        player = self._names.roster.find(name)
        return player is not None and player.id == seat.player_id

    def put(self, sheet: Sheet, number: int, name: str, player_id: UUID | None) -> None:
        if number == len(sheet.seats):
            return edits.add_seat(sheet, self._names.stored_player(name, player_id, None))
        seat = sheet.seats[number]
        player = self._names.stored_player(name, player_id, seat.player_id)
        if player.id == seat.player_id and player.name != seat.name:
            self.respellings.append(respelling(number, seat.name, player.name))
            seat.name = player.name
        return edits.change_seat(sheet, number, player)
