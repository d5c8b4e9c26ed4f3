from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as s

from ohhell.api.answers.fields import Answer


class Profile(Answer):
    id = s.UUIDField()
    name = s.CharField()
    username = s.CharField(source="user.username")
    guest = s.BooleanField(source="user.is_guest", help_text="Has no password, only this token.")
    email = s.CharField(source="user.email", allow_blank=True)
    email_confirmed = s.BooleanField(source="user.email_confirmed")
    turn_mails = s.BooleanField(source="user.turn_mails")


@extend_schema_serializer(component_name="Login")
class LoginAnswer(Answer):
    token = s.CharField()
    player = Profile()


class StreamTicket(Answer):
    ticket = s.CharField()
    expires_in = s.IntegerField(
        help_text="Seconds in which to open a stream, which then stays open."
    )
