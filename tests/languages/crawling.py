"""Visits every page that links and forms lead to, and reads what a person would see on it."""

from collections import deque
from html.parser import HTMLParser
from urllib.parse import parse_qs, urljoin, urlsplit

from django.db import transaction
from django.urls import Resolver404, resolve

from tests.support.forms import fields_of

# The attributes that a person reads or hears.
WORDED = {"title", "alt", "placeholder", "aria-label", "label", "data-confirm"}
_INLINE = {"a", "b", "strong", "em", "code", "q", "small", "span", "bdi", "abbr", "kbd"}
_SERVER_PAGES = ("/admin/", "/leagues/", "/clubs/", "/mail/")


def _is_not_ours(tag, attributes):
    """Code, what someone typed or uploaded, and a language's name for itself."""
    return (
        tag in ("script", "style", "textarea")
        or "data-role" in attributes
        or ("lang" in attributes and tag != "html")
        # Each row under the name that it had when this organiser changed it.
        or attributes.get("class") == "actionlist"
    )


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.response, self.url = response, response.wsgi_request.get_full_path()
        self.texts, self.links, self.forms, self.attributes = [], [], [], []
        self._text, self._unseen, self._depth = "", None, 0
        self.feed(response.text)
        self._end_text()

    def _end_text(self):
        self.texts.append(" ".join(self._text.split()))
        self._text = ""

    def handle_starttag(self, tag, attributes):
        found = {name: value or "" for name, value in attributes}
        if tag not in _INLINE:
            self._end_text()
        if self._unseen is None and _is_not_ours(tag, found):
            self._unseen = tag
        self._depth += tag == self._unseen
        is_button = tag == "input" and found.get("type") == "submit"
        worded = WORDED | {"value"} if is_button else WORDED
        self.texts += [found[name] for name in worded & found.keys()]
        self.attributes += [(tag, name, found[name]) for name in sorted(found.keys() - worded)]
        if tag == "a" and "href" in found:
            self.links.append(urljoin(self.url, found["href"]).partition("#")[0])
        if tag == "form" and found.get("method") == "post":
            self.forms.append(urljoin(self.url, found.get("action", "")))

    def handle_endtag(self, tag):
        if tag == self._unseen:
            self._depth -= 1
            self._unseen = tag if self._depth else None
        if tag not in _INLINE:
            self._end_text()

    def handle_data(self, data):
        if not self._unseen:
            self._text += data


def route_of(url):
    try:
        return resolve(urlsplit(url).path).view_name
    except Resolver404:
        return None


def _kind(url):
    """Sorting and filtering a list in one more way shows no other words."""
    parts = urlsplit(url)
    asked = parse_qs(parts.query).keys()
    is_list = (route_of(url) or "").endswith("changelist")
    return parts.path, bool(asked) if is_list else parts.query * (
        "_changelist_filters" not in asked
    )


def is_html(response):
    return response["Content-Type"].startswith("text/html")


def crawl(client, *starts):
    waiting, seen = deque(starts), set(map(_kind, starts))
    while waiting:
        response = client.get(waiting.popleft(), follow=True)
        if is_html(response):
            yield (page := Page(response))
            for link in page.links:
                if link.startswith(_SERVER_PAGES) and _kind(link) not in seen:
                    seen.add(_kind(link))
                    waiting.append(link)


def send_forms(client, page, change=None):
    """Each form as the page filled it in, or with `change` made to each field. Nothing is kept."""
    values = fields_of(page.response).values
    if change:
        hidden = {"game_id", "revision", "seen"}
        values = {name: each if name in hidden else change(each) for name, each in values.items()}
    for action in dict.fromkeys(page.forms):
        if action.startswith(_SERVER_PAGES) and "logout" not in action:
            with transaction.atomic():
                response = client.post(action, values, follow=True)
                transaction.set_rollback(True)
            yield Page(response)
