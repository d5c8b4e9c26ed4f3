"""Middleware that saves a client's data: cache headers, ETags and compression."""
