from rest_framework import serializers as s

from games.leagues.maths.skill import PROVISIONAL_GAMES
from games.leagues.maths.standings import FORMULAS, TIE_BREAKS
from games.models import Kind
from ohhell.api.answers.fields import Answer, one_of
from ohhell.api.answers.games import StatusField
from ohhell.api.answers.players import HeadToHead, Statistics
from ohhell.api.answers.rules import ChosenRulesField
from players.models import Role


class ClubName(Answer):
    id = s.UUIDField()
    name = s.CharField()


class MyClub(Answer):
    id = s.UUIDField(source="club_id")
    name = s.CharField(source="club.name")
    role = one_of([Role.MEMBER, Role.ORGANISER])
    member_id = s.UUIDField(source="id")
    member_name = s.CharField(source="name", help_text="The caller's name in this club.")


class MemberName(Answer):
    member_id = s.UUIDField()
    player_id = s.UUIDField(help_text="Changes when a login claims the member's results.")
    name = s.CharField(help_text="As the club writes it.")


class Member(MemberName):
    role = one_of(Role.values)
    has_login = s.BooleanField()


class LeagueName(Answer):
    id = s.UUIDField()
    name = s.CharField()


class Season(Answer):
    id = s.UUIDField()
    name = s.CharField()
    starts_on = s.DateField()
    ends_on = s.DateField(help_text="Inclusive.")
    closed = s.BooleanField()
    formula = one_of(FORMULAS)
    best_results = s.IntegerField(allow_null=True, help_text="How many count; null for all.")
    minimum_games = s.IntegerField(help_text="Whoever has played fewer has no rank.")
    tie_breaks = s.ListField(child=one_of(TIE_BREAKS), help_text="In the order they apply.")


class League(LeagueName):
    club = ClubName()
    public = s.BooleanField()
    rules = ChosenRulesField(help_text="The options that the club set. Each table resolves them.")
    decks = s.IntegerField(help_text="At a real table.")
    seasons = Season(many=True, help_text="Latest first.")


class Standing(MemberName):
    rank = s.IntegerField(allow_null=True, help_text="Null with too few games.")
    points = s.FloatField()
    games = s.IntegerField()
    counted = s.IntegerField(help_text="How many of the games are in `points`.")
    wins = s.IntegerField()
    total_score = s.IntegerField()
    decided_by = one_of(TIE_BREAKS, allow_null=True)


class Standings(Answer):
    league = LeagueName()
    season = Season()
    standings = Standing(many=True, help_text="Best first, then those without a rank.")


class Skill(Answer):
    rating = s.FloatField()
    deviation = s.FloatField(help_text="The rating's uncertainty, as one standard deviation.")
    games = s.IntegerField()
    provisional = s.BooleanField(help_text=f"With fewer than {PROVISIONAL_GAMES} games.")


class Rating(MemberName, Skill):
    rank = s.IntegerField(allow_null=True, help_text="Null while provisional.")


class Ratings(Answer):
    updating = s.BooleanField(help_text="A change of results is not in these ratings yet.")
    ratings = Rating(many=True, help_text="Highest first, then the provisional ones.")


class RatedGame(Skill):
    game_id = s.UUIDField()
    played_on = s.DateField()
    change = s.FloatField()


class MemberHeadToHead(HeadToHead):
    member_id = s.UUIDField()


class MemberStatistics(Statistics):
    head_to_head = MemberHeadToHead(many=True)


class MemberRecord(MemberName):
    rating_history = RatedGame(many=True, help_text="The rating after each game, oldest first.")
    statistics = MemberStatistics(help_text="Over the league's counted games.")


class ResultPlayer(MemberName):
    total = s.IntegerField()
    absent = s.BooleanField(help_text="Was not there at the end, and so ranks last.")
    place = s.IntegerField(allow_null=True, help_text="Null until the game is finished.")
    points = s.FloatField(allow_null=True, help_text="By the season's formula, if the game counts.")
    rating_change = s.FloatField(allow_null=True, help_text="Null until the game is rated.")


class Result(Answer):
    game_id = s.UUIDField()
    kind = one_of(Kind.values)
    status = StatusField()
    played_on = s.DateField()
    start_time = s.TimeField(allow_null=True)
    table = s.IntegerField(allow_null=True, help_text="Its number at a club night.")
    counts = s.BooleanField(help_text="Finished, and not voided.")
    voided = s.BooleanField()
    void_reason = s.CharField(allow_blank=True, help_text="Empty for those outside the club.")
    players = ResultPlayer(many=True, help_text="By place, without bots.")


class TableGame(Answer):
    id = s.UUIDField()
    kind = one_of(Kind.values)
    status = StatusField()


class NightTable(Answer):
    league = LeagueName()
    season_id = s.UUIDField()
    held_on = s.DateField()
    table = s.IntegerField(help_text="From 1.")
    players = MemberName(many=True, help_text="Clockwise.")
    game = TableGame(allow_null=True, help_text="Once it is started online or its sheet is in.")
