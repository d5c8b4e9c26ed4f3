"""The compiled inner loops of the searching bots. Importing any of them imports numba."""
