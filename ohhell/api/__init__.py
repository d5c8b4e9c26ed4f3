"""The HTTP API, a module per resource. Views check input and call plain functions."""
