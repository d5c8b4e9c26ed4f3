"""Saying "This is me" of a name on score sheets, and taking that back.

The keeper's own claim holds at once. Another scorer's moves only the games that they score, until
the keeper confirms it. A confirmed claim also decides whom the name means on later sheets.

A name with very many games is moved in steps: after the claim is stored, and before it is taken
back. If that is cut short, giving the same answer again carries on.
"""

from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from games.bot_accounts import require_person
from games.codes import Code
from games.events.log import EventLog
from games.game_batches import are_many, change_in_steps
from games.models import IN_FORCE, Action, ClaimStatus, Game, Kind, NameClaim, Status
from games.records.paper.reseating import replace_player
from games.records.paper.revisions import log_sheet_change
from games.records.paper.written_names import kept_name, scored_by, visible_name
from games.refusals import Conflict, Missing
from games.sentences import Sentence
from players.locks import lock_rows
from players.models import Player


def say_it_is_me(player: Player, written_id: UUID) -> None:
    with transaction.atomic():
        written = _lock(visible_name(player, written_id), player)
        require_person(player, Sentence("A bot account cannot take over a name's results."))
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
    _move_many(claim)


def say_it_is_not_me(player: Player, written_id: UUID) -> None:
    _give_back_many(visible_name(player, written_id), player.id)
    with transaction.atomic():
        written = _lock(visible_name(player, written_id), player)
        _withdraw(written, player)
        written.claims.get_or_create(player=player, defaults={"status": ClaimStatus.NOT_ME})


def withdraw_answer(player: Player, written_id: UUID) -> None:
    _give_back_many(visible_name(player, written_id), player.id)
    with transaction.atomic():
        _withdraw(_lock(visible_name(player, written_id), player), player)


def judge_claim(keeper: Player, written_id: UUID, player_id: UUID, *, agreed: bool) -> None:
    """Confirm or reject another scorer's claim. The keeper may change their mind."""
    missing = Missing(Sentence("That person does not say that this name is theirs."))
    if not agreed and player_id != keeper.id:
        _give_back_many(kept_name(keeper, written_id), player_id)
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
    if agreed:
        _move_many(claim)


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
    games = _games_of(written)
    if are_many(games):
        # Those are moved in steps, each of which locks its own.
        games = games.none()
    # The second pass over the games gets one that was started in between.
    for rows in (games, _people(written, player), games):
        lock_rows(rows)
    return visible_name(player, written.id)


def _people(written: Player, player: Player) -> QuerySet[Player]:
    return Player.objects.filter(Q(id=written.keeper_id) | Q(id=player.id))


def _put_in_force(claim: NameClaim, status: ClaimStatus) -> None:
    written, player = claim.written, claim.player
    others = written.claims.exclude(id=claim.id)
    others.filter(player__deleted=True).delete()
    if others.filter(status__in=IN_FORCE).exists():
        message = Sentence("Someone else has said that they are %(name)s.", name=written.name)
        raise Conflict(Code.ALREADY_CLAIMED, message)
    claim.status = status
    games = _games_to_move(claim)
    if together := games.filter(seats__player=player).first():
        message = Sentence(
            "%(name)s and %(other)s played at one table on %(played_on)s, so they are two "
            "people. If that is a mistake, correct the game first.",
            name=written.name,
            other=player.name,
            played_on=together.played_on or together.created_at.date(),
        )
        raise Conflict(Code.PLAYED_TOGETHER, message)
    claim.save()
    if not are_many(_games_of(written)):
        claim.games.add(*games.only("id"))
        _reseat(claim.games.all(), written, player)


def _games_of(written: Player) -> QuerySet[Game]:
    seated = Q(id__in=written.seats.values("game"))
    moved = Q(id__in=written.claims.filter(games__isnull=False).values("games"))
    return Game.objects.filter(seated | moved, club=None)


def _games_to_move(claim: NameClaim) -> QuerySet[Game]:
    scorer = claim.written.keeper if claim.status == ClaimStatus.CONFIRMED else claim.player
    assert scorer is not None
    return scored_by(scorer).filter(id__in=claim.written.seats.values("game"))


def _move_many(claim: NameClaim) -> None:
    def move(ids: list[UUID]) -> None:
        lock_rows(_people(claim.written, claim.player))
        if NameClaim.objects.filter(id=claim.id, status=claim.status).exists():
            batch = Game.objects.filter(id__in=ids)
            claim.games.add(*batch.only("id"))
            _reseat(batch, claim.written, claim.player)

    change_in_steps(_games_to_move(claim), move)


def _give_back_many(written: Player, player_id: UUID) -> None:
    claims = written.claims.filter(player=player_id, player__deleted=False, status__in=IN_FORCE)
    if (claim := claims.first()) is None:
        return
    games = Game.objects.filter(Q(id__in=claim.games.values("id")) | Q(id__in=_imported(claim)))

    def give_back(ids: list[UUID]) -> None:
        lock_rows(_people(written, claim.player))
        if claims.exists():
            batch = Game.objects.filter(id__in=ids)
            _reseat(batch, claim.player, written)
            claim.games.remove(*batch.only("id"))

    if are_many(games) or are_many(_games_of(written)):
        change_in_steps(games, give_back)


def _withdraw(written: Player, player: Player) -> None:
    # A rejection stays, or the claim could be made again and again.
    for claim in written.claims.filter(player=player).exclude(status=ClaimStatus.REJECTED):
        _give_back(claim)
        claim.delete()


def _give_back(claim: NameClaim) -> None:
    claim.games.add(*_imported(claim).only("id"))
    _reseat(claim.games.all(), claim.player, claim.written)
    claim.games.clear()


def _imported(claim: NameClaim) -> QuerySet[Game]:
    """An import does not note its claims, but can have seated an account only through one."""
    keeper = claim.written.keeper
    if claim.status != ClaimStatus.CONFIRMED or keeper in (None, claim.player):
        return Game.objects.none()
    imported = Game.objects.filter(owner=keeper, created_at__gt=claim.created_at)
    return imported.exclude(import_key="").filter(seats__player=claim.player)


def _reseat(games: QuerySet[Game], old: Player, new: Player) -> None:
    # A game that a club has counted since is the club's to correct.
    games = games.filter(club=None).exclude(seats__player=new)
    ids = list(games.values_list("id", flat=True))
    replace_player(Game.objects.filter(id__in=ids), old, new)
    _tell_open_sheets(Game.objects.filter(id__in=ids, kind=Kind.PAPER, status=Status.PLAYING))


def _tell_open_sheets(games: QuerySet[Game]) -> None:
    for game in games.select_for_update(no_key=True).order_by("id"):
        log = EventLog(game)
        log_sheet_change(log, Action.SEAT, game.seats.all())
        log.write()
        game.save(update_fields=["last_event"])
