from django.urls import path

from ohhell.league_pages import leagues

_LEAGUE = "leagues/<uuid:league_id>/"
_SEASON = f"{_LEAGUE}seasons/<uuid:season_id>/"

urlpatterns = [
    path(_LEAGUE, leagues.league_page, name="league_page"),
    path(f"{_LEAGUE}ratings.<slug:file_type>", leagues.ratings_export, name="ratings_export"),
    path(f"{_LEAGUE}members/<uuid:member_id>/", leagues.member_page, name="member_page"),
    path(_SEASON, leagues.league_page, name="season_page"),
    path(f"{_SEASON}<slug:what>.<slug:file_type>", leagues.season_export, name="season_export"),
    path("clubs/join/", leagues.league_page, name="join_club"),
]
