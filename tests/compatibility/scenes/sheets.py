"""Paper games and imports."""

import json
from uuid import uuid4

from tests.compatibility.answers import ok
from tests.compatibility.scenes.first_games import routes_of

FIRST_WEEK = "Datum;Oma;Opa;Cloé\n03/04/2026;30;20;10\n10/04/2026;5;25;15\n"
SECOND_WEEK = FIRST_WEEK.replace(";25;", ";26;") + "17/04/2026;7;8;9\n"


def _change(field, seat, value, was=None):
    cell = {"field": field, "round": 1, "seat": seat, "was": was, "value": value}
    return {"id": str(uuid4()), "cells": [cell]}


def an_offline_sheet_and_a_claimed_name(script):
    sam, tine = script.register("Sam"), script.register("Tine")
    names = ["Sam", "Tineke", "Oma"]
    sheet = sam.post("paper-games/", id=str(uuid4()), names=names, hand_sizes=[2], first_dealer=2)
    game = f"games/{sheet['id']}/"
    changes = [_change("bid", seat, bid) for seat, bid in enumerate([1, 0, 0])]
    changes.append(_change("bid", 0, 0, was=1))
    assert sam.post(f"paper-{game}changes/", changes=changes)["refused"] is None
    tine.post("paper-games/join/", code=sheet["join_code"])
    written = f"written-names/{sheet['seats'][1]['player_id']}/"
    sam.send("PATCH", written, note="From next door")
    tine.send("PUT", f"{written}answer/", is_me=True)
    sam.send("PUT", f"{written}claims/{tine.id}/", agreed=True)
    sam.keeps(*routes_of(game), "written-names/", "me/export/everything/")
    tine.keeps(*(f"paper-{game}{route}/" for route in ("sheet", "history", "scorers", "plan")))
    yield
    # The first was saved before, and would clash if it were done again.
    changes = [changes[0], *(_change("tricks", seat, won) for seat, won in enumerate([0, 2, 0]))]
    answer = sam.does(
        "POST", f"paper-{game}changes/", ["saved", "refused", "sheet"], changes=changes
    )
    assert answer["game"]["status"] == "finished"
    tine.does("DELETE", f"{written}answer/")
    sam.finds(game, "seats")


def imports_week_after_week(script):
    ute = script.register("Ute")

    def preview(text, **options):
        sent = {
            "data": {"dry_run": True, **options},
            "files": {"file": ("week.csv", text.encode())},
        }
        return f"imports/{ok(ute.client.post('imports/', **sent))['id']}/"

    def confirm(path, **choices):
        return ute.post(f"{path}confirm/", revision=ute.get(path)["revision"], **choices)["report"]

    ute.post("written-names/", name="Chloé")
    first = preview(FIRST_WEEK, date_order="dmy")
    layout = ute.get(first)["report"]["layout"]
    ute.post(f"{first}preview/", layout=json.dumps(layout), date_order="dmy")
    assert confirm(first, same=["Cloé=Chloé"])["created"] == 2
    second = preview(SECOND_WEEK)
    report = confirm(second, changed="correct")
    assert (report["created"], report["corrected"]) == (1, 1)
    waiting = preview(SECOND_WEEK + "24/04/2026;1;2;3\n")
    games = [f"games/{game['id']}/" for game in ute.get("games/")["results"]]
    ute.keeps(first, second, waiting, "imports/", "imports/memory/", "me/export/everything/")
    ute.keeps(*routes_of(*games), *(f"paper-{game}history/" for game in games))
    yield ute, {"imported.json": "me/export/"}
    ute.does("POST", f"{waiting}confirm/", ["status"], revision=ute.get(waiting)["revision"])
    for path in (waiting, second):
        ute.does("POST", f"{path}undo/", ["status"])
    ute.finds("games/")
