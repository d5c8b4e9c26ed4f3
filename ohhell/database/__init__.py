"""Django's two database backends, with a limit on every wait for a lock."""
