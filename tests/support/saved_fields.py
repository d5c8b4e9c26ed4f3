"""`changing` saves only the fields of a game that it lists. This fails a change to any other."""

from copy import deepcopy

from games.online import position


def _values(game):
    return {field.attname: getattr(game, field.attname) for field in game._meta.concrete_fields}


def watch_saved_fields(monkeypatch):
    lock_table, updating = position.lock_table, position.updating

    def lock_and_remember(game_id, then):
        table = lock_table(game_id, then)
        table.game.values_when_locked = deepcopy(_values(table.game))
        return table

    def check_and_update(game, names):
        before = game.values_when_locked
        changed = {name for name, value in _values(game).items() if value != before[name]}
        missed = changed - set(names)
        assert not missed, f"Add {missed} to _CHANGING_FIELDS, and assign each a new object."
        return updating(game, names)

    monkeypatch.setattr(position, "lock_table", lock_and_remember)
    monkeypatch.setattr(position, "updating", check_and_update)
