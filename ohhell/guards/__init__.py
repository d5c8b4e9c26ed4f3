"""Limits that keep one caller from spoiling the server for the others."""
