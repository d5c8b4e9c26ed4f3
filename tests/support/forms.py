"""What the forms on a page hold, as a browser would send it."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.wrong, self._select = {}, set(), None
        self._in_template = False

    def handle_endtag(self, tag):
        self._in_template &= tag != "template"

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self._in_template |= tag == "template"
        if self._in_template or (found.get("type") == "radio" and "checked" not in found):
            return
        if tag == "select":
            self._select = found["name"]
        elif tag == "option" and ("selected" in found or self._select not in self.values):
            self.values[self._select] = found["value"]
        elif tag == "input" and "name" in found:
            if found.get("aria-invalid"):
                self.wrong.add(found["name"])
            if found.get("type") == "checkbox" and "checked" in found:
                self.values.setdefault(found["name"], []).append(found.get("value", "on"))
            elif found.get("type") not in ("checkbox", "submit", "file"):
                self.values[found["name"]] = found.get("value") or ""


def fields_of(response):
    parser = _Fields()
    parser.feed(response.text)
    return parser
