"""The client's files as they are now: their addresses, and what each module needs."""

import base64
import hashlib
import json
import posixpath
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.templatetags.static import static

from ohhell.transfer import pinned
from ohhell.web.catalogues import catalogue_module, messages_in
from players.languages import language_choices

_HERE = Path(__file__).parent
CLIENT = _HERE / "static" / "web"
MAIN = "main.js"

STYLESHEETS = {
    "css/base.css": [MAIN],
    "css/controls.css": [MAIN],
    "css/pages.css": [MAIN],
    "css/cards.css": [MAIN],
    "css/languages.css": [MAIN],
    "css/table.css": ["table/page.js", "table/seats.js", "paper/keypad.js", "parts/offer.js"],
    "css/seats.css": ["table/seats.js"],
    "css/replay.css": ["pages/replay.js"],
    "css/scores.css": ["parts/chart.js", "parts/bot_mark.js"],
    "css/keeper.css": ["paper/sheet.js", "paper/saving.js"],
    "css/rules.css": ["rules/outcome.js"],
    "css/set_up.css": ["rules/form.js"],
    "css/imports.css": ["imports/findings.js"],
    "css/chat.css": ["chat/talk.js", "chat/panels.js", "chat/people.js"],
    "css/tournament.css": ["tournament/words.js"],
}
"""In the order of the cascade. Each is loaded with any of the modules beside it."""

FIRST_TABLE = [
    *(MAIN, "pages/home.js", "pages/join.js"),
    *("pages/game.js", "table/page.js", "table/waiting.js"),
]
"""A catalogue comes in two parts: `first` for these modules and their imports, and `rest`."""
REST = "rest"

# An import or a re-export, as Prettier writes it. One that this misses would only load later.
_STATIC_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"]* from )"(\.[^"]+)";', re.M)


@dataclass(frozen=True)
class Release:
    version: str
    """A digest that changes with any file of the client."""
    addresses: dict[str, str]
    """By each file's name. That of a module or a stylesheet is valid only for this content."""
    catalogues: dict[str, bytes]
    """The modules that are made from the catalogues, by name."""
    first_modules: list[str]
    first_stylesheets: list[str]
    import_map: str
    """Ties a page to this release, however long it stays open and whatever it imports then."""
    import_map_hash: str
    """For the content security policy, which allows no other inline script."""
    loading: dict[str, object]
    """What `loading.js` reads."""


def direct_needs() -> dict[str, list[str]]:
    """By each module's name, the modules that it imports statically, and its stylesheets."""
    needs = {}
    for path in sorted(CLIENT.rglob("*.js")):
        name = path.relative_to(CLIENT).as_posix()
        needs[name] = [
            posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            for target in _STATIC_IMPORT.findall(path.read_text("utf-8"))
        ] + [sheet for sheet, modules in STYLESHEETS.items() if name in modules]
    return needs


def with_needs(needs: dict[str, list[str]], *names: str) -> list[str]:
    """These files and all that they need, directly or not."""
    found = list(names)
    for name in found:
        found.extend(each for each in needs.get(name, ()) if each not in found)
    return found


def _catalogues(needs: dict[str, list[str]]) -> tuple[dict[str, bytes], set[str]]:
    """Both parts for each language but English, and the modules that need the second."""
    keys = {name: messages_in((CLIENT / name).read_text("utf-8")) for name in needs}
    first = {key for name in with_needs(needs, *FIRST_TABLE) for key in keys.get(name, ())}
    parts = {"first": first, REST: set().union(*keys.values()) - first}
    modules = {
        f"messages/{language}/{part}.js": catalogue_module(language, own)
        for language, _ in settings.LANGUAGES
        if language != settings.LANGUAGE_CODE
        for part, own in parts.items()
    }
    return modules, {name for name in needs if keys[name] - first}


def current_release() -> Release:
    if settings.DEBUG:
        _read_release.cache_clear()
    return _read_release()


@cache
def _read_release() -> Release:
    files = sorted(path for path in CLIENT.rglob("*") if path.is_file())
    digest = hashlib.sha256()
    for path in (*files, *sorted(_HERE.glob("templates/web/*")), *sorted(_HERE.glob("*.py"))):
        digest.update(path.read_bytes())
    addresses = {}
    for path in files:
        name = path.relative_to(CLIENT).as_posix()
        addresses[name] = static(f"web/{name}")
        if path.suffix in (".js", ".css"):
            addresses[name] += f"?{pinned.PARAMETER}={pinned.pin_of(path.read_bytes())}"
    needs = direct_needs()
    first = with_needs(needs, MAIN)
    catalogues, needing_the_rest = _catalogues(needs)
    for name, module in catalogues.items():
        digest.update(module)
        addresses[name] = f"/{name}?{pinned.PARAMETER}={pinned.pin_of(module)}"
    for name in needing_the_rest:
        needs[name].append(REST)
    imports = {static(f"web/{name}"): addresses[name] for name in (*needs, *catalogues)}
    import_map = json.dumps({"imports": imports}, separators=(",", ":"))
    later_needs = {
        name: later
        for name, needed in needs.items()
        if (later := [each for each in needed if each not in first])
    }
    return Release(
        version=digest.hexdigest()[:16],
        addresses=addresses,
        catalogues=catalogues,
        first_modules=[addresses[name] for name in first if name in needs],
        first_stylesheets=[addresses[name] for name in STYLESHEETS if name in first],
        import_map=import_map,
        import_map_hash=base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode(),
        loading={
            "needs": later_needs,
            "languages": dict(language_choices()),
            "stylesheets": {name: addresses[name] for name in STYLESHEETS},
        },
    )
