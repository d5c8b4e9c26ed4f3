"""People: logins, and the players that games refer to."""
