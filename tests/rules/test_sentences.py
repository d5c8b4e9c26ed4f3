import json
import shutil
import subprocess
import sys
from datetime import date
from types import SimpleNamespace

import pytest
from django.utils import translation

from games import sentences
from games.rules import IllegalMove, resolve_rules
from games.rules.explanation import how_to_play
from games.sentences import Audience, CardCode, Plural, Sentence, Term
from games.stored_sentences import restored, stored, with_texts
from tests.support.needs import need
from tests.support.processes import ROOT, clean_environment

pytestmark = pytest.mark.standalone
ORDER = Term("date_order", "Order of dates", is_flag=True)


@pytest.fixture
def shouting(monkeypatch):
    """A language that puts every template between ¡ and !."""
    language = SimpleNamespace(
        gettext=lambda text: f"¡{text}!", ngettext=lambda one, many, count: f"¡{many}!"
    )
    monkeypatch.setattr(sentences, "translations", language)


@pytest.mark.parametrize(
    ("audience", "name"),
    [
        (Audience.API, "date_order"),
        (Audience.COMMAND, "--date-order"),
        (Audience.SCREEN, "“Order of dates”"),
    ],
)
def test_each_audience_gets_its_own_name_for_a_field(audience, name):
    advice = Sentence("Set %(field)s.", field=ORDER)
    assert Sentence("Line 3: %(advice)s", advice=advice).text(audience) == f"Line 3: Set {name}."


def test_values_stay_text_and_come_out_as_json():
    first = Sentence("%(name)s is late.", name="100%(x)s", day=date(2026, 3, 14))
    both = first.then(Plural("%(count)s game.", "%(count)s games.", 2, fields=[ORDER]))
    assert str(both) == "100%(x)s is late. 2 games."
    assert both.params == {
        **{"name": "100%(x)s", "day": "2026-03-14"},
        **{"count": 2, "fields": ["date_order"]},
    }


def test_a_sentence_is_translated_when_it_is_shown(request):
    sentence = Sentence("Bid %(bid)s.", bid=2)
    request.getfixturevalue("shouting")
    assert str(sentence) == "¡Bid 2.!"


def test_params_stay_english():
    sentence = Sentence("%(fault)s", fault=Sentence("Monday"), day=date(2026, 3, 14))
    with translation.override("nl"):
        assert (str(sentence), sentence.params) == (
            "maandag",
            {"fault": "Monday", "day": "2026-03-14"},
        )


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en-gb", "2026-03-14; 9999, 12,345"),
        ("nl", "14 maart 2026; 9999, 12.345"),
        ("fr", "14 mars 2026; 9999, 12\N{NO-BREAK SPACE}345"),
    ],
)
def test_dates_and_large_numbers_take_the_local_form(language, expected):
    sentence = Sentence("%(day)s; %(numbers)s", day=date(2026, 3, 14), numbers=[9999, 12345])
    with translation.override(language):
        assert str(sentence) == expected


@pytest.mark.parametrize("audience", Audience)
def test_a_stored_sentence_reads_as_it_did_in_any_language(request, audience):
    values = {"name": "100%(x)s", "day": date(2026, 3, 14), "card": CardCode("QH"), "set": [ORDER]}
    first = Sentence("%(name)s %(day)s %(card)s %(set)s", **values).on_screen(
        Sentence("%(card)s %(set)s", **values)
    )
    sentence = first.then(Plural("A game.", "%(count)s games.", 20000)).then(Sentence.finished("%"))
    kept = json.dumps(stored(sentence, audience))
    request.getfixturevalue("shouting")
    with translation.override("nl"):
        assert restored(json.loads(kept)).text(audience) == sentence.text(audience)
        assert "¡20.000 games.!" in sentence.text(audience)


def test_rewriting_a_stored_sentence_spares_its_templates():
    sentence = Sentence("Ask %(name)s.", name=[Sentence("%(name)s too", name="name")])
    assert str(restored(with_texts(stored(sentence), str.upper))) == "Ask NAME too."


def test_how_to_play_is_whole_translated_sentences(shouting):
    rules = resolve_rules(4, {"max_cards": 13, "hook_from_cards": 3, "vienna": True})
    for paragraph in how_to_play(rules, 4):
        for sentence in paragraph["text"].removeprefix("¡").removesuffix("!").split("! ¡"):
            assert sentence[0].isupper()
            assert sentence.endswith(".")
            assert "¡" not in sentence
        assert paragraph["title"].startswith("¡")


def test_a_rule_error_still_takes_a_plain_code_and_text():
    error = IllegalMove("house", "Not here.", "card")
    assert (error.code, error.message, str(error), error.field) == (
        "house",
        "Not here.",
        "Not here.",
        "card",
    )


def test_makemessages_finds_the_sentences_without_a_warning(tmp_path):
    need(shutil.which("xgettext"), "GNU gettext is not installed")
    for package in ("games", "ohhell", "players"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=lambda *_: ["__pycache__"])
    (tmp_path / "locale").mkdir()
    command = [sys.executable, ROOT / "manage.py", "makemessages", "--locale=nl", "--no-wrap"]
    environment = clean_environment(OHHELL_DATA_DIR=tmp_path / "data")
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "processing locale nl\n")
    catalogue = (tmp_path / "locale/nl/LC_MESSAGES/django.po").read_text()
    assert 'msgid "You do not hold %(card)s."' in catalogue
    assert 'msgid_plural "There are %(count)s rounds."' in catalogue
    assert 'msgid "Smallest hand"' in catalogue
