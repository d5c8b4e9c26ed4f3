"""Readers for environment variables.

Each raises `ImproperlyConfigured` with a sentence that names the variable, and quotes no secret.
"""
