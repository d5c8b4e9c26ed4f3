from django.dispatch import Signal

result_changed = Signal()
"""Sent with `game` when an online game starts or ends, or a paper game changes.

It is sent inside the transaction, with the game locked, so a receiver that raises stops the change.
"""

sheet_held = Signal()
"""Sent with a club's paper `game`. If a receiver returns true, only organisers may change it."""

players_alerted = Signal()
"""Sent with `alerts`, a list of `games.online.alerts.Alert`: news that is worth a push message.

It is sent inside a transaction, with the games locked, so a receiver only queues its work.
"""

tournament_settled = Signal()
"""Sent with `tournament` as it closes, and also with `player` when that player's entry in a closed
one is replaced by their earlier one as a guest.

It is sent inside the transaction, with the tournament locked.
"""
