from itertools import combinations

import pytest

from tests.support.pages import add


def post(client, path, **body):
    return client.post(f"/api/v1/tags/{path}", json=body)


def test_suggestions_read_html(client, library):
    add(library, "owl", title="Barn owls", tags=["Owls"])
    found = post(client, "suggest", url="https://new.example", html="<title>Snowy owls</title>", limit=2).json
    assert found["tags"] == [each["tag"] for each in found["suggestions"]]
    assert (found["tags"][0], found["suggestions"][0]["new"], len(found["tags"])) == ("Owls", False, 2)


@pytest.mark.parametrize("url", ["", "not an address", "http://[", "javascript:void(0)", "about:blank"])
def test_a_strange_address_does_not_stop_suggestions(client, url):
    assert post(client, "suggest", url=url, title="Owls").json["tags"] == ["owls"]


def test_bulk_tagging(client, library):
    add(library, "owl", title="Barn owls", tags=["owls"])
    page = add(library, "new", title="Owls at night")
    preview = post(client, "auto/preview").json
    assert (preview["total"], preview["results"][0]["suggestions"][0]["tag"]) == (1, "owls")
    action = post(client, "auto/apply", pages=[{"id": page.id, "tags": ["owls"]}]).json
    assert post(client, "auto/preview").json == {"total": 0, "results": []}
    client.post(f"/api/v1/actions/{action['id']}/undo")
    assert post(client, "auto/preview").json["total"] == 1


def test_senses(client, library):
    for subject in ["planet", "orbit", "nasa"], ["metal", "toxic", "chemistry"]:
        for two in combinations(subject, 2):
            add(library, "-".join(two), tags=["mercury", *two])
    senses = client.get("/api/v1/tags/senses?tag=mercury").json["senses"]
    assert sorted(sense["name"] for sense in senses) == ["chemistry", "nasa"]
    found = post(client, "senses/pages", tag="mercury", sense="nasa", limit=2).json
    assert (found["total"], len(found["results"])) == (3, 2)
    assert post(client, "senses/ids", tag="mercury", sense="nasa", order="oldest").json == {"ids": [1, 2, 3]}
    assert post(client, "senses/ids", tag="mercury", sense="queen").status_code == 404
    assert client.get("/api/v1/tags/senses?tag=").status_code == 404


def test_duplicates_come_most_used_first(client, library):
    for n, tag in enumerate(["HowTo", "how-to", "how-to", "C", "C++", "C#"]):
        add(library, str(n), tags=[tag])
    assert client.get("/api/v1/tags/duplicates").json == {
        "groups": [{"tags": [{"name": "how-to", "count": 2}, {"name": "HowTo", "count": 1}]}]
    }
