from django.dispatch import Signal

result_changed = Signal()
"""Sent with `game` when an online game starts or ends, or a paper game changes.

It is sent inside the transaction, with the game locked, so a receiver that raises stops the change.
"""

sheet_held = Signal()
"""Sent with a club's paper `game`. If a receiver returns true, only organisers may change it."""
