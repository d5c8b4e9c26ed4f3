"""Leagues: seasons, club nights, results, standings and ratings."""
