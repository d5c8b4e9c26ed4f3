"""The browser client. It talks only to the public API, and knows no rules."""
