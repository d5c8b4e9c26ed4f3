import gzip
import os

import pytest
from django.test import Client

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "gzip"}
URL = "/static/script.js"


@pytest.fixture
def script(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    path = tmp_path / "script.js"
    path.write_text(f"console.log('{tmp_path}');\n" * 100)
    return path


def test_a_file_is_compressed_once_and_nothing_is_written(script, client, monkeypatch):
    calls, compress = [], gzip.compress
    monkeypatch.setattr(gzip, "compress", lambda *a, **k: calls.append(1) or compress(*a, **k))
    for _ in range(2):
        response = client.get(URL, headers=GZIP)
        body = response.getvalue()
        assert gzip.decompress(body) == script.read_bytes()
        assert int(response["Content-Length"]) == len(body)
    assert (calls, list(script.parent.iterdir())) == ([1], [script])


def test_both_forms_vary_by_encoding_and_revalidate(script, client):
    for headers in (GZIP, {}):
        first = client.get(URL, headers=headers)
        again = client.get(URL, headers={**headers, "If-None-Match": first["ETag"]})
        assert (again.status_code, again.getvalue()) == (304, b"")
        assert first["Vary"] == again["Vary"] == "Accept-Encoding"


def test_the_etag_follows_the_content_and_not_the_installation(script):
    def etag_when_installed_at(moment):
        os.utime(script, (moment, moment))
        return Client().get(URL)["ETag"]

    first = etag_when_installed_at(10**9)
    assert etag_when_installed_at(10**9 + 1) == first
    script.write_text(script.read_text().upper())
    assert etag_when_installed_at(10**9 + 2) != first


def test_head_describes_the_compressed_file(script, client):
    head, body = client.head(URL, headers=GZIP), client.get(URL, headers=GZIP).getvalue()
    assert (head["Content-Encoding"], int(head["Content-Length"])) == ("gzip", len(body))


def test_a_range_is_of_the_plain_file(script, client):
    part = client.get(URL, headers={**GZIP, "Range": "bytes=8-10"})
    assert (part.status_code, part.getvalue(), part.get("Content-Encoding")) == (206, b"log", None)


def test_a_picture_is_left_alone(client):
    assert "Content-Encoding" not in client.get("/static/web/icon-512.png", headers=GZIP)
