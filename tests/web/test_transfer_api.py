import json

from companion import limits
from tests.support.exports import NOVEMBER, pdf
from tests.support.product import wait_until

OWL = "https://birds.example/owl.pdf"
TABLE = f"url,title,date\n{OWL},Owl,01/02/2024\n"


def imported(client, data, **query):
    job = client.post("/api/v1/import", data=data, query_string=query).json
    return wait_until(
        lambda: (now := client.get(f"/api/v1/jobs/{job['id']}").json)["state"] != "running" and now
    )


def test_import_export_and_undo(client):
    assert "--dates" in imported(client, TABLE)["error"]
    assert imported(client, TABLE, dates="day-first", dry_run=True)["result"]["added"] == 1
    assert client.get("/api/v1/export").data == b""
    report = imported(client, TABLE, dates="day-first", name="links.csv")["result"]
    assert (report["name"], report["format"], report["textless"]) == ("links.csv", "CSV", 1)
    assert json.loads(client.get("/api/v1/export").data)["added"] == "2024-02-01T00:00:00Z"
    download = client.get("/api/v1/export?format=html")
    assert OWL in download.text
    assert download.headers["Content-Disposition"].startswith("attachment")
    client.post(f"/api/v1/actions/{report['action']}/undo")
    assert client.get("/api/v1/export").data == b""


def test_a_file_past_the_limit_is_refused_at_once(client, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_BYTES", 10)
    assert client.post("/api/v1/import", data=TABLE).status_code == 413


def test_the_browsers_bookmarks(client):
    nodes = [
        {
            "id": "1",
            "url": OWL,
            "title": "Owl",
            "folder": ["Bar"],
            "added": 1700000000000.5,
            "html": "<p>Hoot.</p>",
        },
        {"id": "2", "url": "place:sort=8"},
    ]
    answer = client.post("/api/v1/browser-bookmarks", json={"profile": "p", "bookmarks": nodes}).json
    assert answer == {"added": 1, "changed": 0, "unchanged": 0, "skipped": 1}
    page = json.loads(client.get("/api/v1/export").data)
    assert (page["folders"], page["added"], page["text"]) == ([["Bar"]], NOVEMBER, "Hoot.")


def test_a_pdf_gives_its_text_and_replaces_only_a_file_name_with_its_title(client):
    for url, given, expected in (OWL, "owl.pdf", "On Owls"), (f"{OWL}?2", "Mine", "Mine"):
        client.post("/api/v1/bookmarks", json={"url": url, "title": given, "tags": ["birds"]})
        answer = client.post(
            "/api/v1/bookmarks/pdf", query_string={"url": url}, data=pdf("Hoot.", title="On Owls")
        )
        page = answer.json["bookmark"]
        assert (page["title"], page["text"], page["tags"]) == (expected, "Hoot.", ["birds"])
    assert client.post(f"/api/v1/bookmarks/pdf?url={OWL}", data="<html>Log in").status_code == 400


def test_the_command_imports_what_it_can_and_names_what_it_cannot(cli, tmp_path):
    (tmp_path / "list.txt").write_text(f"{OWL}\n{OWL}2\nnothing \x1b[2J\n")
    (tmp_path / "letter.txt").write_text("Dear friend")
    done = cli("import", tmp_path / "letter.txt", tmp_path / "list.txt", tmp_path / "absent.txt")
    assert done.exit_code == 1
    assert "2 added, 0 merged, 0 already there, 1 skipped" in done.stdout
    assert "kinmark fetch" in done.stdout
    assert "\x1b" not in done.output
    assert "Cannot import letter.txt" in done.stderr
    assert "absent.txt" in done.stderr
    piped = cli("import", "-", "--json", input=cli("export", "--format", "csv").stdout)
    assert json.loads(piped.stdout)["imports"][0]["unchanged"] == 2
