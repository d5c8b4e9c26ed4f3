class Nights:
    pass
