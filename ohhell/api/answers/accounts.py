from rest_framework import serializers as s

from ohhell.api.answers.fields import Answer


class Profile(Answer):
    id = s.UUIDField()
    name = s.CharField()
    username = s.CharField(source="user.username")


class LoginAnswer(Answer):
    token = s.CharField()
    player = Profile()
