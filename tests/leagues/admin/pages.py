"""Using admin pages as a browser does: a form is sent back with what it held, plus changes."""

from html.parser import HTMLParser

from django.utils.html import strip_tags

from players.club_admin import admin_url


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


def submit(client, url, typed=(), page=None, **more):
    page = page or client.get(url)
    assert page.status_code == 200
    return client.post(url, {**fields_of(page).values, **dict(typed), **more}, follow=True)


def press(client, row, button, **data):
    return client.post(admin_url(row, button), data, follow=True)


def said(response):
    return " ".join(str(message) for message in response.context["messages"])


def words(response):
    return " ".join(strip_tags(response.text.replace("<", " <").replace("&nbsp;", " ")).split())
