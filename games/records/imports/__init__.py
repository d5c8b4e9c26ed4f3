"""Bringing games in from files: all or nothing, and never twice."""
