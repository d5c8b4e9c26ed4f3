import gzip
import os

import pytest
from django.test import Client

from ohhell.transfer.pinned import pin_of, without_comments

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


def pinned(script):
    return f"{URL}?sha={pin_of(script.read_bytes())}"


def test_a_pinned_address_may_be_kept_for_ever(script, client):
    plain, packed = (client.get(pinned(script), headers=headers) for headers in ({}, GZIP))
    assert plain.content == gzip.decompress(packed.content) == script.read_bytes()
    assert "immutable" in packed["Cache-Control"]
    assert (packed["Vary"], packed["Content-Type"]) == ("Accept-Encoding", "text/javascript")


@pytest.mark.parametrize("debug", [False, True])
def test_a_pinned_address_is_gone_once_its_file_has_changed_or_left(script, settings, debug):
    settings.DEBUG = debug
    earlier = pinned(script)
    script.write_text("// The next release.\n")
    assert Client().get(pinned(script)).content == (script.read_bytes() if debug else b"\n")
    changed = Client().get(earlier)
    script.unlink()
    for answer in (changed, Client().get(earlier)):
        assert (answer.status_code, answer["Cache-Control"]) == (410, "no-store")


def test_comments_go_and_lines_keep_their_numbers():
    source = b'// One.\n/**\n * A `name.\n */\nif (a)\n  go("//b", `/* c */`); // Two.\n'
    assert without_comments(source) == b'\n\n\n\nif (a)\ngo("//b", `/* c */`); // Two.\n'


@pytest.mark.parametrize("source", [b"a = `one\n  // two\n`;", b'a = "one\\\n  two";'])
def test_a_string_of_several_lines_is_left_alone(source):
    assert without_comments(source) == source
