"""Several programs at once on one library or one port."""

import socket
from concurrent.futures import ThreadPoolExecutor

from store import changes
from tests.support.impostor import impostor
from tests.support.ports import free_port
from tests.support.product import wait_until


def test_a_port_in_use(product):
    with socket.create_server(("127.0.0.1", product.port)):
        done = product.run("serve", "--no-browser", check=False, timeout=60)
    assert done.returncode == 1
    assert (
        done.stderr
        == f"Error: Port {product.port} is in use by another program; set KINMARK_PORT to a free one.\n"
    )


def test_two_companions_on_one_library(product):
    product.serve()
    second = product.run("serve", "--no-browser", "--port", free_port(), check=False, timeout=60)
    assert (second.returncode, "already serving this library" in second.stderr) == (1, True)
    assert "The companion is running." in product.run("doctor").stdout


def test_the_command_line_and_the_companion_see_each_others_changes(product):
    product.serve().post("bookmarks", url="https://a.example/1", title="Barn owl nesting boxes")
    product.run("add", "https://a.example/2", "--title", "Nesting boxes for barn owls")
    assert len(product.get("search", q="owl")["results"]) == 2
    assert "2 of 2 pages" in product.run("list").stdout
    product.run("index")
    assert product.get("status")["pending"] == 0
    product.run("remove", "https://a.example/1")
    assert [hit["url"] for hit in product.get("search", q="owl")["results"]] == ["https://a.example/2"]
    assert product.get("related", url="https://a.example/2")["results"] == []


def test_what_the_command_line_adds_is_analysed_unasked(product, library):
    product.serve().await_analysis()
    product.run("add", "https://a.example/", "--title", "Barn owls")
    # The worker gives way to every other test that is running.
    wait_until(lambda: not changes.count_pending(library.db), 600)


def test_eight_clients_at_once(product):
    def use(client):
        for number in range(8):
            page = {"url": f"https://a.example/{client}/{number}", "title": f"Barn owl {client} box {number}"}
            product.post("bookmarks", **page, tags=["birds"], folders=[["F"]])
            product.post("bookmarks", url="https://a.example/shared", tags=[f"{client}-{number}"])
            assert page["url"] in [
                hit["url"] for hit in product.get("search", q=page["title"], limit=100)["results"]
            ]
            product.get("related", url=page["url"])
            product.post("tags/suggest", **page)
            product.post("annotate", query="owl", results=[page])

    product.serve()
    with ThreadPoolExecutor(8) as clients:
        list(clients.map(use, range(8)))
    assert len(product.get("lookup", url="https://a.example/shared")["bookmark"]["tags"]) == 64
    product.await_analysis()
    status = product.get("status")
    assert (status["counts"]["all"], status["failed"]) == (65, 0)


def test_a_program_that_takes_a_dead_companions_port_is_told_nothing(product):
    product.serve().post("bookmarks", url="https://a.example/", title="Barn owls")
    product.stop()
    with impostor(product.port) as heard:
        assert "Barn owls" in product.run("search", "owls").stdout
    assert {request.partition("?")[0] for request in heard} == {"GET /identity"}
    assert product.token not in str(heard)
