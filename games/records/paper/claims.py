"""Saying "This is me" of a name on score sheets, and taking that back.

The keeper's own claim holds at once. Another scorer's moves only the games that they score, until
the keeper confirms it. A confirmed claim also decides whom the name means on later sheets.
"""

from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from games.codes import Code
from games.events.log import EventLog
from games.models import IN_FORCE, Action, ClaimStatus, EventType, Game, Kind, NameClaim, Status
from games.records.paper.reseating import replace_player
from games.records.paper.written_names import kept_name, scored_by, visible_name
from games.refusals import Conflict, Missing
from games.sentences import Sentence
from players.models import Player


def say_it_is_me(player: Player, written_id: UUID) -> None:
    with transaction.atomic():
        written = _lock(visible_name(player, written_id), player)
        claim, _ = written.claims.get_or_create(
            player=player, defaults={"status": ClaimStatus.NOT_ME}
        )
        if written.keeper_id == player.id or claim.status == ClaimStatus.CONFIRMED:
            _put_in_force(claim, ClaimStatus.CONFIRMED)
        elif claim.status == ClaimStatus.REJECTED:
            message = Sentence(
                "Whoever wrote down %(name)s says that this is someone else. Ask them.",
                name=written.name,
            )
            raise Conflict(Code.ALREADY_CLAIMED, message)
        else:
            _put_in_force(claim, ClaimStatus.PENDING)
        if player.user is not None and player.name == player.user.generated_name:
            # Otherwise a made-up name like "Guest 2924" would replace a real one on the sheets.
            player.name = written.name
            player.save(update_fields=["name"])


def say_it_is_not_me(player: Player, written_id: UUID) -> None:
    with transaction.atomic():
        written = _lock(visible_name(player, written_id), player)
        _withdraw(written, player)
        written.claims.get_or_create(player=player, defaults={"status": ClaimStatus.NOT_ME})


def withdraw_answer(player: Player, written_id: UUID) -> None:
    with transaction.atomic():
        _withdraw(_lock(visible_name(player, written_id), player), player)


def judge_claim(keeper: Player, written_id: UUID, player_id: UUID, *, agreed: bool) -> None:
    """Confirm or reject another scorer's claim. The keeper may change their mind."""
    missing = Missing(Sentence("That person does not say that this name is theirs."))
    with transaction.atomic():
        written = kept_name(keeper, written_id)
        claims = written.claims.exclude(status=ClaimStatus.NOT_ME).exclude(player=keeper)
        claims = claims.filter(player=player_id, player__deleted=False)
        if (claim := claims.first()) is None:
            raise missing
        _lock(written, claim.player)
        if (claim := claims.first()) is None:
            raise missing
        if agreed:
            _put_in_force(claim, ClaimStatus.CONFIRMED)
        else:
            _give_back(claim)
            claim.status = ClaimStatus.REJECTED
            claim.save()


def hand_over_claims(old: Player, new: Player) -> None:
    """Give a guest's answers to their account, once it has their seats and their list of names."""
    # An answer that moved games outweighs one that did not.
    in_force = old.name_claims.filter(status__in=IN_FORCE)
    new.name_claims.filter(written__in=in_force.values("written")).delete()
    old.name_claims.filter(written__in=new.name_claims.values("written")).delete()
    old.name_claims.update(player=new)
    own = new.name_claims.filter(written__keeper=new)
    own.filter(status=ClaimStatus.REJECTED).delete()
    own.filter(status=ClaimStatus.PENDING).update(status=ClaimStatus.CONFIRMED)


def _lock(written: Player, player: Player) -> Player:
    """Lock the name's games and then its people, in the order that an edit of a sheet takes."""
    seated = Q(id__in=written.seats.values("game"))
    moved = Q(id__in=written.claims.filter(games__isnull=False).values("games"))
    games = Game.objects.filter(seated | moved, club=None)
    people = Player.objects.filter(Q(id=written.keeper_id) | Q(id=player.id))
    # The second pass over the games gets one that was started in between.
    for rows in (games, people, games):
        list(rows.order_by("id").select_for_update(no_key=True).values_list("id"))
    return visible_name(player, written.id)


def _put_in_force(claim: NameClaim, status: ClaimStatus) -> None:
    written, player = claim.written, claim.player
    others = written.claims.exclude(id=claim.id)
    others.filter(player__deleted=True).delete()
    if others.filter(status__in=IN_FORCE).exists():
        message = Sentence("Someone else has said that they are %(name)s.", name=written.name)
        raise Conflict(Code.ALREADY_CLAIMED, message)
    scorer = written.keeper if status == ClaimStatus.CONFIRMED else player
    assert scorer is not None
    games = scored_by(scorer).filter(id__in=written.seats.values("game"))
    if together := games.filter(seats__player=player).first():
        message = Sentence(
            "%(name)s and %(other)s played at one table on %(played_on)s, so they are two "
            "people. If that is a mistake, correct the game first.",
            name=written.name,
            other=player.name,
            played_on=together.played_on or together.created_at.date(),
        )
        raise Conflict(Code.PLAYED_TOGETHER, message)
    claim.status = status
    claim.save()
    claim.games.add(*games.only("id"))
    _reseat(claim, written, player)


def _withdraw(written: Player, player: Player) -> None:
    # A rejection stays, or the claim could be made again and again.
    for claim in written.claims.filter(player=player).exclude(status=ClaimStatus.REJECTED):
        _give_back(claim)
        claim.delete()


def _give_back(claim: NameClaim) -> None:
    keeper = claim.written.keeper
    if claim.status == ClaimStatus.CONFIRMED and keeper not in (None, claim.player):
        # An import does not note its claims, but can have seated an account only through one.
        imported = Game.objects.filter(owner=keeper, created_at__gt=claim.created_at)
        imported = imported.exclude(import_key="").filter(seats__player=claim.player)
        claim.games.add(*imported.only("id"))
    _reseat(claim, claim.player, claim.written)
    claim.games.clear()


def _reseat(claim: NameClaim, old: Player, new: Player) -> None:
    # A game that a club has counted since is the club's to correct.
    games = claim.games.filter(club=None).exclude(id__in=new.seats.values("game"))
    ids = list(games.values_list("id", flat=True))
    replace_player(Game.objects.filter(id__in=ids), old, new)
    _tell_open_sheets(Game.objects.filter(id__in=ids, kind=Kind.PAPER, status=Status.PLAYING))


def _tell_open_sheets(games: QuerySet[Game]) -> None:
    for game in games.select_for_update(no_key=True).order_by("id"):
        log = EventLog(game)
        log.add(
            {
                "type": EventType.SHEET_CHANGED,
                "revision": game.revision,
                "action": Action.SEAT,
                "totals": [seat.total for seat in game.seats.all()],
            }
        )
        log.write()
        game.save(update_fields=["last_event"])
