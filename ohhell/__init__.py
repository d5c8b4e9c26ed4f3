"""The ohhell server: settings, the HTTP API and the processes that run it."""

# Loaded with Django, so that tasks are published through this app.
from ohhell.celery import app as celery_app

__version__ = "1.1.0"
__all__ = ["celery_app"]
