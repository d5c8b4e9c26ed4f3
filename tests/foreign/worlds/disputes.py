class Disputes:
    pass
