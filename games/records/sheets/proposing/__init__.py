"""Proposing a layout for a file: from its headings, its shapes and the arithmetic of the game."""
