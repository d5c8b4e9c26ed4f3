"""The failure drill: games are played on the production stack while its parts are broken."""
