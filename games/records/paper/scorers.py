"""Who may keep or watch a paper game's score."""

from typing import Annotated
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from games.codes import Code
from games.events.log import EventLog
from games.events.types import SharingChanged
from games.join_codes import new_join_code, read_join_code
from games.models import EventType, Game, Kind
from games.records.paper.revisions import announce_end, lock_for_scorer
from games.records.statistics import PlayerNameJSON, describe_player
from games.refusals import Forbidden, Missing
from games.sentences import Sentence
from games.tables import Table
from players.models import Club, Player


class ScorerJSON(PlayerNameJSON):
    started_it: bool
    removable: Annotated[bool, "Whether the caller may remove them."]


def join_as_scorer(player: Player, code: str) -> UUID:
    open_to_them = Q(club=None) | Q(started_for_club=True, club__in=Club.objects.of(player))
    games = Game.objects.filter(open_to_them, kind=Kind.PAPER, owner__isnull=False)
    with transaction.atomic():
        # Locked, so that nobody gets in with a code that is being withdrawn.
        found = games.filter(join_code=read_join_code(code)).select_for_update(no_key=True)
        if (game := found.first()) is None:
            raise Missing(Sentence("No paper game has that code."))
        game.scorers.add(player)
    return game.id


def list_scorers(table: Table, viewer: Player) -> list[ScorerJSON]:
    return [
        {
            **describe_player(scorer),
            "started_it": scorer.id == table.game.owner_id,
            "removable": _may_remove(table, viewer, scorer.id),
        }
        for scorer in table.game.scorers.order_by("name", "id")
    ]


def _may_remove(table: Table, player: Player, scorer_id: UUID) -> bool:
    owner_id = table.game.owner_id
    is_in_charge = player.id == owner_id or table.is_organiser(player)
    return scorer_id != owner_id and (is_in_charge or scorer_id == player.id)


def remove_scorer(game_id: UUID, player: Player, scorer_id: UUID) -> None:
    """Removing someone else also withdraws the code, or they could simply join again."""
    with transaction.atomic():
        table = lock_for_scorer(game_id, player)
        if not _may_remove(table, player, scorer_id):
            message = Sentence("Whoever started the game stays, and only they can remove others.")
            raise Forbidden(Code.PERMISSION_DENIED, message)
        removed, _ = Game.scorers.through.objects.filter(game=game_id, player=scorer_id).delete()
        if removed:
            _announce(table, renew_code=scorer_id != player.id, removed=scorer_id)


def withdraw_code(game_id: UUID, player: Player) -> None:
    """The game gets a new code. Those who joined by the old one stay."""
    with transaction.atomic():
        _announce(lock_for_scorer(game_id, player), renew_code=True)


def share(game_id: UUID, player: Player, *, public: bool) -> None:
    """Let anyone with the link watch, or stop that."""
    with transaction.atomic():
        table = lock_for_scorer(game_id, player)
        if table.game.public != public:
            table.game.public = public
            _announce(table, renew_code=False)


def _announce(table: Table, *, renew_code: bool, removed: UUID | None = None) -> None:
    """Store the change. Its event ends the streams of those who may no longer follow the game."""
    game, log = table.game, EventLog(table.game)
    if renew_code:
        game.join_code = new_join_code()
    event: SharingChanged = {"type": EventType.SHARING_CHANGED, "public": game.public}
    if removed is not None:
        event["removed_scorer"] = str(removed)
    log.add(event)
    announce_end(log, table.seats)
    log.write()
    game.save(update_fields=["public", "join_code", "last_event"])
