"""Each catalogue translates every message of the sources, with the same placeholders."""

import re
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils import translation

from ohhell.web.catalogues import messages_in
from ohhell.web.release import CLIENT
from tests.support.processes import ROOT
from tests.support.pseudo_language import SLOT, source_messages

pytestmark = pytest.mark.standalone

CATALOGUES = sorted(Path(settings.LOCALE_PATHS[0]).glob("*/LC_MESSAGES/django.po"))
each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parts[-3])
MODULES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in CLIENT.rglob("*.js")
    if path.name != "i18n.js"
}


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def slots(text):
    """A percent sign counts too, since one that is not doubled breaks Python's formatting."""
    return set(SLOT.findall(text)) | set(re.findall("%%|%", SLOT.sub("", text)))


def faults_of(entry):
    forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
    if entry.fuzzy or not all(forms):
        yield "missing"
    elif entry.msgid_plural:
        # "One round" may spell its number out.
        needed = slots(entry.msgid) - {"%(count)s"}
        allowed = slots(entry.msgid) | slots(entry.msgid_plural)
        is_right = all(needed <= slots(form) <= allowed for form in forms)
        if not (is_right and slots(forms[-1]) == slots(entry.msgid_plural)):
            yield "placeholders"
    elif slots(entry.msgid) != slots(entry.msgstr):
        yield "placeholders"


def test_dutch_and_french_are_offered():
    assert {"en-gb", "nl", "fr"} <= dict(settings.LANGUAGES).keys()


@each_catalogue
def test_it_has_exactly_the_messages_of_the_sources(path):
    listed = set(map(key_of, polib.pofile(path)))
    assert listed == set(map(key_of, source_messages())), "Run `make messages`, and translate."


@each_catalogue
def test_each_is_translated_with_its_placeholders_and_is_what_the_server_says(path):
    catalogue = polib.pofile(path)
    assert [(fault, entry.msgid) for entry in catalogue for fault in faults_of(entry)] == []
    count = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    with translation.override(translation.to_language(path.parts[-3])):
        for entry in catalogue:
            key = entry.msgid_with_context
            if entry.msgid_plural:
                said = {translation.ngettext(key, entry.msgid_plural, n) for n in range(200)}
                assert (len(entry.msgstr_plural), said) == (count, {*entry.msgstr_plural.values()})
            else:
                assert translation.gettext(key) == entry.msgstr


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"msgstr": ""}, "missing"),
        ({"msgstr": "%(name)s biedt", "flags": ["fuzzy"]}, "missing"),
        ({"msgstr": "%(naam)s biedt"}, "placeholders"),
        ({"msgstr": "%(name) biedt"}, "placeholders"),
        ({"msgstr": "%(name)s biedt 100%"}, "placeholders"),
        ({"msgstr": "<link>%(name)s</link> biedt"}, "placeholders"),
        ({"msgid_plural": "%(name)s bid", "msgstr_plural": {0: "%(name)s", 1: ""}}, "missing"),
        ({"msgid_plural": "%(name)s bid", "msgstr_plural": {0: "a", 1: "b"}}, "placeholders"),
    ],
)
def test_a_faulty_translation_is_noticed(entry, fault):
    assert list(faults_of(polib.POEntry(msgid="%(name)s bids", **entry))) == [fault]


def test_xgettext_finds_every_call_in_the_client():
    """It skips a message that is not a literal, and can lose its place in a template literal.

    It also lists a message only once for each line, so do not repeat one within a line.
    """
    places = [file for entry in source_messages() for file, _ in entry.occurrences]
    calls = {name: len(re.findall(r"\b[np]?gettext\(", text)) for name, text in MODULES.items()}
    assert Counter(file for file in places if file in MODULES) == +Counter(calls) != Counter()


def test_the_server_finds_the_same_messages_in_a_module_as_xgettext():
    extracted = {
        (file, entry.msgid_with_context)
        for entry in source_messages()
        for file, _ in entry.occurrences
        if file in MODULES
    }
    assert {(name, key) for name, text in MODULES.items() for key in messages_in(text)} == extracted


def test_both_forms_of_a_plural_in_the_client_have_the_same_slots():
    plurals = [
        entry
        for entry in source_messages()
        if entry.msgid_plural and any(file in MODULES for file, _ in entry.occurrences)
    ]
    assert plurals
    assert [each.msgid for each in plurals if slots(each.msgid) != slots(each.msgid_plural)] == []
