"""Using admin pages as a browser does: a form is sent back with what it held, plus changes."""

from django.utils.html import strip_tags

from players.club_admin import admin_url
from tests.support.forms import fields_of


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
