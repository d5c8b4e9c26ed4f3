"""The compiled inner loops of the strong bot. Importing any of them imports numba."""
