"""Members' objections to results."""
