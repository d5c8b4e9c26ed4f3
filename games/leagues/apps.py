from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "games.leagues"
    verbose_name = _("Leagues")

    def ready(self) -> None:
        from games.leagues import notice_mails
        from games.leagues.corrections import follow_players
        from games.leagues.disputes import is_disputed
        from games.leagues.paper_games import follow_cancellation
        from games.leagues.tournaments.season_view import describe_seasons
        from games.leagues.tournaments.totals import follow_tournament
        from games.leagues.uploads import IntoLeague, forget_league
        from games.leagues.voiding import follow_game
        from games.records.imports import destinations
        from games.signals import result_changed, sheet_held, tournament_settled
        from games.tournaments.leagues import seasons_wanted
        from players import mail

        result_changed.connect(follow_game)
        result_changed.connect(follow_cancellation)
        # After `follow_game`, which locks the season.
        result_changed.connect(follow_players)
        sheet_held.connect(is_disputed)
        tournament_settled.connect(follow_tournament)
        seasons_wanted.connect(describe_seasons)
        mail.digests[mail.Kind.RESULT_ENTERED] = notice_mails.new_results
        mail.digests[mail.Kind.RESULT_DISPUTED] = notice_mails.new_disputes
        destinations.register_leagues(IntoLeague)
        post_delete.connect(forget_league, self.get_model("League"))
