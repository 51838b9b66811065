import functools
import hashlib
import http.server
import io
import sys
import tarfile
import threading

import numpy as np
import pytest

from companion.errors import KinmarkError
from companion.library.keywords import stored_keywords
from companion.library.models import Models, embedder, parser
from companion.library.status import status
from tests.support.pages import add, analyse


@functools.cache
def archive_of(folder):
    """Laid out as the makers' archive is."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        archive.add(folder, f"{parser.NAME}/en_core_web_sm/{parser.NAME}")
    return packed.getvalue()


@pytest.fixture
def makers(models, monkeypatch):
    """A loopback server in place of the makers' site. `sent` is how much of the archive it sends."""
    archive = archive_of(models.folder / parser.NAME)

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(len(archive)))
            self.end_headers()
            self.wfile.write(archive[: server.sent])

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.sent = len(archive)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(parser, "ARCHIVE", f"http://127.0.0.1:{server.server_port}/{parser.NAME}.tar.gz")
        monkeypatch.setattr(parser, "SHA256", hashlib.sha256(archive).hexdigest())
        yield server
        server.shutdown()


def test_a_download_cut_short_leaves_nothing_and_the_next_one_succeeds(makers, tmp_path):
    models, whole = Models(tmp_path), makers.sent
    makers.sent = whole // 2
    with pytest.raises(KinmarkError, match=r"Could not get the English parser.*tries again"):
        models.fetch("parser")
    assert models.parser() is None
    assert not any(path.is_dir() for path in tmp_path.iterdir())

    (tmp_path / f"{parser.NAME}.part" / "left by a kill").mkdir(parents=True)
    makers.sent, reports = whole, []
    models.fetch("parser", lambda *report: reports.append(report))
    assert reports[-1] == (whole, whole)
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == [parser.NAME]
    assert models.parser()("Old barns collapse.")[0].dep_ == "amod"


def test_an_archive_with_another_digest_is_refused(makers, tmp_path, monkeypatch):
    monkeypatch.setattr(parser, "SHA256", "0" * 64)
    with pytest.raises(KinmarkError, match="SHA256"):
        Models(tmp_path).fetch("parser")


def test_a_damaged_model_counts_as_missing(bare_library):
    folder = bare_library.models.folder / embedder.NAME
    folder.mkdir(parents=True)
    (folder / embedder.TOKENIZER).write_text("{")
    assert bare_library.models.embedder() is None
    assert "kinmark index" in status(bare_library).models["embedder"].advice


def test_a_model_whose_library_does_not_load_is_kept_and_done_without(bare_library, monkeypatch):
    folder = bare_library.models.folder / embedder.NAME
    folder.mkdir(parents=True)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    page = add(bare_library, "a", title="Barn owl nesting boxes")
    analyse(bare_library)
    found = status(bare_library)
    assert (found.failed, found.pending, folder.exists()) == (0, 0, True)
    assert "onnxruntime" in found.models["embedder"].advice
    assert stored_keywords(bare_library, [page.id])[page.id]


def test_embeddings_follow_meaning_whatever_the_batch(models):
    texts = ["a kitten", "tax law " * 400, "", "a young cat"]
    vectors = models.embedder()(texts)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert vectors[0] @ vectors[3] > 0.6 > vectors[0] @ vectors[1]
    assert vectors[3] @ models.embedder()(texts[3:])[0] > 0.97


def test_index_without_models_warns_and_succeeds(cli, library, tmp_path, makers, monkeypatch):
    makers.sent = 0
    library.models = Models(tmp_path / "none")
    monkeypatch.setattr(library.models, "missing", lambda: ["parser"])
    cli("add", "https://a.example/", "--title", "Barn owl nesting boxes")
    done = cli("index")
    assert (done.exit_code, done.stdout) == (0, "Analysed 1 page.\n")
    assert "Could not get the English parser" in done.stderr
    assert "Barn owl nesting boxes" in cli("search", "nesting").stdout
    assert "Keywords:" in cli("show", "https://a.example/").stdout
