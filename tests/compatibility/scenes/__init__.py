"""The data in a release's fixtures.

A scene stores one kind through the API and says with `keeps` which answers must stay. What follows
its `yield` runs after the database has been dumped, and shows that the data can still be used.
It may yield a person and their exports that must import for ever, as file names and routes.
"""
