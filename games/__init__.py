"""Games: their rules, storage, online play and records."""
