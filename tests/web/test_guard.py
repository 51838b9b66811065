import os

import pytest

from companion import access
from companion.web.app import create_app


def test_every_api_route_wants_the_token(library):
    app = create_app(library)
    rules = [
        rule for rule in app.url_map.iter_rules() if rule.endpoint.partition(".")[0] not in ("site", "feed")
    ]
    assert len(rules) > 40
    for rule in rules:
        _, path = rule.build(dict.fromkeys(rule.arguments, 1))
        for method in rule.methods:
            assert app.test_client().open(path, method=method).status_code == 401, (method, path)


@pytest.mark.parametrize(
    "header", ["Bearer ", "Bearer x", "Bearer é", "Basic {token}", "{token}", "Bearer {feed}"]
)
def test_nothing_else_passes_for_the_token(client, library, header):
    header = header.format(token=access.api_token(library.home), feed=access.feed_token(library.home))
    assert client.get("/api/v1/status", headers={"Authorization": header}).status_code == 401


@pytest.mark.parametrize(
    ("host", "status"),
    [("127.0.0.1:9", 200), ("localhost", 200), ("other.example", 403), ("localhost.other.example", 403)],
)
@pytest.mark.parametrize("path", ["/", "/api/v1/status"])
def test_the_host_must_name_loopback(client, path, host, status):
    with client.get(path, headers={"Host": host}) as answer:
        assert answer.status_code == status


def test_no_cors_header_and_no_cookie(client):
    asked = {"Origin": "https://other.example", "Access-Control-Request-Method": "POST"}
    for answer in (
        client.options("/api/v1/bookmarks", headers=asked),
        client.get("/api/v1/status", headers=asked),
    ):
        assert not [name for name, _ in answer.headers if name.startswith(("Access-Control", "Set-Cookie"))]
        assert answer.headers["Cache-Control"] == "no-store"


def test_a_sign_in_link_works_once(client, library):
    code = client.post("/api/v1/sign-in-links").json["url"].partition("#sign-in=")[2]
    assert client.post("/sign-in", json={"code": code}).json == {"token": access.api_token(library.home)}
    for body in {"code": code}, {"code": []}, {}, [], None:
        assert client.post("/sign-in", json=body).status_code in (403, 415)


@pytest.mark.parametrize("path", ["/extension/ui/../manifest.json", "/companion/web/page/../guard.py"])
def test_only_the_pages_files_are_served(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.skipif(os.name == "nt", reason="Windows protects the user's folders by access lists")
def test_only_the_user_can_read_the_secrets(cli, library, tmp_path):
    cli("extension", "--out", tmp_path / "out")
    for path in library.home, library.home / "token", tmp_path / "out" / "connection.json":
        assert path.stat().st_mode & 0o077 == 0


def test_an_emptied_token_file_gets_a_new_token(library):
    (library.home / "token").write_text("\n")
    answer = create_app(library).test_client().get("/api/v1/status", headers={"Authorization": "Bearer "})
    assert (answer.status_code, len(access.api_token(library.home))) == (401, 48)
