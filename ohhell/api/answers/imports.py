from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as s

from games.models import Import
from ohhell.api.answers.fields import Answer, one_of


class ImportedSeat(Answer):
    name = s.CharField()
    total = s.IntegerField()
    place = s.IntegerField()


class ImportedGame(Answer):
    played_on = s.DateField(allow_null=True)
    seats = ImportedSeat(many=True)


class ImportedGameDetails(Answer):
    game_id = s.UUIDField(allow_null=True, help_text="Null for a game that is not stored.")
    duplicate = s.BooleanField(help_text="It was stored before this import.")
    sheet = s.CharField(allow_null=True)
    line = s.IntegerField(allow_null=True)
    rounds = s.IntegerField()
    scoring = s.CharField(allow_null=True, help_text="Null where no method fits the scores.")


class ImportProblem(Answer):
    level = s.ChoiceField(["error", "warning"])
    code = s.CharField()
    message = s.CharField()
    where = s.CharField(help_text="The next three, in words.")
    sheet = s.CharField(allow_null=True)
    line = s.IntegerField(allow_null=True)
    column = s.CharField(allow_null=True)


class ImportReport(Answer):
    games = ImportedGame(many=True, help_text="The first 1,000.")
    details = ImportedGameDetails(many=True, help_text="One for each of `games`.")
    problems = ImportProblem(many=True, help_text="The first 1,000, errors first.")
    games_read = s.IntegerField()
    duplicates = s.IntegerField()
    created = s.IntegerField()


@extend_schema_serializer(component_name="Import")
class ImportAnswer(Answer):
    id = s.UUIDField()
    status = one_of(Import.Status.values)
    dry_run = s.BooleanField()
    progress = s.IntegerField(help_text="In percent.")
    report = ImportReport(allow_null=True, help_text="Null until it is done or refused.")
    created_at = s.DateTimeField()
