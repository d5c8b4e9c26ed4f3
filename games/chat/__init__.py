"""Messages at an online table, muting, and reports to the server's admin."""
