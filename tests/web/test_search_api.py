from tests.support.pages import add, analyse


def test_search_by_address_and_within_a_filter(client, library):
    add(library, "a", title="Barn owls", tags=["birds"])
    other = add(library, "b", title="Owls of Athens", tags=["coins"])
    assert client.get("/api/v1/search?q=owl&limit=1").json["total"] == 2
    body = {"q": "owl", "filter": {"tags": ["coins"]}}
    [hit] = client.post("/api/v1/search", json=body).json["results"]
    assert hit["title_segments"] == [{"text": "Owls", "match": True}, {"text": " of Athens", "match": False}]
    assert client.post("/api/v1/search/ids", json=body).json == {"ids": [other.id]}
    assert client.get("/api/v1/search?q=owl&method=magic").status_code in (400, 422)


def test_related_to_saved_and_unsaved_pages(client, library):
    first, second = (
        add(library, "a", title="Barn owls hunt voles"),
        add(library, "b", title="Barn owls at night"),
    )
    analyse(library)

    def urls(reply):
        return {relative["url"] for relative in reply.json["results"]}

    assert urls(client.get("/api/v1/related", query_string={"url": first.url})) == {second.url}
    assert urls(client.post("/api/v1/related", json={"url": first.url})) == {second.url}
    unsaved = {"url": "https://new.test/", "html": "<title>Barn owls</title>"}
    assert urls(client.post("/api/v1/related", json=unsaved)) == {first.url, second.url}
    assert urls(client.post("/api/v1/related", json={})) == set()
    assert client.get("/api/v1/related", query_string={"url": unsaved["url"]}).status_code == 404


def test_the_way_of_updating_can_be_chosen(client):
    assert client.get("/api/v1/lsi").json["updating"] == "qr"
    client.put("/api/v1/lsi", json={"updating": "folding-in"})
    assert client.get("/api/v1/lsi").json["updating"] == "folding-in"
