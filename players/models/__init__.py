from players.models.accounts import OutgoingMail, Player, User, UserManager, username_taken
from players.models.batches import Batch
from players.models.clubs import Club, Invitation, Membership, Role

__all__ = [
    "Batch",
    "Club",
    "Invitation",
    "Membership",
    "OutgoingMail",
    "Player",
    "Role",
    "User",
    "UserManager",
    "username_taken",
]
