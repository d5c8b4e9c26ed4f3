"""Tournaments that count in a season."""
