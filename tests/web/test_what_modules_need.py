"""What the client's sources name is there when they need it: modules, pages and style rules."""

import re

import pytest

from ohhell.web.release import CLIENT, MAIN, STYLESHEETS, direct_needs, with_needs

pytestmark = pytest.mark.standalone

NEEDS = direct_needs()
SOURCES = {name: (CLIENT / name).read_text("utf-8") for name in NEEDS}
LOADED_BY_NAME = {name for text in SOURCES.values() for name in re.findall(r'"([\w/]+\.js)"', text)}
CLASS = re.compile(r"\.([a-z][\w-]*)")
# Other pages use these classes too, but never on one element or in that place.
NEVER_MATCHED_ELSEWHERE = (".felt.open", "#page > .sheet")


def classes_in(source):
    """Those given to `h()` and its like, in a selector or under `class`."""
    selectors = re.findall(r'["`]([a-z\d]*\.[a-z][^"` ]*)["`]', source)
    switched = ",".join(re.findall(r"class: \{([^}]*)\}", source))
    return {*CLASS.findall(" ".join(selectors)), *re.findall(r'(?:^|,)\s*"?([\w-]+)', switched)}


def selectors_in(stylesheet):
    """Without what is in brackets, as of `:is()` or `:not()`, where no class is a must."""
    text = re.sub(r"(?s)/\*.*?\*/", "", (CLIENT / stylesheet).read_text("utf-8"))
    lists = ",".join(re.findall(r"([^{};]+)\{", text))
    lists = re.sub(r":has\((\.[\w-]+)\)", r" \1", lists)
    while "(" in lists:
        lists = re.sub(r"\([^()]*\)", "", lists)
    return [each.strip() for each in lists.split(",") if "@" not in each and CLASS.search(each)]


def test_every_module_that_is_named_exists_and_every_module_is_used():
    owners = {name for names in STYLESHEETS.values() for name in names}
    assert LOADED_BY_NAME | owners <= {*NEEDS}
    files = {path.relative_to(CLIENT).as_posix() for path in CLIENT.glob("css/*")} | {*NEEDS}
    assert {*with_needs(NEEDS, MAIN, *LOADED_BY_NAME)} == files


def test_every_route_names_a_page_that_its_module_exports():
    routes = re.findall(r'"([\w/]+\.js)", "(\w+)"\]', SOURCES[MAIN])
    assert len(routes) == SOURCES[MAIN].count('Page"') > 0
    for name, page in routes:
        assert re.search(rf"^export [\w ]*\b{page}\b", SOURCES[name], re.M), page


def test_a_module_comes_with_every_stylesheet_that_could_style_it():
    classes = {name: classes_in(source) for name, source in SOURCES.items()}
    selectors = {name: selectors_in(name) for name in STYLESHEETS}
    missing = []
    for module in sorted(LOADED_BY_NAME):
        loaded = with_needs(NEEDS, MAIN, module)
        drawn = {each for name in loaded for each in classes.get(name, ())}
        missing += [
            (module, stylesheet, selector)
            for stylesheet in STYLESHEETS.keys() - loaded
            for selector in selectors[stylesheet]
            if {*CLASS.findall(selector)} <= drawn
            and not selector.startswith(NEVER_MATCHED_ELSEWHERE)
        ]
    assert missing == []
