"""Whether workers, mail, push messages and backups are well, in words for whoever runs them.

A check only reads what was recorded, so none waits for a worker or an outside service.
"""
