"""Duplicate tournaments: every entrant plays the same deals against the same bots."""
