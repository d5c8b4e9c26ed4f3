"""Everything that is held about one person, as one JSON file.

Each section lists its columns, so a new column, which may be a secret, is never added by itself.
"""

from base64 import b64encode
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, Literal, TypedDict

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from knox.models import AuthToken

from games.chat.personal_data import chat_sections
from games.leagues.models import Attendance, Dispute, Merge, Rating, RatingChange, ResultNotice
from games.local_forms import in_english
from games.models import (
    Event,
    Game,
    GameInvitation,
    IdempotencyKey,
    RememberedName,
    RememberedReading,
    Review,
    Revision,
    Status,
)
from games.push.models import OutgoingPush, PushSettings
from games.records.exports import encode, encode_list
from games.records.imports.files import kept_chunks
from games.records.imports.reports import in_words
from games.records.record import GameRecordJSON, game_record
from games.records.scorecard import ScorecardJSON, scorecard
from games.records.storage import load_sheet
from games.sentences import Audience
from games.tables import Table
from games.tournaments.personal_data import tournament_sections
from players.admin_history import entries_about, message_in_english
from players.folding import fold
from players.models import Invitation, Membership, OutgoingMail, Player, User
from players.steps import read_in_steps

VERSION = 1


class HeldGameJSON(TypedDict):
    record: GameRecordJSON
    scorecard: Annotated[
        ScorecardJSON | None, "Of an unfinished game, whose record lacks the open round."
    ]


class PersonalDataJSON(TypedDict):
    format: Literal["ohhell-personal-data"]
    version: int
    exported_at: datetime
    sections: Annotated[
        dict[str, Any],
        "Lists of rows by subject, such as `account` and `memberships`. They are for people to "
        "read, and follow what is stored, so later versions may change them.",
    ]
    games: Annotated[list[HeldGameJSON], "Every game that the caller plays or scores."]


def export_personal_data(user: User, player: Player) -> Iterator[bytes]:
    """A `PersonalDataJSON`, encoded a row at a time."""
    yield b'{"format": "ohhell-personal-data", "version": %d, ' % VERSION
    yield b'"exported_at": %s, "sections": {' % encode(timezone.now())
    for index, (name, rows) in enumerate(sections(user, player).items()):
        yield (b",\n" if index else b"\n") + encode(name) + b": "
        yield from encode_list(map(_with_text, read_in_steps(rows, 100)))
    yield b',\n"kept_files": '
    yield from encode_list(_kept_files(player))
    yield b'},\n"games": '
    games = Game.objects.of(player).with_seats().order_by("created_at")
    yield from encode_list(map(_describe_game, read_in_steps(games, 200)))
    yield b"}\n"


def _with_text(row: dict[str, Any]) -> dict[str, Any]:
    """Stored sentences become text: English, like the rest of the file."""
    if isinstance(row.get("report"), dict):
        with in_english():
            return {**row, "report": in_words(row["report"], Audience.API)}
    return {**row, "what": message_in_english(row["what"])} if "what" in row else row


def _kept_files(player: Player) -> Iterator[dict[str, Any]]:
    """The files of previews, each in parts."""
    for job in player.imports.filter(has_file=True).only("id", "owner").order_by("created_at"):
        for number, chunk in enumerate(kept_chunks(job)):
            yield {"import_id": job.id, "part": number, "base64": b64encode(chunk).decode()}


def _describe_game(game: Game) -> HeldGameJSON:
    table, finished = Table.of(game), game.status == Status.FINISHED
    return {
        "record": game_record(table),
        "scorecard": None if finished else scorecard(load_sheet(table)),
    }


def sections(user: User, player: Player) -> dict[str, QuerySet[Any, Any]]:
    return _account(user, player) | _play(player) | _clubs(player) | _admin_log(user, player)


def _account(user: User, player: Player) -> dict[str, QuerySet[Any, Any]]:
    logins = {fold(name) for name in (user.username, user.confirmed_email) if name}
    return {
        "account": User.objects.filter(id=user.id).values(
            *("username", "email", "confirmed_email", "is_guest", "generated_name"),
            *("turn_mails", "result_mails", "language", "is_active", "is_staff", "is_superuser"),
            *("date_joined", "last_login"),
        ),
        "profile": Player.objects.filter(id=player.id).values(
            "id", "name", "created_at", "bot_account", "auto_play", "rematch_offers"
        ),
        "admin_groups": user.groups.values("name"),
        "admin_permissions": user.user_permissions.values("name"),
        "devices": AuthToken.objects.filter(user=user).values("created", "expiry"),
        # Without the address and the browser, which may be someone else's.
        "failed_logins": AccessAttempt.objects.filter(username__in=logins).values(
            "attempt_time", failures=F("failures_since_start")
        ),
        "queued_mail": OutgoingMail.objects.filter(user=user).values("kind", "due_at"),
        # Without their addresses and keys, with which anyone could take them over.
        "push_devices": user.push_devices.values(
            "kind", "service", "name", "created_at", "registered_at", "last_sent_at"
        ),
        "push_settings": PushSettings.objects.filter(user=user).values(
            *("your_turn", "time_running_out", "invitation", "result"),
            *("quiet_hours", "quiet_start", "quiet_end", "time_zone"),
        ),
        "queued_pushes": OutgoingPush.objects.filter(device__user=user).values(
            "kind", "game_id", "due_at"
        ),
        "recent_requests": IdempotencyKey.objects.filter(player=player).values(
            "key", "created_id", "created_at"
        ),
    }


def _play(player: Player) -> dict[str, QuerySet[Any, Any]]:
    return {
        "names_written_down": player.kept_players.order_by("name").values(
            "id", "name", "created_at", note=F("name_note__text")
        ),
        "answers_about_names": player.name_claims.order_by("id").values(
            "status", "created_at", name=F("written__name")
        ),
        "seats": player.seats.order_by("id").values(
            *("game_id", "number", "total", "place", "earned_place", "forfeited"),
            *("absence", "misses", "vote", "next_card", "last_seen"),
        ),
        "tables_joined": Event.objects.filter(player=player).order_by("at").values("game_id", "at"),
        "game_invitations": GameInvitation.objects.filter(Q(player=player) | Q(inviter=player))
        .order_by("id")
        .values("game_id", "player_id", "inviter_id", "declined", "created_at"),
        # Not who has blocked them, which is those people's own.
        "blocks": player.blocks.order_by("id").values("blocked_id", "created_at"),
        "times_away": player.times_away.order_by("id").values("starts_at", "ends_at"),
        **chat_sections(player),
        **tournament_sections(player),
        "games_entered": player.owned_games.order_by("created_at").values("id", "created_at"),
        "games_scored": player.scored_games.order_by("created_at").values("id"),
        "sheet_changes": Revision.objects.filter(author=player)
        .order_by("id")
        .values("game_id", "number", "at", "action", "reason", "undone", "changes"),
        "imports": player.imports.order_by("created_at").values(
            "id", "league_id", "created_at", "status", "dry_run", "options", "report", "file_name"
        ),
        "remembered_names": RememberedName.objects.filter(
            Q(owner=player) | Q(player=player) | Q(member__in=player.memberships.all())
        )
        .order_by("id")
        .values("written", "league_id", "member_id", "player_id"),
        "remembered_readings": RememberedReading.objects.filter(owner=player)
        .order_by("id")
        .values("layout", "options"),
        "reviews": Review.objects.filter(seat__player=player).values(
            "created_at", "moves", game_id=F("seat__game")
        ),
    }


def _clubs(player: Player) -> dict[str, QuerySet[Any, Any]]:
    own, game_id = Q(member__player=player), F("result__game")
    return {
        "memberships": player.memberships.values(
            "id", "name", "role", "created_at", "club_id", club_name=F("club__name")
        ),
        "clubs_founded": player.founded_clubs.values("id", "name", "created_at"),
        # Without their ids, from which the links are made.
        "invitations": Invitation.objects.filter(own | Q(used_by=player)).values(
            "club_id", "role", "created_at", "expires_at"
        ),
        "merges": Merge.objects.filter(member_id__in=player.memberships.values("id")).values(
            "member_id", "created_at", "login_moved", merged_entry=F("extra")
        ),
        "club_nights": Attendance.objects.filter(own)
        .order_by("night__held_on")
        .values("member_id", "table", "seat", held_on=F("night__held_on")),
        "ratings": Rating.objects.filter(own).values(
            "rating", "deviation", "games", "league_id", league_name=F("league__name")
        ),
        "rating_changes": RatingChange.objects.filter(own)
        .order_by("member_id", "games")
        .values("rating", "deviation", "change", game_id=game_id),
        "result_notices": ResultNotice.objects.filter(own).values(
            "told_at", "corrected", "seen", game_id=game_id
        ),
        "disputes": Dispute.objects.filter(own).values(
            "reason", "outcome", "answer", "created_at", "settled_at", game_id=game_id
        ),
    }


def _admin_log(user: User, player: Player) -> dict[str, QuerySet[Any, Any]]:
    about = (
        entries_about(User, [user.id])
        | entries_about(Player, [player.id])
        | entries_about(Membership, player.memberships.values_list("id", flat=True))
    )
    columns = {"at": F("action_time"), "about": F("object_repr"), "what": F("change_message")}
    return {
        "admin_actions": LogEntry.objects.filter(user=user).values(**columns),
        "admin_actions_about_me": about.values(**columns),
    }
