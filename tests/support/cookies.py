"""A browser in process: it keeps cookies, and the server checks its CSRF token."""

from django.test import Client

from tests.support.people import PASSWORD, Caller


class Browser(Caller):
    def __init__(self):
        super().__init__()
        self.client = Client(raise_request_exception=False, enforce_csrf_checks=True)
        self.get("auth/session/").ok()

    @property
    def csrf_token(self):
        cookie = self.client.cookies.get("csrftoken")
        return cookie.value if cookie else ""

    @property
    def username(self):
        player = self.get("auth/session/").ok()["player"]
        return player and player["username"]

    def send(self, method, path, body=None, *, headers=None, **options):
        headers = {"X-CSRFToken": self.csrf_token, **(headers or {})}
        return super().send(method, path, body, headers=headers, **options)

    def submit(self, address, **fields):
        return self.client.post(address, {"csrfmiddlewaretoken": self.csrf_token, **fields})

    def log_in(self, username, password=PASSWORD):
        self.post("auth/login/", {"username": username, "password": password, "cookie": True}).ok()
        return self

    def become_a_guest(self, **body):
        self.post("auth/guest/", {"cookie": True, **body}).ok()
        return self
