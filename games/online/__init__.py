"""Games played on the server: the lobby, moves and bot turns."""
