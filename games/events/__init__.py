"""The event log of a game, and its delivery."""
