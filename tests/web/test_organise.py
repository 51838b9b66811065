import pytest

from tests.support.pages import analyse
from tests.support.subjects import ALL_TITLES, add_filed, add_titles


def post(client, path, **body):
    return client.post(f"/api/v1/{path}", json=body)


@pytest.mark.parametrize("into", ["folders", "tags"])
def test_a_split_is_previewed_applied_and_undone(client, library, into):
    pages = add_titles(library, ALL_TITLES, folders=[("Hobbies",)])
    groups = post(client, "folders/split", folder=["Hobbies"], groups=3).json["groups"]
    assert sorted(url for group in groups for url in group["urls"]) == sorted(page.url for page in pages)
    before = client.get(f"/api/v1/{into}").json[into]
    named = [{"name": group["name"], "ids": [page["id"] for page in group["pages"]]} for group in groups]
    action = post(client, "folders/split/apply", groups=named, into=into, parent=["Hobbies"]).json
    assert len(client.get(f"/api/v1/{into}").json[into]) == len(before) + 3
    post(client, f"actions/{action['id']}/undo")
    assert client.get(f"/api/v1/{into}").json[into] == before


def test_folders_are_suggested_and_pages_filed(client, library):
    add_filed(library)
    (loose,) = add_titles(library, ["Mending a bicycle chain"])
    analyse(library)
    html = "<title>A telescope for the stars</title><p>Planets and galaxies through an eyepiece.</p>"
    suggested = post(client, "folders/suggest", url="https://example.com/", html=html).json["folders"]
    assert suggested[0]["path"] == ["Hobbies", "telescopes"]
    (page,) = post(client, "folders/file").json["pages"]
    assert (page["id"], page["folders"][0]["path"]) == (loose.id, ["Hobbies", "bicycles"])
    post(client, "folders/file/apply", folders=[{"path": ["Hobbies", "bicycles"], "ids": [loose.id]}])
    assert post(client, "folders/file").json == {"total": 0, "pages": []}
    assert client.get("/api/v1/folders/overfull").json == {"folders": []}


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"folder": ["Nowhere"]},
        {"folder": ["a"] * 101},
        {"tags": [" "]},
        {"state": "all", "groups": 0},
        {"state": "all", "groups": 101},
        {"state": "all", "method": "guess"},
    ],
)
def test_a_bad_request_names_its_cause(client, body):
    answer = post(client, "folders/split", **body)
    assert 400 <= answer.status_code < 500
    assert answer.json["error"]
