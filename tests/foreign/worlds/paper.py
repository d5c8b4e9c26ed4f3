class Paper:
    pass
