from django.dispatch import Signal

result_changed = Signal()
"""Sent with `game` when an online game ends or a paper game changes.

It is sent inside the transaction, with the game locked, so a receiver that raises stops the change.
"""
