import json

from django.contrib.admin.models import CHANGE, LogEntry
from knox.models import AuthToken

from games.leagues import disputes
from ohhell.data_download import sections
from players import guests, tokens
from players.models import Membership, Player, User
from tests.support.clubs import TestClub
from tests.support.paper import PaperGame
from tests.support.people import Caller

# For each relation to a person: its section of the download, and what deletion does with its rows.
DECISIONS = {
    "admin.LogEntry.user": ("admin_actions", "deleted"),
    "knox.AuthToken.user": ("devices", "deleted"),
    "players.User_groups.user": ("admin_groups", "deleted"),
    "players.User_user_permissions.user": ("admin_permissions", "deleted"),
    "players.OutgoingMail.user": ("queued_mail", "deleted"),
    "push.Device.user": ("push_devices", "deleted"),
    "push.PushSettings.user": ("push_settings", "deleted"),
    "players.Player.user": ("profile", "stays without a name"),
    "players.Player.keeper": ("names_written_down", "deleted, or numbered on sheets that stay"),
    "players.Club.founder": ("clubs_founded", "deleted unless someone else has a login"),
    "players.Membership.player": ("memberships", "stays as a former member without a name"),
    "players.Invitation.used_by": ("invitations", "stays, so that the link stays used"),
    "players.Invitation.member": ("invitations", "deleted unless used"),
    "games.Game.owner": ("games_entered", "deleted, or handed to the next scorer"),
    "games.Game_scorers.player": ("games_scored", "deleted"),
    "games.Seat.player": ("seats", "stays if someone else can see the game"),
    "games.Event.player": ("tables_joined", "stays with its game, and holds no name"),
    "games.GameInvitation.player": ("game_invitations", "deleted"),
    "games.GameInvitation.inviter": ("game_invitations", "deleted"),
    "games.Block.blocker": ("blocks", "deleted"),
    "games.Block.blocked": ("blocks", "deleted, and only ever shown to the blocker"),
    "games.Tournament.creator": ("tournaments_started", "deleted, or stays without a name"),
    "games.Entry.player": ("tournament_entries", "stays, so that the others' ranks do"),
    "games.TimeAway.player": ("times_away", "deleted"),
    "games.IdempotencyKey.player": ("recent_requests", "deleted"),
    "games.NameNote.player": ("names_written_down", "deleted with the name"),
    "games.NameClaim.written": ("names_written_down", "deleted with the name"),
    "games.NameClaim.player": ("answers_about_names", "deleted"),
    "games.Import.owner": ("imports", "deleted"),
    "games.RememberedName.owner": ("remembered_names", "deleted"),
    "games.RememberedName.player": ("remembered_names", "deleted"),
    "games.RememberedName.member": ("remembered_names", "deleted"),
    "games.RememberedReading.owner": ("remembered_readings", "deleted"),
    "games.Revision.author": ("sheet_changes", "stays with its game, without the reason"),
    "games.ChatMessage.sender": ("messages_sent", "deleted"),
    "games.Delivery.recipient": ("messages_received", "deleted"),
    "games.Mute.player": ("mutes", "deleted"),
    "games.Mute.person": ("mutes", "deleted; only in the download of whoever muted them"),
    "games.Report.reporter": ("reports_made", "deleted, or if open, stays without the note"),
    "games.Report.reported": ("reports_made", "deleted; only in the reporter's download"),
    "leagues.Attendance.member": ("club_nights", "stays with the member"),
    "leagues.Rating.member": ("ratings", "stays with the member"),
    "leagues.RatingChange.member": ("rating_changes", "stays with the member"),
    "leagues.ResultNotice.member": ("result_notices", "deleted"),
    "leagues.Dispute.member": ("disputes", "deleted"),
}
NOT_DOWNLOADED = {"id", "password", "folded_username"}


def download(caller):
    return caller.get("me/export/everything/").ok()


def test_every_relation_to_a_person_has_been_decided_on(ana):
    """For a new one, extend `ohhell.data_download` and `ohhell.account_deletion`, then the list."""
    relations = {
        f"{relation.related_model._meta.label}.{relation.field.name}"
        for model in (User, Player, Membership)
        for relation in model._meta.get_fields(include_hidden=True)
        if relation.auto_created and (relation.one_to_many or relation.one_to_one)
    }
    assert relations == DECISIONS.keys()
    assert {section for section, _ in DECISIONS.values()} <= sections(ana.user, ana.player).keys()


def test_every_column_of_the_login_is_downloaded_but_the_password(ana):
    (account,) = download(ana)["sections"]["account"]
    assert account.keys() == {field.name for field in User._meta.fields} - NOT_DOWNLOADED


def test_it_holds_what_a_person_wrote_and_what_is_kept_about_them(ana):
    club = TestClub()
    member = club.member("Ana V", ana)
    result = club.play(**{"Ana V": 30, "Otto": 10})
    club.ratings()
    disputes.dispute_result(result, ana.player, "I had 31")
    LogEntry.objects.log_actions(club.organiser.user.pk, [member], CHANGE, "Changed the role.")
    game = PaperGame(ana).play(1)
    game.write(2, bids=[2, None, None], reason="Spilt coffee").ok()
    ana.upload("date,Els,Fien\n2026-03-14,41,62\n").ok()

    data = download(ana)

    def column(section, name):
        return [row[name] for row in data["sections"][section]]

    assert column("account", "username") == ["ana"]
    assert column("names_written_down", "name") == ["Bart", "Chloé", "Dirk", "Els", "Fien"]
    assert column("sheet_changes", "reason") == ["", "Spilt coffee"]
    assert column("memberships", "name") == ["Ana V"]
    assert column("disputes", "reason") == ["I had 31"]
    assert column("rating_changes", "game_id") == [str(result.game_id)]
    assert column("admin_actions_about_me", "what") == ["Changed the role."]
    assert column("imports", "status") == ["done"]
    statuses = [held["record"]["status"] for held in data["games"]]
    assert statuses == ["finished", "playing", "finished"]
    assert data["games"][1]["scorecard"] == game.read("scorecard/")


def test_it_holds_no_card_of_the_open_round(table):
    data = download(table.people[0])
    assert data["games"][0]["record"]["status"] == "playing"
    text = json.dumps(data)
    assert [card for card in ("9H", "AS", "4H", "QH", "2C", "3D") if f'"{card}"' in text] == []


def test_it_holds_no_secret_and_nothing_private_of_others(ana, bart):
    club = TestClub()
    member = club.member("Ana", ana)
    club.member("Bart", bart)
    User.objects.filter(id=bart.user.id).update(email="bart@example.org")
    disputes.dispute_result(club.play(Ana=30, Bart=10), bart.player, "She cheated")
    invitation = club.club.invitations.create(member=member)
    Caller(address="127.0.0.9").post("auth/login/", {"username": "ana", "password": "a guess"})
    shared, private = PaperGame(ana), PaperGame(bart, names=["Zebedeus", "Xaviera"])
    token = AuthToken.objects.get(user=ana.user)

    data = download(ana)
    assert len(data["sections"]["failed_logins"]) == len(data["sections"]["invitations"]) == 1
    secrets = [ana.user.password, token.digest, token.token_key, str(invitation.id)]
    secrets += [shared.read()["join_code"], "a guess", "127.0.0.9"]
    secrets += ["bart@example.org", "She cheated", "Zebedeus", private.id]
    assert [secret for secret in secrets if secret in json.dumps(data)] == []


def test_a_guest_can_download_too(db):
    guest = Caller(tokens.issue_token(guests.create_guest("Gert")))
    answer = guest.get("me/export/everything/")
    assert answer.json["sections"]["profile"][0]["name"] == "Gert"
    assert answer.headers["Content-Disposition"] == 'attachment; filename="ohhell-my-data.json"'
