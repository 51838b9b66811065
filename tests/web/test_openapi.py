"""Schemathesis, driven by our own OpenAPI document, against the application in this process."""

import socket

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error

from companion import access
from companion.library.core import Library
from companion.web.app import create_app
from tests.support.pages import add, analyse

CONTRACT = "status bookmarks lookup keywords search related tags/suggest annotate folders/split cfp/extract"


@pytest.fixture(scope="module")
def served(tmp_path_factory, models):
    with Library(tmp_path_factory.mktemp("home"), models) as library:
        for number in range(12):
            add(
                library,
                str(number),
                title=f"Barn owls {number}",
                tags=["birds"],
                folders=[["0"]],
                text="Owls hunt.",
            )
        analyse(library)
        app = create_app(library)
        headers = {"Authorization": f"Bearer {access.api_token(library.home)}"}
        yield app, headers, app.test_client().get("/api/v1/openapi.json", headers=headers).json


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Made-up addresses reach the fetcher. None may be looked up or connected to."""

    def refuse(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "No network in this test")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


def test_the_document_has_the_contract_and_describes_every_operation(served):
    *_, document = served
    assert {f"/api/v1/{path}" for path in CONTRACT.split()} <= set(document["paths"])
    assert all(operation.get("summary") for path in document["paths"].values() for operation in path.values())


@pytest.fixture
def document(served):
    app, _, document = served
    schema = schemathesis.openapi.from_dict(document)
    schema.app = app
    return schema


schema = schemathesis.pytest.from_fixture("document")


@schema.parametrize()
@settings(max_examples=15, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
def test_no_request_gives_a_server_error(case, served):
    app, headers, _ = served
    case.call_and_validate(app=app, headers=headers, checks=[not_a_server_error])
