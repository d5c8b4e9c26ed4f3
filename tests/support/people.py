"""Callers of the API, in process."""

import json
from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from players import accounts, tokens
from tests.support.contract import check_answer

PASSWORD = "hearts-are-trumps"


@dataclass
class Answer:
    status: int
    json: Any
    headers: Any

    @property
    def error(self):
        return self.json["errors"][0]

    @property
    def refusal(self):
        """The status and the first error's code."""
        assert self.status >= 400, self.json
        return self.status, self.error["code"]

    def ok(self):
        assert self.status < 300, self.json
        return self.json


class Caller:
    """Every answer that it gets is checked against the OpenAPI schema."""

    def __init__(self, token=None, address="127.0.0.1"):
        self.token = token
        self.client = Client(raise_request_exception=False, REMOTE_ADDR=address)

    def send(self, method, path, body=None, *, headers=None, content_type="application/json"):
        url = path if path.startswith(("/", "http")) else f"/api/v1/{path}"
        headers = {"Authorization": f"Bearer {self.token}" if self.token else "", **(headers or {})}
        data = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        response = self.client.generic(method, url, data, content_type, headers=headers)
        content = response.getvalue()
        if response.get("Content-Type", "application/json") != "application/json":
            return Answer(response.status_code, content, response.headers)
        parsed = json.loads(content) if content else None
        check_answer(method.lower(), response.request["PATH_INFO"], response.status_code, parsed)
        return Answer(response.status_code, parsed, response.headers)

    def get(self, path, **options):
        return self.send("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.send("POST", path, body, **options)

    def upload(self, content, headers=None, **options):
        """Import a file, given as its bytes or text, or as JSON."""
        if not isinstance(content, bytes):
            content = (content if isinstance(content, str) else json.dumps(content)).encode()
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("games", content), **options})
        return self.post("imports/", body, content_type=MULTIPART_CONTENT, headers=headers)

    def put(self, path, body=None):
        return self.send("PUT", path, body)

    def patch(self, path, body):
        return self.send("PATCH", path, body)

    def delete(self, path, body=None):
        return self.send("DELETE", path, body)


class Person(Caller):
    def __init__(self, username):
        self.user = accounts.register(username, PASSWORD)
        self.player = self.user.player
        super().__init__(tokens.issue_token(self.user))
