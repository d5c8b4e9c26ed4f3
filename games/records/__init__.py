"""What a game leaves behind: its scorecard and its record."""
