import zipfile
from pathlib import Path

import pytest

from companion import settings
from companion.errors import KinmarkError
from companion.library.models import wordnet
from companion.methods.keywords.similar import Thesaurus, wu_palmer

CAR, TRUCK, AUTOMOBILES, BANANA = ((word, "n") for word in ("car", "truck", "automobiles", "banana"))


@pytest.fixture(scope="module")
def folder():
    try:
        return wordnet.locate(settings.models_folder())
    except KinmarkError as error:
        pytest.skip(str(error))


def test_similarity_is_nltks(folder):
    reader = wordnet.load(folder)
    for one, other in ("car", "truck"), ("dog", "cat"), ("river", "banana"), ("storm", "hurricane"):
        expected = reader.synsets(one, "n")[0].wup_similarity(reader.synsets(other, "n")[0])
        found = wu_palmer(wordnet.lineage(reader, one, "n"), wordnet.lineage(reader, other, "n"))
        assert found == pytest.approx(expected)


def test_the_process_answers_exits_when_idle_and_comes_back(folder):
    client = wordnet.WordNet(settings.models_folder(), idle_seconds=0.5)
    thesaurus = Thesaurus(client.lineages([CAR, TRUCK, AUTOMOBILES, BANANA, ("zzyzx", "n")]))
    assert [thesaurus.close(CAR, other) for other in (TRUCK, AUTOMOBILES, BANANA)] == [True, True, False]
    assert client._process.wait(60) == 0
    assert "car.n.01" in client.lineages([CAR])[CAR]


def test_a_process_that_cannot_answer_leaves_exact_matches(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", str(tmp_path))
    client = wordnet.WordNet(tmp_path)
    assert client.lineages([CAR]) == {}
    assert client.failed


def test_a_download_is_unpacked_into_the_cache_where_the_system_has_no_copy(tmp_path, monkeypatch):
    def download(package, download_dir, **_):
        Path(download_dir, "corpora").mkdir()
        with zipfile.ZipFile(Path(download_dir, "corpora", f"{package}.zip"), "w") as archive:
            archive.writestr("wordnet/data.noun", "nouns")

    monkeypatch.setattr("nltk.download", download)
    monkeypatch.setattr(wordnet, "SYSTEM_COPIES", ())
    assert (wordnet.locate(tmp_path) / "data.noun").read_text() == "nouns"
