"""Backups: one zip file with the database, which holds the push key, and the secret key."""
