"""The record of games: scorecards, paper games, imports, exports and statistics."""
