"""The API's sentences follow the reader, and what a program reads does not."""

import logging

import pytest
from django.utils import translation

from games.codes import Code
from games.refusals import Refusal, Refusals
from games.sentences import Sentence
from ohhell.logs import DiscreetFormatter
from tests.api.test_screen_sentences import STOCK_REFUSALS
from tests.languages.readers import asking, each_language, said_in
from tests.sheets.files import SAMPLES, totals
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD


def test_each_stock_refusal_is_translated_for_a_program_and_reworded_for_a_screen(ana):
    for route, body, _ in STOCK_REFUSALS:
        errors = {
            (language, labels): ana.send(
                *route.split(), body, headers=asking(language, labels=labels)
            ).error
            for language in ("nl", "en", "fr")
            for labels in (False, True)
        }
        assert len({error.pop("detail") for error in errors.values()}) == 6, route
        assert all(error == errors["en", False] for error in errors.values()), route


@each_language
def test_a_screen_is_told_whether_a_text_or_a_list_is_too_long(ana, language):
    headers = asking(language, labels=True)
    text = ana.post("auth/register/", {"username": "els", "password": "x" * 257}, headers=headers)
    names = ana.post("paper-games/", {"names": list(map(str, range(99)))}, headers=headers)
    too_long = "That is too long. Use at most %(limit)s characters."
    assert text.error["detail"] == said_in(language, too_long, limit=256)
    most = names.error["params"]["max_length"]
    too_many = "That list has room for at most %(limit)s."
    assert names.error["detail"] == said_in(language, too_many, limit=most)


@each_language
def test_a_short_password_is_refused_in_the_readers_language(anonymous, language):
    body = {"username": "els", "password": PASSWORD[:5]}
    detail = anonymous.post("auth/register/", body, headers=asking(language)).error["detail"]
    assert "8" in detail
    assert "password" not in detail


@pytest.mark.parametrize(("language", "queen"), [("en", "QH"), ("nl", "V♥"), ("fr", "D♥")])
def test_a_screen_gets_the_local_letter_of_a_card(table, language, queen):
    table.play(0, 0, 0)
    move = {"card": "QH", "move_number": table.view()["move_number"]}
    plain, shown = (
        table.people[0].post(f"games/{table.id}/moves/", move, headers=asking(language, labels=on))
        for on in (False, True)
    )
    assert queen in shown.error["detail"]
    assert "QH" in plain.error["detail"]
    assert shown.error["params"] == {"card": "QH"}


def test_files_records_and_the_schema_are_the_same_in_any_language(ana):
    game = PaperGame(ana).play()
    game.post("adjustments", seat=1, points=-5, reason="Revoke").ok()
    files = [f"{game.path}export/{kind}/" for kind in ("csv", "xlsx")]
    for path in ("schema/", game.path, f"{game.path}record/", f"{game.path}events/", *files):
        # Dutch first, in case something keeps the first answer.
        dutch, english = (ana.get(path, headers=asking(each)).ok() for each in ("nl", "en"))
        assert dutch == english, path


def test_the_log_is_english():
    error = Refusals([Refusal(Code.INVALID, Sentence("Monday"))])
    record = logging.makeLogRecord({"msg": "%s", "args": (error,)})
    with translation.override("nl"):
        assert (str(error), DiscreetFormatter().format(record)[-6:]) == ("maandag", "Monday")


@pytest.mark.parametrize(
    "headings",
    [
        ("Datum", "Ronde", "Kaarten", "Bod", "Slagen", "Totaal"),
        ("Datum", "Ronde", "Kaarten", "Geboden", "Gehaald", "Stand"),
        ("Date", "Manche", "Cartes", "Annonce", "Plis", "Total"),
        ("Date", "Donne", "Cartes", "Annonce", "Levées", "Cumul"),
    ],
)
def test_a_sheet_may_be_headed_in_dutch_or_french(headings):
    english = local = (SAMPLES / "scorecard.csv").read_text("utf-8")
    for old, new in zip(
        ("Date", "Round", "Cards", "Bid", "Tricks", "Total"), headings, strict=True
    ):
        local = local.replace(old, new)
    assert totals(local) == totals(english) != []
