from django.urls import path

from ohhell.error_pages import LogoutPage
from ohhell.league_pages import clubs, leagues

_LEAGUE = "leagues/<uuid:league_id>/"
_SEASON = f"{_LEAGUE}seasons/<uuid:season_id>/"

urlpatterns = [
    path(_LEAGUE, leagues.league_page, name="league_page"),
    path(f"{_LEAGUE}ratings.<slug:file_type>", leagues.ratings_export, name="ratings_export"),
    path(f"{_LEAGUE}members/<uuid:member_id>/", leagues.member_page, name="member_page"),
    path(_SEASON, leagues.league_page, name="season_page"),
    path(f"{_SEASON}<slug:what>.<slug:file_type>", leagues.season_export, name="season_export"),
    path("clubs/", clubs.my_clubs, name="my_clubs"),
    path("clubs/join/", clubs.join_club, name="join_club"),
    path("clubs/login/", clubs.log_in, name="club_login"),
    path("clubs/logout/", LogoutPage.as_view(next_page="club_login"), name="club_logout"),
]
