import os

import pytest
from hypothesis import settings as hypothesis_settings

from companion import access, settings
from companion.errors import KinmarkError
from companion.library.core import Library
from companion.library.models import Models
from companion.web.app import create_app
from tests.support.product import Product

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a parallel run each browser, and each other file's fixtures, start in one process only."""
    for item in items:
        browser = getattr(item, "callspec", None) and item.callspec.params.get("browser_name")
        item.add_marker(pytest.mark.xdist_group(browser or item.path.stem))


@pytest.fixture(scope="session")
def models():
    """The real models. Under CI their absence is a failure."""
    models = Models(settings.models_folder())
    try:
        for name in models.missing():
            models.fetch(name)
    except KinmarkError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    return models


@pytest.fixture
def library(tmp_path, models):
    with Library(tmp_path / "home", models) as library:
        yield library


@pytest.fixture
def bare_library(tmp_path):
    """A library on a machine where no model has arrived."""
    with Library(tmp_path / "home", Models(tmp_path / "no-models")) as library:
        yield library


@pytest.fixture
def client(library):
    """The API in this process, with the token: `client.get("/api/v1/status").json`."""
    client = create_app(library).test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {access.api_token(library.home)}"
    return client


@pytest.fixture
def cli(library, monkeypatch):
    """The command line in this process, on `library`: `cli("search", "owls").stdout`."""
    from click.testing import CliRunner

    from companion.cli.main import kinmark

    monkeypatch.setenv("KINMARK_HOME", str(library.home))
    monkeypatch.setattr("companion.library.core.Models", lambda folder: library.models)
    return lambda *words, **options: CliRunner().invoke(
        kinmark, list(map(str, words)), catch_exceptions=False, **options
    )


@pytest.fixture
def product(tmp_path, models):
    """The real command and, once `serve` is called, the real companion."""
    with Product(tmp_path / "home") as product:
        yield product
