"""What each release stored and answered, in `releases/`. Those files never change."""
