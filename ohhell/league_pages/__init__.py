"""What members and visitors see of clubs and leagues in a browser, without JavaScript."""
