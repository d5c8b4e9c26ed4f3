"""Games played on the server: the lobby, moves, bot turns and clocks."""
