"""What each release stored and answered, in `releases/`, and offered, in `interfaces/`.

Those files never change.
"""
