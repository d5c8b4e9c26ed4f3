class Games:
    pass
