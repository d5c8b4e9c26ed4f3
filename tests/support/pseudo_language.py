"""A generated language, in which every message stands in ⟦brackets⟧ and is a third longer.

Words outside the brackets were never marked for translation. It passes for Australian English,
which Django and browsers know, and whose dates and plurals are the usual ones.
"""

import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import polib
import pytest
import rest_framework

from tests.support.needs import need
from tests.support.processes import ROOT, clean_environment

PSEUDO = "en-au"
SLOT = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}|</?\w+[^>]*>")


def pseudo(text):
    """The English stays whole, so that a test can look for it. The padding has no letters."""
    words = text.strip()
    extra = "·" * round(len(SLOT.sub("", words)) / 3 - 2)
    padding = " ".join(extra[start : start + 7] for start in range(0, len(extra), 7))
    return text.replace(words, f"⟦{words}{padding}⟧", 1)


def outside_brackets(text):
    """The runs of words that no message covers."""
    innermost = re.compile("⟦[^⟦⟧]*⟧")
    while innermost.search(text):
        text = innermost.sub(" ", text)
    return [words.strip() for words in re.findall(r"[^\W\d_](?:[^\W\d]| )*", text)]


@cache
def source_messages():
    """What `makemessages` finds today, with line numbers. It must do so without a warning."""
    need(shutil.which("xgettext"), "GNU gettext is not installed")
    with TemporaryDirectory() as name:
        folder, left_out = Path(name), shutil.ignore_patterns("__pycache__", "locale")
        for package in ("games", "ohhell", "players"):
            shutil.copytree(ROOT / package, folder / package, ignore=left_out)
        shutil.copy(ROOT / "manage.py", folder)
        command = [sys.executable, "manage.py", "makemessages", "-l", "nl", "--add-location=full"]
        environment = clean_environment(OHHELL_DATA_DIR=folder / "data")
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stdout + done.stderr) == (0, "processing locale nl\n")
        return polib.pofile(folder / "ohhell/locale/nl/LC_MESSAGES/django.po")


def _library_messages():
    """Those of Django and DRF that have a Dutch translation."""
    for library in (django, rest_framework):
        root = Path(library.__file__).parent
        for path in root.glob("**/locale/nl/LC_MESSAGES/django.mo"):
            yield from polib.mofile(path)


def add_catalogue(locale_folder):
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    entries = (*_library_messages(), *source_messages())
    for entry in {(e.msgctxt, e.msgid, bool(e.msgid_plural)): e for e in entries}.values():
        new = polib.POEntry(msgctxt=entry.msgctxt, msgid=entry.msgid)
        if entry.msgid_plural:
            new.msgid_plural = entry.msgid_plural
            new.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            new.msgstr = pseudo(entry.msgid)
        catalogue.append(new)
    folder = locale_folder / "en_AU" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    catalogue.save(folder / "django.po")
    catalogue.save_as_mofile(folder / "django.mo")


@cache
def _locale_folder():
    folder = TemporaryDirectory(prefix="ohhell-pseudo-")
    add_catalogue(Path(folder.name))
    return folder


@pytest.fixture
def pseudo_language(settings):
    """Offers it in this process. The value is for the header `Accept-Language`."""
    settings.LOCALE_PATHS = [_locale_folder().name, *settings.LOCALE_PATHS]
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "Pseudo")]
    return PSEUDO
