"""The mathematics of a league, in plain Python: it knows nothing of storage."""
